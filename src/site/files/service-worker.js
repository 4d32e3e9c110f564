// Keeps one whole version of the site, so that it starts with no network.
//
// A new version takes over once all of it is here. Pages that are open go on with their own: their files have other
// addresses, and are kept until no such page is left. The build puts `VERSION` in front of this script.
/* global VERSION */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const ROOT = new URL(".", location.href);
/** Several sites may share a host, and so its caches. offline.js makes the same names. */
const OURS = `playgraph ${ROOT.pathname} `;
const CACHE = OURS + VERSION.folder;

worker.addEventListener("install", (event) => event.waitUntil(fill().then(() => worker.skipWaiting())));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(ROOT.href)) return;
  const path = pathOf(request.url);
  if (isPage(path)) {
    event.respondWith(new Response(VERSION.page, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
  } else if (path.startsWith("assets-")) {
    event.respondWith(keptOrFetched(request, OURS + path.split("/")[0]));
  } else if (VERSION.files.some(([name]) => name === path)) {
    event.respondWith(keptOrFetched(request, CACHE));
  }
});

// A page that has started says which version it has.
worker.addEventListener("message", (event) => {
  if (event.data !== VERSION.folder) return event.source?.postMessage("update");
  // The browser, or another site on this host, may have emptied the cache.
  event.waitUntil(removeOldVersions().then(fill).catch(() => {}));
});

/** @param {string} address @returns {string} From the site's folder. */
function pathOf(address) {
  return new URL(address).pathname.slice(ROOT.pathname.length);
}

/** @param {string} path @returns {boolean} */
function isPage(path) {
  return path === "" || path === "index.html";
}

/** @param {Request} request @param {string} cacheName @returns {Promise<Response>} */
async function keptOrFetched(request, cacheName) {
  const kept = await caches.match(request.url, { cacheName, ignoreSearch: true }).catch(() => undefined);
  return kept ?? fetch(request);
}

/** Fails unless the whole version is there afterwards. @returns {Promise<void>} */
async function fill() {
  const cache = await caches.open(CACHE);
  await Promise.all([keepProgram(cache), ...VERSION.files.map((file) => keep(cache, file))]);
}

/** One of its two forms is enough. On a first visit, the page has put it there. @param {Cache} cache @returns {Promise<void>} */
async function keepProgram(cache) {
  const [packed, plain] = VERSION.programs;
  if (await cache.match(plain[0])) return;
  await keep(cache, packed).catch(() => keep(cache, plain));
}

/** @param {Cache} cache @param {SiteFile} file @returns {Promise<void>} */
async function keep(cache, [path, size]) {
  if (await cache.match(path)) return;
  // Outside the version's folder, the HTTP cache may have an older file of that name.
  const modes = /** @type {RequestCache[]} */ (path.startsWith(VERSION.folder) ? ["default", "reload"] : ["reload"]);
  for (const mode of modes) {
    const response = await fetch(path, { cache: mode });
    const content = await response.blob();
    // Half an upload, or a network's sign-in page, has another size.
    if (response.ok && content.size === size) {
      // A new response, since a browser refuses a page that has come by a redirect.
      return cache.put(path, new Response(content, { headers: { "Content-Type": response.headers.get("Content-Type") ?? "" } }));
    }
  }
  throw new Error(`${path} is missing on the host, or differs from the build.`);
}

/** Only if the page that has asked is the only one, and no newer version is on its way. @returns {Promise<void>} */
async function removeOldVersions() {
  const names = await caches.keys();
  const all = await worker.clients.matchAll({ includeUncontrolled: true });
  const pages = all.filter(({ url }) => url.startsWith(ROOT.href) && isPage(pathOf(url)));
  if (pages.length > 1 || worker.registration.installing || worker.registration.waiting) return;
  for (const name of names) {
    if (name.startsWith(OURS) && name !== CACHE) await caches.delete(name);
  }
}
