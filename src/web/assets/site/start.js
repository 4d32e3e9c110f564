// Gives a worker its program, and takes the page from the loading screen to the studio.

import { download } from "./download.js";
import { startOffline } from "./offline.js";

/** `loading.js`, in src/site/files, has shown it. */
const screen = document.getElementById("loading");

document.addEventListener("painted", hideLoadingScreen, { once: true });

/** @param {Worker} worker @param {object} hello @returns {void} */
export function greet(worker, hello) {
  download.then((program) => worker.postMessage({ hello, program }), showFailureToLoad);
}

/** The program holds them, so they need no download of their own. @param {ArrayBuffer[]} files Regular, then bold. @returns {void} */
export function addFonts(files) {
  if (document.fonts.size > 0) return;
  files.forEach((file, place) => document.fonts.add(new FontFace("Noto Sans", file, { weight: place === 0 ? "normal" : "bold" })));
}

/** @returns {boolean} Whether the loading screen is still there to say it. */
export function showFailureToLoad() {
  if (screen?.dataset.state === "loading") screen.dataset.state = "failed";
  return Boolean(screen?.isConnected);
}

/** @returns {void} */
function hideLoadingScreen() {
  screen?.remove();
  startOffline().catch((error) => console.warn("The site will not work offline.", error));
}
