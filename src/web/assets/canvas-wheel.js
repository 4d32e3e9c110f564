// A wheel zooms a canvas. A trackpad pans it, and zooms when it is pinched.

import { pan, report, zoom } from "./world-view.js";

const ZOOM_PER_NOTCH = 1.15;
const PIXELS_PER_NOTCH = 50;
/** After so long with no turn of the wheel, the gesture is over. */
const PAUSE = 150;

/** @type {number | undefined} */
let timer;
/** A fast swipe on a trackpad can look like a notch, so the first event of a gesture decides. */
let isWheel = false;

/** @param {(event: Event) => boolean} isOnCanvas @param {() => boolean} isPressed @returns {void} */
export function startWheel(isOnCanvas, isPressed) {
  const reportSoon = () => {
    clearTimeout(timer);
    timer = setTimeout(() => {
      timer = undefined;
      // The end of the press will report the camera too.
      if (!isPressed()) report("look");
    }, PAUSE);
  };
  /** @param {WheelEvent} event */
  const turn = (event) => {
    if (!isOnCanvas(event)) return;
    event.preventDefault();
    const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_PER_NOTCH / 3;
    if (timer === undefined) isWheel = isNotch(event);
    const notches = Math.max(-2, Math.min(2, -event.deltaY * unit / (isWheel ? 100 : 14)));
    if (event.ctrlKey || event.metaKey || (isWheel && !event.shiftKey)) zoom(ZOOM_PER_NOTCH ** notches, event);
    else pan({ x: -event.deltaX * unit, y: -event.deltaY * unit });
    reportSoon();
  };
  document.addEventListener("wheel", turn, { passive: false });

  // Safari tells of a pinch on a trackpad in events of its own.
  let lastScale = 1;
  for (const name of ["gesturestart", "gesturechange"]) {
    document.addEventListener(name, (event) => {
      if (!isOnCanvas(event)) return;
      event.preventDefault();
      const { scale, clientX: x, clientY: y } = /** @type {any} */ (event);
      if (name === "gesturechange" && !isPressed()) {
        zoom(scale / lastScale, { x, y });
        reportSoon();
      }
      lastScale = scale;
    });
  }
}

/** No browser says which device it is, but a wheel turns in large, equal steps. @param {WheelEvent} event @returns {boolean} */
function isNotch(event) {
  if (event.deltaMode !== WheelEvent.DOM_DELTA_PIXEL) return true;
  const steps = /** @type {any} */ (event).wheelDeltaY;
  return event.deltaX === 0 && (Math.abs(event.deltaY) >= PIXELS_PER_NOTCH || (steps !== 0 && steps % 120 === 0));
}
