// Saves the files that a session hands over, and sends it those that the user chooses or drops.

import { ChosenFiles, itemsOf } from "./chosen-files.js";
import { send } from "./line.js";

/** @typedef {{file_number: number, offset: number}} NextPiece As in the studio. */

/** In base64 it still fits into one event. */
const PIECE_BYTES = 128 * 1024;
/** @type {NextPiece} */
const FIRST_PIECE = { file_number: 0, offset: 0 };
/** Safari asks first, and reads the file only after the answer. */
const DOWNLOAD_MILLISECONDS = 5 * 60 * 1000;

/** One upload after the other. */
let uploads = Promise.resolve();
/** What the session has asked for. It alone knows the limits. @type {NextPiece | undefined} */
let wanted;

/** @returns {void} */
export function startTransfers() {
  // Safari forgets a chooser that is not in the document.
  const chooser = Object.assign(document.createElement("input"), { type: "file", multiple: true, hidden: true });
  document.body.append(chooser);
  chooser.addEventListener("change", () => upload([...(chooser.files ?? [])]));
  document.addEventListener("click", ({ target }) => {
    // As `UPLOAD_GROUP` in the studio. A browser opens its chooser only during the press itself.
    if (!(target instanceof Element) || !target.closest("#upload button")) return;
    chooser.value = "";
    chooser.click();
  });
  // Otherwise the browser would leave the page to show the file.
  document.addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  document.addEventListener("drop", (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    upload(itemsOf(event.dataTransfer));
  });
}

/** @param {{name: string, content: string}} file As `Download` in transfer.rs. @returns {void} */
export function download({ name, content }) {
  const letters = atob(content);
  const bytes = new Uint8Array(letters.length);
  for (let at = 0; at < letters.length; at++) bytes[at] = letters.charCodeAt(at);
  // Of this type it is only ever saved. Shown as a page, it could read the team's key.
  const address = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  const link = Object.assign(document.createElement("a"), { href: address, download: name, hidden: true });
  document.body.append(link);
  link.click();
  link.remove();
  setTimeout(() => URL.revokeObjectURL(address), DOWNLOAD_MILLISECONDS);
}

/** @param {NextPiece} next @returns {void} */
export function continueUpload(next) {
  wanted = next;
}

/** @param {(File | FileSystemEntry)[]} items One choice or drop. @returns {void} */
function upload(items) {
  if (items.length > 0) uploads = uploads.then(() => sendAll(new ChosenFiles(items), items[0].name));
}

/** @param {ChosenFiles} files @param {string} firstName It stands for folders that hold no file. @returns {Promise<void>} */
async function sendAll(files, firstName) {
  let hasBegunAgain = false;
  wanted = FIRST_PIECE;
  while (wanted) {
    const { file_number, offset } = wanted;
    const { path, size, file } = (await files.get(file_number)) ?? { path: firstName, size: 0, file: undefined };
    const has_more_files = (await files.get(file_number + 1)) !== undefined;
    const content = await inBase64(file?.slice(offset, offset + PIECE_BYTES) ?? new Blob());
    const modified = Math.max(0, Math.round(file?.lastModified ?? 0));
    wanted = undefined;
    send({ upload: { name: path, size, modified, file_number, has_more_files, offset, content } });
    if (await isAnswered()) continue;
    // The upload itself may be what ends each session.
    if (hasBegunAgain) return;
    hasBegunAgain = true;
    wanted = FIRST_PIECE;
  }
}

/** It is empty if the piece cannot be read. @param {Blob} piece @returns {Promise<string>} */
function inBase64(piece) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(String(reader.result ?? "").split(";base64,")[1] ?? "");
    reader.readAsDataURL(piece);
  });
}

/** @returns {Promise<boolean>} False if the page had to connect again, and the session may be a new one. */
function isAnswered() {
  return new Promise((resolve) => {
    /** @param {Event} event @returns {void} */
    const hear = (event) => {
      const isPainted = event.type === "painted";
      if (isPainted && !(/** @type {CustomEvent} */ (event).detail.isLatest)) return;
      document.removeEventListener("painted", hear);
      document.removeEventListener("connected", hear);
      resolve(isPainted);
    };
    document.addEventListener("painted", hear);
    document.addEventListener("connected", hear);
  });
}
