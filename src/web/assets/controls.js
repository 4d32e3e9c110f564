// Passes presses on, and lets the arrows move among tabs and choices.

import { send } from "./line.js";
import { awaitAnswer } from "./type-ahead.js";

const DOUBLE_TAP_MILLISECONDS = 500;
const PRESSABLE = "[data-press], [data-dismiss]";

/** @type {{id: string, element: Element, time: number, x: number, y: number} | undefined} */
let lastPress;
/** What the pointer went down on. @type {{id: string, element: Element} | undefined} */
let down;

/** @returns {void} */
export function startControls() {
  document.addEventListener("pointerdown", ({ target }) => {
    const element = target instanceof Element ? target.closest(PRESSABLE) : null;
    down = element ? { id: idOf(element), element } : undefined;
  });
  document.addEventListener("keydown", () => (down = undefined));
  document.addEventListener("click", press);
  document.addEventListener("keydown", moveAmongOptions);
  document.addEventListener("painted", (event) => {
    if (!(/** @type {CustomEvent} */ (event).detail.isLatest)) return;
    for (const box of document.querySelectorAll("input")) if (box.dataset.press) box.checked = box.hasAttribute("checked");
  });
}

/** @param {Element} element @returns {string} Empty for what closes a dialog. */
function idOf(element) {
  return element.getAttribute("data-press") ?? "";
}

/** @param {MouseEvent} event @returns {void} */
function press(event) {
  const element = event.target instanceof Element ? event.target.closest(PRESSABLE) : null;
  if (!element) return;
  const id = idOf(element);
  const hasChangedUnderFinger = down?.element === element && down.id !== id;
  down = undefined;
  if (hasChangedUnderFinger || isSecondTapOnSuccessor(element, event)) {
    event.preventDefault();
    return;
  }
  lastPress = { id, element, time: event.timeStamp, x: event.clientX, y: event.clientY };
  send(id ? { press: id } : "dismiss");
  awaitAnswer();
}

/**
 * Whether the first tap of two has put another control in its place. Taps on one and the same control all count.
 * @param {Element} element @param {MouseEvent} event @returns {boolean}
 */
function isSecondTapOnSuccessor(element, event) {
  if (!lastPress || lastPress.id === idOf(element) || event.timeStamp - lastPress.time > DOUBLE_TAP_MILLISECONDS) return false;
  const isByKey = event.detail === 0;
  return isByKey ? element === lastPress.element : element.contains(document.elementFromPoint(lastPress.x, lastPress.y));
}

/** They are one stop for Tab. Enter or the space bar chooses. @param {KeyboardEvent} event @returns {void} */
function moveAmongOptions(event) {
  const { target, key } = event;
  if (!(target instanceof HTMLButtonElement) || event.altKey || event.ctrlKey || event.metaKey) return;
  // A key that is held would press whatever takes this button's place.
  if (key === "Enter" && event.repeat && lastPress?.id !== idOf(target)) event.preventDefault();
  const options = [...(target.closest(".tabs, .choices")?.querySelectorAll("button") ?? [])];
  const place = options.indexOf(target);
  const wanted = { ArrowLeft: place - 1, ArrowUp: place - 1, ArrowRight: place + 1, ArrowDown: place + 1, Home: 0, End: -1 }[key];
  if (place < 0 || wanted === undefined) return;
  event.preventDefault();
  options.at(wanted % options.length)?.focus();
}
