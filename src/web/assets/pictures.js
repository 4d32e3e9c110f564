// Tells the session how much room each picture has, and starts all else that pictures do.

import { startAnimations } from "./animations.js";
import { startCells } from "./cells.js";
import { send } from "./line.js";
import { startTargets } from "./targets.js";

/** While a window is being resized, sizes are sent no more often than this. */
const BETWEEN_REPORTS_MS = 120;
const POINTS_IN_REM = 16;

/** The size that was last reported for each picture. @type {Map<string | undefined, string>} */
const reported = new Map();
/** @type {Set<Element>} */
const observed = new Set();
const observer = new ResizeObserver(reportSoon);
let timer = 0;

/** @returns {void} */
export function startPictures() {
  document.addEventListener("connected", () => reported.clear());
  document.addEventListener("painted", () => {
    observeFigures();
    reportSizes();
  });
  startAnimations();
  startTargets();
  startCells();
}

/** @returns {HTMLElement[]} Those whose size the page decides. */
function figures() {
  return [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("figure[data-picture]:not([data-fixed])"))];
}

/** @returns {void} */
function observeFigures() {
  const present = figures();
  for (const figure of observed) {
    if (figure.isConnected) continue;
    observer.unobserve(figure);
    observed.delete(figure);
  }
  for (const figure of present.filter((one) => !observed.has(one))) {
    observer.observe(figure);
    observed.add(figure);
  }
}

/** @returns {void} */
function reportSoon() {
  timer ||= setTimeout(() => {
    timer = 0;
    reportSizes();
  }, BETWEEN_REPORTS_MS);
}

/** A drawing takes no room of its own, so an answer never changes the size again. @returns {void} */
function reportSizes() {
  const pixelsInPoint = parseFloat(getComputedStyle(document.documentElement).fontSize) / POINTS_IN_REM;
  for (const { clientWidth, clientHeight, classList, dataset } of figures()) {
    // A canvas has a zoom of its own, and counts in pixels.
    const scale = classList.contains("picture") ? pixelsInPoint : 1;
    const [width, height] = [Math.round(clientWidth / scale), Math.round(clientHeight / scale)];
    const fits = width === Number(dataset.width) && height === Number(dataset.height) && !("guessed" in dataset);
    if (fits) reported.delete(dataset.picture);
    if (fits || width === 0 || height === 0 || reported.get(dataset.picture) === `${width} ${height}`) continue;
    reported.set(dataset.picture, `${width} ${height}`);
    send({ picture: [dataset.picture, { resized: { width, height } }] });
  }
}
