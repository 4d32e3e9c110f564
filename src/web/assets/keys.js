// Passes on the keys that no control takes.

import { send } from "./line.js";

/** @returns {void} */
export function startKeys() {
  document.addEventListener("keydown", ({ key }) => {
    if (key === "Escape") send({ key: { key } });
  });
}
