// The keyboard on a picture. A board's cells share one tab stop, and so do a picture's buttons. Arrows move within each.

import { miss, press, preview } from "./targets.js";

/** @typedef {{x: number, y: number}} Point In per cent of the picture. */

/** @type {Record<string, Point>} */
const WAYS = { ArrowLeft: { x: -1, y: 0 }, ArrowRight: { x: 1, y: 0 }, ArrowUp: { x: 0, y: -1 }, ArrowDown: { x: 0, y: 1 } };

/** Where the focus last was in each group of stops. @type {WeakMap<Element, Point>} */
const places = new WeakMap();
/** The group that has the focus, so that it keeps it when its cell goes. @type {Element | null} */
let focusedGroup = null;

/** @returns {void} */
export function startCells() {
  document.addEventListener("keydown", onKey);
  document.addEventListener("painted", keepStops);
  document.addEventListener("pointerdown", () => (focusedGroup = null));
  document.addEventListener("focusin", ({ target }) => {
    const hadGroup = focusedGroup !== null;
    focusedGroup = target instanceof HTMLElement ? target.closest(".stops") : null;
    if (focusedGroup && target instanceof HTMLElement) {
      places.set(focusedGroup, placeOf(target));
      makeStop(focusedGroup, target);
      if (target.matches(":focus-visible")) preview(target);
    } else if (hadGroup) {
      preview(null);
    }
  });
}

/** @param {Element} group @returns {HTMLElement[]} */
function membersOf(group) {
  return [.../** @type {NodeListOf<HTMLElement>} */ (group.querySelectorAll("[tabindex]"))];
}

/** @param {HTMLElement} member @returns {Point} */
function placeOf({ style }) {
  return { x: parseFloat(style.left), y: parseFloat(style.top) };
}

/** @param {Element} group @param {HTMLElement} stop @returns {void} */
function makeStop(group, stop) {
  for (const member of membersOf(group)) member.tabIndex = member === stop ? 0 : -1;
}

/** @param {HTMLElement[]} members @param {(place: Point) => number} effort @returns {HTMLElement | undefined} */
function easiest(members, effort) {
  const reachable = members.filter((member) => effort(placeOf(member)) < Infinity);
  return reachable.sort((a, b) => effort(placeOf(a)) - effort(placeOf(b)))[0];
}

/** A patch knows nothing of where the keyboard is. @returns {void} */
function keepStops() {
  for (const group of document.querySelectorAll(".stops")) {
    const last = places.get(group);
    if (!last) continue;
    const members = membersOf(group);
    const focused = members.find((member) => member === document.activeElement);
    const stop = focused ?? easiest(members, ({ x, y }) => Math.hypot(x - last.x, y - last.y));
    if (stop) makeStop(group, stop);
    if (group === focusedGroup && !focused && isFocusLost()) stop?.focus({ preventScroll: true });
  }
}

/** @returns {boolean} */
function isFocusLost() {
  return document.activeElement === null || document.activeElement === document.body;
}

/** @param {KeyboardEvent} event @returns {void} */
function onKey(event) {
  const { target: here, key } = event;
  const group = here instanceof HTMLElement ? here.closest(".stops") : null;
  if (!group || !(here instanceof HTMLElement) || event.altKey || event.ctrlKey || event.metaKey) return;
  const row = membersOf(here.parentElement ?? group);
  if (key === "Enter" || key === " ") {
    if (event.repeat) return event.preventDefault();
    if (here.dataset.target) press(here, event.shiftKey);
    else miss(here.closest("figure"));
  } else if (key === "Home" || key === "End") {
    row.at(key === "Home" ? 0 : -1)?.focus();
  } else if (key in WAYS) {
    (group.matches("[role=grid]") ? nextCell(here, group, WAYS[key]) : nextButton(here, group, WAYS[key]))?.focus();
  } else if (key !== "Escape" || !miss(here.closest("figure"))) {
    return;
  }
  event.preventDefault();
}

/** @param {HTMLElement} here @param {Element} grid @param {Point} way @returns {HTMLElement | undefined} */
function nextCell(here, grid, way) {
  const rows = [...grid.children].map(membersOf);
  const row = rows.findIndex((cells) => cells.includes(here));
  if (way.y === 0) return rows[row][rows[row].indexOf(here) + way.x];
  // Rows may differ in length, as a market's do.
  return easiest(rows[row + way.y] ?? [], ({ x }) => Math.abs(x - placeOf(here).x));
}

/**
 * The nearest that way. Past the last, it is the next in reading order, so that each can be reached.
 * @param {HTMLElement} here @param {Element} group @param {Point} way @returns {HTMLElement | undefined}
 */
function nextButton(here, group, way) {
  const members = membersOf(group);
  const from = placeOf(here);
  const nearest = easiest(members, ({ x, y }) => {
    const along = (x - from.x) * way.x + (y - from.y) * way.y;
    const aside = Math.abs((x - from.x) * way.y - (y - from.y) * way.x);
    return along > aside ? along + 2 * aside : Infinity;
  });
  return nearest ?? members[members.indexOf(here) + way.x + way.y];
}
