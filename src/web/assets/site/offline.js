// Has the service worker keep the site, and tells the session of a new version. src/site/update.rs offers it.

import { send } from "../line.js";
import { PACKED, PLAIN, download } from "./download.js";

const ROOT = new URL("../..", import.meta.url);
/** The name of this version's folder. */
const VERSION = new URL("..", import.meta.url).pathname.slice(ROOT.pathname.length, -1);
/** In milliseconds. */
const BETWEEN_CHECKS = 10 * 60 * 1000;

let hasUpdate = false;
let checked = Date.now();

/** Call it once the page works, which it then holds up in no way. Without HTTPS it does nothing. @returns {Promise<void>} */
export async function startOffline() {
  if (!("serviceWorker" in navigator)) return;
  const { serviceWorker } = navigator;
  const sayVersion = () => serviceWorker.controller?.scriptURL === script.href && serviceWorker.controller.postMessage(VERSION);
  const script = new URL("service-worker.js", ROOT);
  serviceWorker.onmessage = () => {
    hasUpdate = true;
    report();
  };
  serviceWorker.addEventListener("controllerchange", sayVersion);
  document.addEventListener("connected", report);
  document.addEventListener("painted", reloadIfWanted);

  await keepProgram();
  sayVersion();
  const registration = await serviceWorker.register(script);
  // The browser itself looks only when a page is opened, and one on the home screen stays open for weeks.
  document.addEventListener("visibilitychange", () => {
    if (document.hidden || Date.now() - checked < BETWEEN_CHECKS) return;
    checked = Date.now();
    registration.update().catch(() => {});
  });
}

/** So that the service worker need not fetch it again, nor the next visit unpack it. @returns {Promise<void>} */
async function keepProgram() {
  const cache = await caches.open(`playgraph ${ROOT.pathname} ${VERSION}`);
  if (!(await cache.match(PLAIN))) await cache.put(PLAIN, new Response(await download));
  await cache.delete(PACKED);
}

/** @returns {void} */
function report() {
  if (hasUpdate) send({ update: "ready" });
}

/** The session shows this only while all is stored. @param {Event} event @returns {void} */
function reloadIfWanted(event) {
  if (!(/** @type {CustomEvent} */ (event).detail.isLatest) || !document.getElementById("updating")) return;
  document.removeEventListener("painted", reloadIfWanted);
  location.reload();
}
