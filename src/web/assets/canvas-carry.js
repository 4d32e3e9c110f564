// Carries a block from the palette to the canvas. A finger picks it up by resting, or by going across the way that it scrolls.

import { send } from "./line.js";
import { wireUnder } from "./world-reach.js";
import { ghostArea, ghostCard, shape } from "./world-sketch.js";
import { inWorld, report, scale, show, world } from "./world-view.js";
import { distance, minus } from "./world.js";

/** @typedef {import("./world.js").Point} Point */

const STEADY = 8;
const REST_TIME = 350;
/** Where the pointer holds a block, from the middle of its upper edge. */
const GRIP = { x: 0, y: 30 };

/**
 * @type {{pointer: number, button: string, ghost: import("./world-sketch.js").Ghost, began: Point, timer: number,
 *   scrollsSideways: boolean, lifted?: SVGElement} | undefined}
 */
let carry;
/** The browser may follow the end of a carry with a click on the button. */
let ignoresClick = false;

/** @returns {void} */
export function startCarrying() {
  document.addEventListener("pointerdown", begin);
  addEventListener("pointermove", follow);
  addEventListener("pointerup", letGo);
  addEventListener("pointercancel", ({ pointerId }) => pointerId === carry?.pointer && giveUp());
  addEventListener("keydown", ({ key }) => {
    ignoresClick = false;
    if (key === "Escape") giveUp();
  });
  document.addEventListener("touchmove", (event) => carry?.lifted && event.cancelable && event.preventDefault(), { passive: false });
  document.addEventListener("contextmenu", (event) => carry && event.preventDefault());
  addEventListener("click", (event) => {
    if (ignoresClick && event.detail > 0) event.stopImmediatePropagation();
    ignoresClick = false;
  }, { capture: true });
}

/** @param {PointerEvent} event @returns {void} */
function begin(event) {
  if (!event.isPrimary) return;
  giveUp();
  ignoresClick = false;
  const button = event.target instanceof Element ? event.target.closest("[data-grab]:enabled") : null;
  if (!(button instanceof HTMLElement) || event.button !== 0) return;
  const ghost = { words: button.innerText.trim(), color: getComputedStyle(button).backgroundColor };
  const began = { x: event.x, y: event.y };
  const timer = event.pointerType === "mouse" ? 0 : setTimeout(() => lift(began), REST_TIME);
  const scrollsSideways = getComputedStyle(button).touchAction === "pan-x";
  carry = { pointer: event.pointerId, button: button.dataset.press ?? "", ghost, began, timer, scrollsSideways };
}

/** @param {Point} client @returns {void} */
function lift(client) {
  if (!carry) return;
  if (!carry.lifted) {
    carry.lifted = shape("svg", { class: "carried", "aria-hidden": "true" });
    carry.lifted.append(ghostCard(carry.ghost, { x: 0, y: -GRIP.y }));
    document.body.append(carry.lifted);
  }
  carry.lifted.style.transform = `translate(${client.x}px, ${client.y}px) scale(${Math.max(0.6, scale())})`;
}

/** @param {PointerEvent} event @returns {void} */
function follow(event) {
  if (event.pointerId !== carry?.pointer || (distance(event, carry.began) < STEADY && !carry.lifted)) return;
  clearTimeout(carry.timer);
  const way = minus(event, carry.began);
  const goesSideways = Math.abs(way.x) > Math.abs(way.y);
  const scrolls = event.pointerType !== "mouse" && goesSideways === carry.scrollsSideways;
  if (scrolls && !carry.lifted) return;
  lift(event);
  if (distance(event, carry.began) > 4 * STEADY) document.documentElement.classList.add("carrying");
  show({ wire: landing(event)?.into });
}

/** @param {Point} client @returns {{at: Point, into?: number} | undefined} Nothing if it is not over the canvas. */
function landing(client) {
  const shown = world();
  // A toast or the bar of tools may lie on top.
  if (!shown || !document.elementsFromPoint(client.x, client.y).includes(shown.figure)) return undefined;
  const at = minus(inWorld(client), GRIP);
  return { at, into: wireUnder(shown, ghostArea(at))?.key };
}

/** @param {PointerEvent} event @returns {void} */
function letGo(event) {
  if (event.pointerId !== carry?.pointer) return;
  const { lifted, button, ghost } = carry;
  const landed = lifted && landing(event);
  const under = document.elementFromPoint(event.x, event.y)?.closest("[data-press]");
  giveUp();
  if (landed) {
    show({ dropped: { ghost, at: landed.at }, wire: landed.into });
    report({ drop: { at: landed.at, into: landed.into ?? null } }, button);
  } else if (lifted && under?.getAttribute("data-press") === button) {
    // A slow or unsteady tap.
    send({ press: button });
  }
}

/** @returns {void} */
function giveUp() {
  if (!carry) return;
  clearTimeout(carry.timer);
  if (carry.lifted) {
    carry.lifted.remove();
    document.documentElement.classList.remove("carrying");
    ignoresClick = true;
    show(undefined);
  }
  carry = undefined;
}
