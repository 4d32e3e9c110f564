// A press may open a field, or empty one. What is typed before its answer has come waits here, so that it goes to the right place.

import { isField } from "./elements.js";

/** Longer than a slow answer takes. With no line, the keys must not seem dead. */
const PATIENCE_MILLISECONDS = 2000;

/** @type {KeyboardEvent[]} */
const held = [];
/** Set while an answer is awaited. @type {number | undefined} */
let timer;

/** @returns {void} */
export function startTypeAhead() {
  addEventListener("keydown", hold, true);
  for (const name of ["pointerdown", "compositionstart"]) addEventListener(name, releaseKeys, true);
}

/** @returns {void} */
export function awaitAnswer() {
  clearTimeout(timer);
  timer = setTimeout(releaseKeys, PATIENCE_MILLISECONDS);
}

/** @param {KeyboardEvent} event @returns {void} */
function hold(event) {
  if (timer === undefined || ["Shift", "AltGraph", "CapsLock"].includes(event.key)) return;
  const isPlain = !event.ctrlKey && !event.metaKey && !event.isComposing;
  const isCharacter = event.key.length === 1 && event.key !== " ";
  // By themselves, these press the button that has the focus.
  const goesOn = held.length > 0 && [" ", "Enter", "Backspace"].includes(event.key);
  if (isPlain && (isCharacter || goesOn)) {
    held.push(event);
    event.preventDefault();
    event.stopImmediatePropagation();
  } else if (held.length > 0) {
    releaseKeys();
  }
}

/** @returns {void} */
export function releaseKeys() {
  clearTimeout(timer);
  timer = undefined;
  for (const event of held.splice(0)) {
    const target = document.activeElement;
    if (timer !== undefined) held.push(event);
    else if (isField(target) && event.key !== "Enter") type(target, event.key);
    else target?.dispatchEvent(new KeyboardEvent("keydown", event));
  }
}

/** @param {import("./elements.js").Field} field @param {string} key @returns {void} */
function type(field, key) {
  // A slider takes no text.
  if (field.type === "range") return;
  const start = field.selectionStart ?? 0;
  const end = field.selectionEnd ?? 0;
  if (key === "Backspace") field.setRangeText("", start === end ? Math.max(start - 1, 0) : start, end, "end");
  else field.setRangeText(key, start, end, "end");
  field.dispatchEvent(new Event("input", { bubbles: true }));
}
