// Fits the page to its window, and tells the session how large that is and whether the device is set to dark.

import { startFolds } from "./folds.js";
import { startHints } from "./hints.js";
import { send } from "./line.js";
import { startPanels } from "./panels.js";
import { startTabStrips } from "./tab-strips.js";
import { startViewport } from "./viewport.js";

const POINTS_PER_REM = 16;
const dark = matchMedia("(prefers-color-scheme: dark)");

/** Call it before anything that measures the page. @returns {void} */
export function startWindow() {
  document.documentElement.classList.toggle("dark", dark.matches);
  document.addEventListener("connected", report);
  addEventListener("resize", report);
  dark.addEventListener("change", report);
  startViewport();
  startPanels();
  startFolds();
  startTabStrips();
  startHints();
}

/** @returns {void} */
function report() {
  const root = document.documentElement;
  const pixelsPerPoint = parseFloat(getComputedStyle(root).fontSize) / POINTS_PER_REM;
  const size = { width: root.clientWidth / pixelsPerPoint, height: root.clientHeight / pixelsPerPoint };
  send({ window: { size, is_dark: dark.matches } });
}
