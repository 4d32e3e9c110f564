// Copies and pastes over plain HTTP, where a page has no navigator.clipboard.

import { isField } from "./elements.js";
import { send } from "./line.js";
import { tell } from "./notices.js";
import { fitsInEvent, offer, promptWords } from "./prompt.js";

/** What the browser did not let onto the clipboard. It can still be pasted in this page. @type {string | undefined} */
let kept;
let wasAskedByKey = false;

/** @returns {void} */
export function startClipboard() {
  addEventListener("keydown", ({ ctrlKey, metaKey }) => (wasAskedByKey = ctrlKey || metaKey), true);
  addEventListener("click", () => (wasAskedByKey = false), true);
  // Something newer is on the clipboard, or may be.
  for (const name of ["copy", "cut"]) document.addEventListener(name, () => hasSelectedText() && (kept = undefined));
  addEventListener("blur", () => (kept = undefined));
  // Otherwise Safari pastes only into fields.
  document.addEventListener("beforepaste", (event) => isField(document.activeElement) || event.preventDefault());
  document.addEventListener("paste", (event) => {
    if (isField(document.activeElement)) return;
    event.preventDefault();
    const text = kept ?? event.clipboardData?.getData("text/plain") ?? "";
    if (fitsInEvent(text)) send({ paste: text });
    else tell(promptWords("pastedTooMuch"));
  });
}

/** @returns {boolean} Then copying is the browser's business. */
export function hasSelectedText() {
  return isField(document.activeElement) || Boolean(getSelection()?.toString());
}

/** @param {string} text @returns {void} */
export function copy(text) {
  const isCopied = write(text);
  kept = isCopied ? undefined : text;
  // Safari allows it only within a press, and the session's answer comes later.
  if (!isCopied && !wasAskedByKey) offer(promptWords("copy"), () => write(text) && (kept = undefined));
}

/** @param {string} text @returns {boolean} Whether the browser allowed it. */
function write(text) {
  let isWritten = false;
  const fill = (/** @type {ClipboardEvent} */ event) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
    isWritten = true;
  };
  // Safari copies only while something is selected.
  const holder = document.body.appendChild(Object.assign(document.createElement("span"), { className: "to-copy", textContent: "." }));
  const focused = document.activeElement;
  getSelection()?.selectAllChildren(holder);
  document.addEventListener("copy", fill);
  document.execCommand("copy");
  document.removeEventListener("copy", fill);
  getSelection()?.removeAllRanges();
  holder.remove();
  if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
  return isWritten;
}
