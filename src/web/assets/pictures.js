// Tells the session how much room each picture has, and which of its targets is pressed.

import { send } from "./line.js";

/** The size that was last reported for each picture. @type {Map<string | undefined, string>} */
const reported = new Map();

/** @returns {void} */
export function startPictures() {
  document.addEventListener("connected", () => reported.clear());
  document.addEventListener("painted", reportSizes);
  addEventListener("resize", reportSizes);
  document.addEventListener("click", ({ target: pressed, shiftKey }) => {
    if (!(pressed instanceof Element)) return;
    const picture = pressed.closest("figure");
    const target = pressed.closest("[data-target]")?.getAttribute("data-target");
    if (target) send({ picture: [picture?.dataset.picture, { press: { target, is_second: shiftKey } }] });
    else if (picture?.hasAttribute("data-miss")) send({ picture: [picture.dataset.picture, "miss"] });
  });
}

/** @returns {void} */
function reportSizes() {
  for (const { clientWidth: width, clientHeight: height, dataset } of document.querySelectorAll("figure")) {
    const fits = Math.abs(width - Number(dataset.width)) < 1 && Math.abs(height - Number(dataset.height)) < 1;
    if (fits) reported.delete(dataset.picture);
    if (fits || width === 0 || height === 0 || reported.get(dataset.picture) === `${width} ${height}`) continue;
    reported.set(dataset.picture, `${width} ${height}`);
    send({ picture: [dataset.picture, { resized: { width, height } }] });
  }
}
