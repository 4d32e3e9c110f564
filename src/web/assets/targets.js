// Lets a mouse or a finger press a picture's targets, and asks for a preview of the one that it rests on.

import { send } from "./line.js";

/** A smaller target is also hit from this far around its middle, in pixels. */
const FINGER_REACH = 22;
const MOUSE_REACH = 12;
/** A second tap so soon and so near belongs to the first. */
const DOUBLE_TAP_MS = 400;
const DOUBLE_TAP_PIXELS = 20;
const REST_MS = 70;
const HOLD_MS = 500;

let pointerType = "mouse";
let lastTap = { time: -Infinity, x: 0, y: 0 };
let holdTimer = 0;
/** The finger that is down, or was last, has been held. Lifting it presses nothing. */
let wasHeld = false;
let restTimer = 0;
/** The picture that shows a preview, and of which target. @type {{picture?: string, target?: string}} */
let previewed = {};

/** @returns {void} */
export function startTargets() {
  document.addEventListener("connected", () => (previewed = {}));
  document.addEventListener("pointerdown", onDown);
  document.addEventListener("pointerup", onRelease);
  document.addEventListener("pointercancel", onRelease);
  document.addEventListener("click", onClick);
  document.addEventListener("pointermove", (event) => {
    if (event.pointerType === "mouse") preview(targetAt(event, MOUSE_REACH));
  });
  document.documentElement.addEventListener("mouseleave", () => preview(null));
  document.addEventListener("contextmenu", (event) => {
    const target = targetAt(event, reach());
    if (!target) return;
    event.preventDefault();
    if (pointerType === "mouse" && "second" in target.dataset) press(target, true);
  });
}

/** @param {HTMLElement} target Or a cell that stands for one. @param {boolean} isSecond @returns {void} */
export function press(target, isSecond) {
  const { picture, stage } = target.closest("figure")?.dataset ?? {};
  send({ picture: [picture, { press: { target: target.dataset.target, is_second: isSecond, stage: Number(stage) } }] });
}

/** @param {HTMLElement | null} figure @returns {boolean} Whether the picture takes a press beside its targets. */
export function miss(figure) {
  if (!figure?.hasAttribute("data-miss")) return false;
  send({ picture: [figure.dataset.picture, "miss"] });
  return true;
}

/** @param {HTMLElement | null} target It is previewed unless another follows at once. @returns {void} */
export function preview(target) {
  clearTimeout(restTimer);
  const figure = target?.closest("figure");
  const wanted = { picture: figure?.dataset.picture, target: target?.dataset.target };
  if (wanted.picture === previewed.picture && wanted.target === previewed.target) return;
  restTimer = setTimeout(() => {
    send({ picture: [wanted.picture ?? previewed.picture, { hover: target && figure ? middleOf(target, figure) : null }] });
    previewed = wanted;
  }, REST_MS);
}

/** @param {HTMLElement} target @param {HTMLElement} figure @returns {{x: number, y: number}} In the picture's units. */
function middleOf({ style }, { dataset }) {
  return { x: (parseFloat(style.left) * Number(dataset.width)) / 100, y: (parseFloat(style.top) * Number(dataset.height)) / 100 };
}

/** @returns {number} */
function reach() {
  return pointerType === "mouse" ? MOUSE_REACH : FINGER_REACH;
}

/** @param {MouseEvent} event @param {number} within @returns {HTMLElement | null} The target that is hit, or else the nearest. */
function targetAt({ target: hit, clientX, clientY }, within) {
  const figure = hit instanceof Element ? hit.closest(".picture") : null;
  if (!figure || !(hit instanceof Element)) return null;
  /** @type {HTMLElement | null} */
  let nearest = hit.closest("[data-target]");
  if (nearest) return nearest;
  let least = Infinity;
  for (const target of /** @type {NodeListOf<HTMLElement>} */ (figure.querySelectorAll(".target"))) {
    const { left, top, width, height } = target.getBoundingClientRect();
    const [across, down] = [Math.abs(left + width / 2 - clientX), Math.abs(top + height / 2 - clientY)];
    const distance = Math.hypot(Math.max(0, across - width / 2), Math.max(0, down - height / 2));
    if (across <= Math.max(width / 2, within) && down <= Math.max(height / 2, within) && distance < least) {
      [nearest, least] = [target, distance];
    }
  }
  return nearest;
}

/** @param {PointerEvent} event @returns {void} */
function onDown(event) {
  pointerType = event.pointerType;
  wasHeld = false;
  clearTimeout(holdTimer);
  const target = targetAt(event, reach());
  if (!target) return;
  target.closest("figure")?.querySelector(`.target[data-target="${target.dataset.target}"]`)?.classList.add("pressed");
  if (pointerType === "mouse") return;
  // Holding is a finger's right click, or else its hovering.
  holdTimer = setTimeout(() => {
    wasHeld = true;
    if ("second" in target.dataset) press(target, true);
    else preview(target);
  }, HOLD_MS);
}

/** @param {PointerEvent} event @returns {void} */
function onRelease(event) {
  clearTimeout(holdTimer);
  for (const pressed of document.querySelectorAll(".target.pressed")) pressed.classList.remove("pressed");
  if (event.pointerType !== "mouse") preview(null);
}

/** @param {MouseEvent} event @returns {void} */
function onClick(event) {
  const { target: hit, timeStamp: time, clientX: x, clientY: y } = event;
  const figure = hit instanceof Element ? /** @type {HTMLElement | null} */ (hit.closest(".picture")) : null;
  const endsHold = wasHeld;
  wasHeld = false;
  if (!figure || endsHold) return;
  if (time - lastTap.time < DOUBLE_TAP_MS && Math.hypot(x - lastTap.x, y - lastTap.y) < DOUBLE_TAP_PIXELS) return;
  lastTap = { time, x, y };
  const target = targetAt(event, reach());
  if (target) press(target, event.shiftKey);
  else miss(figure);
}
