// Saves the files that a session hands over, and sends it those that the user chooses or drops.

import { send } from "./line.js";

/** In base64 it still fits into one message. */
const PIECE_BYTES = 24 * 1024;
/** As in the studio. Of a larger file one empty piece is sent, so that the session can say why it is refused. */
const LARGEST_UPLOAD = 256 * 1024;
/** Safari asks first, and reads the file only after the answer. */
const DOWNLOAD_MILLISECONDS = 5 * 60 * 1000;

/** One upload after the other. */
let uploads = Promise.resolve();

/** @returns {void} */
export function startTransfers() {
  // Safari forgets a chooser that is not in the document.
  const chooser = Object.assign(document.createElement("input"), { type: "file", multiple: true, hidden: true });
  document.body.append(chooser);
  chooser.addEventListener("change", () => upload(chooser.files));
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
    upload(event.dataTransfer.files);
  });
}

/** @param {{name: string, content: string}} file As `Download` in transfer.rs. @returns {void} */
export function download({ name, content }) {
  const bytes = Uint8Array.from(atob(content), (letter) => letter.charCodeAt(0));
  // Of this type it is only ever saved. Shown as a page, it could read the team's key.
  const address = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  const link = Object.assign(document.createElement("a"), { href: address, download: name, hidden: true });
  document.body.append(link);
  link.click();
  link.remove();
  setTimeout(() => URL.revokeObjectURL(address), DOWNLOAD_MILLISECONDS);
}

/** @param {FileList | null} files @returns {void} */
function upload(files) {
  for (const file of [...(files ?? [])]) uploads = uploads.then(() => sendFile(file));
}

/** Each piece waits for the answer to the one before. @param {File} file @returns {Promise<void>} */
async function sendFile(file) {
  const bytes = await read(file);
  let offset = 0;
  do {
    const piece = bytes.subarray(offset, offset + PIECE_BYTES);
    const content = btoa(String.fromCharCode(...piece));
    send({ upload: { name: file.name, size: file.size, offset, content } });
    offset = (await isAnswered()) ? offset + PIECE_BYTES : 0;
  } while (offset === 0 || offset < bytes.length);
}

/** It is empty if the file is too large or cannot be read. @param {File} file @returns {Promise<Uint8Array>} */
async function read(file) {
  try {
    return new Uint8Array(file.size > LARGEST_UPLOAD ? new ArrayBuffer(0) : await file.arrayBuffer());
  } catch {
    return new Uint8Array();
  }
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
