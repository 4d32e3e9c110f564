// Tells the session how large the window is, and whether the device is set to dark.

import { send } from "./line.js";

const dark = matchMedia("(prefers-color-scheme: dark)");

/** @returns {void} */
export function startWindow() {
  document.addEventListener("connected", report);
  addEventListener("resize", report);
  dark.addEventListener("change", report);
}

/** @returns {void} */
function report() {
  send({ window: { size: { width: innerWidth, height: innerHeight }, is_dark: dark.matches } });
}
