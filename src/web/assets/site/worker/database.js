// Keeps the session's files in IndexedDB, as numbered pieces. src/site/storage says what a piece is.
//
// Each step of a session runs inside one transaction, after reading what other tabs have written.
// The browser runs such transactions one after another, so no tab writes from an old copy.

/** @typedef {import("./program.js").Site} Site */
/** @typedef {{path: string, kind: string, offset: number, modified: number, bytes: Uint8Array, revision: number}} Stored */

/** One for each address, since the sites of several people may share a host. */
export const NAME = `playgraph ${new URL("../../..", import.meta.url).pathname}`;

/** The kind of the one piece that is left when everything is removed, and the channel on which tabs hear of that. */
export const EMPTIED = `${NAME} emptied`;

/** @type {IDBDatabase | undefined} */
let database;
/** The latest that the session has. */
let revision = 0;
/** Tells the database from one that was made in its place. @type {unknown} */
let identity;

/**
 * Runs `step` exactly once, even if nothing can be stored.
 * @param {Site} site @param {() => void} step @returns {Promise<boolean>} Whether other tabs have something new to read.
 */
export async function withFiles(site, step) {
  const transaction = await begin(site).catch(() => undefined);
  const pieces = transaction?.objectStore("pieces");
  const isStored = new Promise((resolve) => {
    transaction?.addEventListener("complete", () => resolve(true));
    transaction?.addEventListener("abort", () => resolve(false));
  });
  const news = pieces && (await resultOf(pieces.index("revision").getAll(IDBKeyRange.lowerBound(revision, true))).catch(() => undefined));
  if (revision > 0 && news?.some((piece) => piece.kind === EMPTIED)) {
    // This session still holds the work, and must never store it again.
    new BroadcastChannel(EMPTIED).postMessage(null);
    return new Promise(() => {});
  }
  for (const piece of /** @type {Stored[]} */ (news ?? [])) {
    site.take_in(piece.path, piece.kind, piece.offset, piece.modified, piece.bytes);
    revision = piece.revision;
  }
  step();
  const changes = site.take_changes().map(toStored);
  const hasWritten = Boolean(pieces && news && write(pieces, changes) && (await isStored));
  if (changes.length > 0) site.note_stored(hasWritten);
  if (changes.length === 0 || !hasWritten) return false;
  revision += 1;
  return true;
}

/** For the page. A deleted database would be filled again by any tab that is still open. @returns {Promise<void>} */
export async function removeEverything() {
  const transaction = (await openOrCreate()).transaction("pieces", "readwrite");
  const pieces = transaction.objectStore("pieces");
  const latest = await resultOf(pieces.index("revision").openKeyCursor(null, "prev"));
  pieces.clear();
  pieces.put({ path: "", kind: EMPTIED, offset: 0, modified: 0, bytes: new Uint8Array(), revision: Number(latest?.key ?? 0) + 1 });
  await new Promise((resolve) => (transaction.oncomplete = transaction.onabort = resolve));
  new BroadcastChannel(NAME).postMessage(null);
}

/** @param {Site} site @returns {Promise<IDBTransaction>} */
async function begin(site) {
  database ??= await open(site);
  try {
    return database.transaction("pieces", "readwrite");
  } catch {
    // Safari loses the connection while a tablet sleeps.
    database = await open(site);
    return database.transaction("pieces", "readwrite");
  }
}

/** @returns {Promise<IDBDatabase>} */
function openOrCreate() {
  const request = indexedDB.open(NAME, 1);
  request.onupgradeneeded = () => {
    request.result.createObjectStore("pieces", { keyPath: ["path", "offset"] }).createIndex("revision", "revision");
    request.result.createObjectStore("facts").put(Math.random(), "identity");
  };
  return resultOf(request);
}

/** @param {Site} site @returns {Promise<IDBDatabase>} */
async function open(site) {
  const opened = await openOrCreate();
  opened.onversionchange = () => opened.close();
  const found = await resultOf(opened.transaction("facts").objectStore("facts").get("identity"));
  if (identity !== undefined && found !== identity) {
    // The browser has cleared its storage under an open page.
    revision = 0;
    site.note_cleared();
  }
  identity = found;
  return opened;
}

/** @param {import("./program.js").Piece} piece @returns {Stored} */
function toStored(piece) {
  const { path, kind, offset, modified, bytes } = piece;
  piece.free();
  return { path, kind, offset, modified, bytes, revision: revision + 1 };
}

/** @param {IDBObjectStore} pieces @param {Stored[]} changes @returns {boolean} */
function write(pieces, changes) {
  try {
    for (const piece of changes) {
      pieces.delete(IDBKeyRange.bound([piece.path, piece.offset], [piece.path, Infinity]));
      pieces.put(piece);
    }
    return true;
  } catch {
    abort(pieces.transaction);
    return false;
  }
}

/** Or else a file's old pieces would go without its new one. @param {IDBTransaction} transaction @returns {void} */
function abort(transaction) {
  try {
    transaction.abort();
  } catch {
    // It has ended already.
  }
}

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}
