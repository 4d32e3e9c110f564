// Does what a session asks of the browser.

import { copy } from "./clipboard.js";
import { moveFocus } from "./focus.js";
import { storePreferences } from "./preferences.js";
import { offer, promptWords } from "./prompt.js";
import { continueUpload, download } from "./transfer.js";

/** Stops waiting for the press that is to fill the screen. */
let waiting = new AbortController();

/** @param {any} command As `Command` in patch.rs. @returns {void} */
export function carryOut(command) {
  if ("focus" in command) moveFocus(command.focus);
  if ("copy" in command) copy(command.copy);
  if ("download" in command) download(command.download);
  if ("continue-upload" in command) continueUpload(command["continue-upload"]);
  if ("remove-everything" in command) document.dispatchEvent(new Event("remove-everything"));
  if ("keep-preferences" in command) storePreferences(command["keep-preferences"]);
  if ("open" in command && !openTab(command.open)) offer(promptWords("open"), () => openTab(command.open));
  if ("fill-screen" in command) fillScreen(command["fill-screen"]);
}

/** @param {string} link @returns {boolean} Not if a popup blocker has stopped it. */
function openTab(link) {
  // With `noopener`, the browser would not tell whether it has opened.
  const tab = open(link, "_blank");
  if (tab) tab.opener = null;
  return tab !== null;
}

/** Older Safari has other names for all of this, and an iPhone has none. @param {boolean} isWanted @returns {void} */
function fillScreen(isWanted) {
  const page = /** @type {any} */ (document);
  const root = page.documentElement;
  const isFull = () => Boolean(page.fullscreenElement ?? page.webkitFullscreenElement);
  waiting.abort();
  if (!isWanted) {
    if (isFull()) (page.exitFullscreen ?? page.webkitExitFullscreen).call(page);
    return;
  }
  const enter = () => isFull() || (root.requestFullscreen ?? root.webkitRequestFullscreen)?.call(root)?.catch(() => {});
  enter();
  // A browser may allow it only within a press, so the next one tries again.
  waiting = new AbortController();
  const { signal } = waiting;
  for (const name of ["click", "keydown"]) addEventListener(name, () => (waiting.abort(), enter()), { signal });
  for (const name of ["fullscreenchange", "webkitfullscreenchange"]) page.addEventListener(name, () => waiting.abort(), { signal });
}
