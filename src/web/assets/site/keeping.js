// Asks the browser to keep the work, or removes all of it.

import { storePreferences } from "../preferences.js";
import { EMPTIED, removeEverything } from "./worker/database.js";

/** @returns {void} */
export function startKeeping() {
  document.addEventListener("click", ({ target }) => {
    // As `KEEP_GROUP` and `UPLOAD_GROUP` in the studio. Firefox asks the user, so it must follow a press.
    if (target instanceof Element && target.closest("#keep button, #upload button")) navigator.storage?.persist?.().catch(() => {});
  });
  document.addEventListener("remove-everything", () => {
    storePreferences({});
    removeEverything().finally(startAfresh);
  });
  new BroadcastChannel(EMPTIED).onmessage = startAfresh;
}

/** Without the fragment, whose link would bring a strategy back. @returns {void} */
function startAfresh() {
  location.replace(location.pathname);
}
