// Follows fingers and the mouse on a canvas, and tells the session of each finished gesture.

import { send } from "./line.js";

/** @returns {void} */
export function startCanvas() {
  document.addEventListener("pointerdown", (down) => {
    const canvas = down.target instanceof Element ? down.target.closest(".canvas") : null;
    if (!canvas) return;
    const { left, top } = canvas.getBoundingClientRect();
    /** @type {(event: PointerEvent) => {x: number, y: number}} */
    const place = (event) => ({ x: event.clientX - left, y: event.clientY - top });
    const id = canvas.getAttribute("data-picture");
    addEventListener("pointerup", (up) => send({ canvas: [id, { drag: { from: place(down), to: place(up) } }] }), { once: true });
  });
}
