// Follows fingers and the mouse on a canvas, and tells the session of each finished gesture.

import { startCarrying } from "./canvas-carry.js";
import { aim, dragFor, isSecondTap, showPress, tap } from "./canvas-drags.js";
import { startWheel } from "./canvas-wheel.js";
import { send } from "./line.js";
import { FINGER, MOUSE } from "./world-reach.js";
import { followMouse, hold, inWorld, pan, report, show, takePatch, world, zoom } from "./world-view.js";
import { distance, minus } from "./world.js";

/** @typedef {import("./world.js").Point} Point */

/** A drag that comes this close to the canvas's edge moves the view. */
const EDGE = 24;
const REST_TIME = 250;

/** Where each pointer that is down on the canvas is now. @type {Map<number, Point>} */
const pointers = new Map();
/** That of the only pointer. While there is none, the pointers pinch. @type {import("./canvas-drags.js").Press | undefined} */
let press;
/** What the press has become once it has strayed. @type {import("./canvas-drags.js").Drag | undefined} */
let drag;
let isTouchScreen = matchMedia("(pointer: coarse)").matches;
let hasSaidSo = false;
/** The card that the mouse is on. @type {{card?: number, timer?: number}} */
let rest = {};

/** @returns {void} */
export function startCanvas() {
  document.addEventListener("painted", (event) => {
    if (!takePatch(/** @type {CustomEvent} */ (event).detail.isLatest)) {
      forget();
      hasSaidSo = false;
    }
    tellOfTouchScreen();
  });
  document.addEventListener("connected", () => (hasSaidSo = false));
  document.addEventListener("pointerdown", down);
  addEventListener("pointermove", move);
  addEventListener("pointerup", up);
  addEventListener("pointercancel", ({ pointerId }) => pointers.has(pointerId) && giveUp());
  addEventListener("blur", giveUp);
  addEventListener("keydown", key, { capture: true });
  document.addEventListener("contextmenu", (event) => (isOnCanvas(event) || pointers.size > 0) && event.preventDefault());
  // The first tap of two may bring a button under the second.
  addEventListener("click", (event) => event.detail > 0 && isSecondTap(event, event.timeStamp) && event.stopImmediatePropagation(), { capture: true });
  startWheel(isOnCanvas, () => pointers.size > 0);
  startCarrying();
}

/** @param {Event} event @returns {boolean} */
function isOnCanvas({ target }) {
  return target instanceof Element && target.matches("figure.canvas");
}

/** @returns {void} */
function tellOfTouchScreen() {
  const shown = world();
  if (!shown || !isTouchScreen || pointers.size > 0) return;
  const knows = shown.svg.hasAttribute("data-fingers");
  if (!knows && !hasSaidSo) send({ canvas: [shown.figure.dataset.picture, "touched"] });
  hasSaidSo = !knows;
}

/** @param {PointerEvent} event @returns {void} */
function down(event) {
  isTouchScreen ||= event.pointerType === "touch";
  // A lost `pointerup` must not leave a finger that seems to be down for ever.
  if (event.isPrimary) giveUp();
  const shown = world();
  // The ball of a hand does not take away what a finger is dragging.
  if (!shown || !isOnCanvas(event) || pointers.size >= 2 || (drag && !drag.pans)) return;
  const client = { x: event.x, y: event.y };
  pointers.set(event.pointerId, client);
  shown.figure.setPointerCapture(event.pointerId);
  clearTimeout(rest.timer);
  hold();
  drag = undefined;
  if (pointers.size > 1) {
    press = undefined;
    show(undefined);
    return;
  }
  const onlyPans = event.button === 1;
  if (onlyPans) event.preventDefault();
  const width = event.pointerType === "mouse" ? MOUSE : FINGER;
  const adds = event.shiftKey || event.ctrlKey || event.metaKey || event.button === 2 || shown.mode === "Select";
  press = { world: shown, client, at: inWorld(client), width, on: aim(shown, client, width), adds, onlyPans };
  showPress(press);
}

/** @param {PointerEvent} event @returns {void} */
function move(event) {
  const client = { x: event.x, y: event.y };
  const before = pointers.get(event.pointerId);
  if (!before) {
    if (event.pointerType === "mouse" && pointers.size === 0) hover(isOnCanvas(event) ? client : undefined);
    return;
  }
  pointers.set(event.pointerId, client);
  if (!press) {
    pinch(before, client, [...pointers].find(([id]) => id !== event.pointerId)?.[1]);
    return;
  }
  if (!drag && distance(client, press.client) > (press.width === FINGER ? 10 : 5)) {
    drag = dragFor(press);
    document.documentElement.dataset.cursor = drag.pans ? "grabbing" : document.documentElement.dataset.cursor ?? "";
    if (!drag.pans) panAtEdge(drag, event.pointerId);
  }
  drag?.follow(client);
}

/** @param {Point} from @param {Point} to @param {Point | undefined} other The finger that has not moved. @returns {void} */
function pinch(from, to, other) {
  const way = minus(to, from);
  if (other) {
    pan({ x: way.x / 2, y: way.y / 2 });
    zoom(Math.max(1, distance(to, other)) / Math.max(1, distance(from, other)), { x: (to.x + other.x) / 2, y: (to.y + other.y) / 2 });
  } else {
    pan(way);
  }
}

/** In each frame, for as long as the drag lasts. @param {import("./canvas-drags.js").Drag} own @param {number} pointer @returns {void} */
function panAtEdge(own, pointer) {
  const client = pointers.get(pointer);
  const edges = document.querySelector("figure.canvas")?.getBoundingClientRect();
  if (drag !== own || !client || !edges) return;
  /** @type {(at: number, low: number, high: number) => number} */
  const speed = (at, low, high) => (Math.min(EDGE, Math.max(0, low + EDGE - at)) - Math.min(EDGE, Math.max(0, at + EDGE - high))) / 3;
  const by = { x: speed(client.x, edges.left, edges.right), y: speed(client.y, edges.top, edges.bottom) };
  if (by.x !== 0 || by.y !== 0) {
    pan(by);
    own.follow(client);
  }
  requestAnimationFrame(() => panAtEdge(own, pointer));
}

/** @param {PointerEvent} event @returns {void} */
function up(event) {
  if (!pointers.delete(event.pointerId) || pointers.size > 0) return;
  const client = { x: event.x, y: event.y };
  if (drag) report(drag.follow(client));
  else if (press) tap(press, event.timeStamp);
  else report("look");
  forget();
  if (event.pointerType === "mouse") hover(client);
}

/** @param {KeyboardEvent} event @returns {void} */
function key(event) {
  if (["Shift", "Control", "Alt", "Meta"].includes(event.key)) return;
  // The arrow keys take a waiting wire from the mouse.
  followMouse(undefined);
  if (pointers.size === 0) return;
  // Any other key would act on a selection that the session does not have yet.
  event.stopImmediatePropagation();
  if (event.key === "Escape") giveUp();
}

/** @param {Point | undefined} client Nothing when the mouse is not over the canvas. @returns {void} */
function hover(client) {
  followMouse(client);
  const shown = world();
  if (!shown) return;
  const { card, socket, wire } = client ? aim(shown, client, MOUSE) : {};
  let cursor = shown.mode === "Explore" ? "grab" : "";
  if (card || wire) cursor = socket && shown.mode === "Edit" ? "crosshair" : "pointer";
  if (document.documentElement.dataset.cursor !== cursor) document.documentElement.dataset.cursor = cursor;
  if (shown.mode === "Explore" && card?.key !== rest.card) {
    clearTimeout(rest.timer);
    rest = { card: card?.key, timer: setTimeout(() => report({ rest: card?.key ?? null }), REST_TIME) };
  }
}

/** Leaves all as it was, but for the camera. @returns {void} */
function giveUp() {
  if (pointers.size === 0) return;
  forget();
  show(undefined);
  report("look");
}

/** @returns {void} */
function forget() {
  pointers.clear();
  press = undefined;
  drag = undefined;
}
