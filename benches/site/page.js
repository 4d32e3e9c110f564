// Runs the tournaments that measure.py orders, each in a frame with the real site, by pressing its buttons.

export {};

/** In milliseconds. */
const BETWEEN_LOOKS = 10;

// The buttons are found by their English names.
localStorage.setItem("playgraph-preferences", JSON.stringify({ language: "en" }));
for (;;) {
  const { address, files } = await (await fetch("order")).json();
  const answer = await run(address, files).catch((error) => ({ error: String(error) }));
  await fetch("answer", { method: "POST", body: JSON.stringify(answer) });
}

/** @param {string} address @param {Record<string, string>} files @returns {Promise<{seconds: number, games: string}>} */
async function run(address, files) {
  const name = `playgraph ${address}`;
  await store(name, files);
  const frame = Object.assign(document.createElement("iframe"), { src: address, width: "1366", height: "768" });
  document.body.append(frame);
  (await button(frame, "Tournament")).click();
  const start = await button(frame, "Start the tournament");
  const began = performance.now();
  start.click();
  await button(frame, "Start the show");
  const seconds = (performance.now() - began) / 1000;
  frame.remove();
  return { seconds, games: await storedGames(name) };
}

/** @param {HTMLIFrameElement} frame @param {string} name @returns {Promise<HTMLButtonElement>} */
async function button(frame, name) {
  for (;;) {
    const all = [...(frame.contentDocument?.querySelectorAll("button") ?? [])];
    const found = all.find((button) => !button.disabled && button.textContent?.trim() === name);
    if (found) return found;
    await new Promise((resolve) => setTimeout(resolve, BETWEEN_LOOKS));
  }
}

/** Makes the database as the site's database.js does. @param {string} name @param {Record<string, string>} files @returns {Promise<void>} */
async function store(name, files) {
  const request = indexedDB.open(name, 1);
  request.onupgradeneeded = () => {
    request.result.createObjectStore("facts").put(0, "identity");
    const pieces = request.result.createObjectStore("pieces", { keyPath: ["path", "offset"] });
    pieces.createIndex("revision", "revision");
    for (const [path, content] of Object.entries(files)) {
      pieces.put({ path: `/work/${path}`, kind: "file", offset: 0, modified: Date.now(), bytes: new TextEncoder().encode(content), revision: 1 });
    }
  };
  (await resultOf(request)).close();
}

/** @param {string} name @returns {Promise<string>} */
async function storedGames(name) {
  const database = await resultOf(indexedDB.open(name));
  const pieces = await resultOf(database.transaction("pieces").objectStore("pieces").getAll());
  database.close();
  return new Blob(pieces.filter((piece) => piece.path.endsWith("/games.jsonl")).map((piece) => piece.bytes)).text();
}

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}
