// Passes on the keys that neither a control nor the browser needs. What they mean is the session's business.

import { hasSelectedText } from "./clipboard.js";
import { isField } from "./elements.js";
import { send } from "./line.js";
import { awaitAnswer } from "./type-ahead.js";

/** @returns {void} */
export function startKeys() {
  // On the window, so that all listeners on the document have had their turn.
  addEventListener("keydown", (event) => {
    const { target, key, code, shiftKey: shift } = event;
    if (event.defaultPrevented || event.isComposing || event.altKey || !(target instanceof Element)) return;
    const command = event.ctrlKey || event.metaKey;
    const isOurs = command ? isOurChord(event, target) : isOurKey(key, target);
    if (!isOurs) return;
    send({ key: { key, code, shift, command } });
    // Elsewhere the browser may scroll as well.
    if (command || key === "F1" || target.closest("figure")) event.preventDefault();
    if (/^(\p{L}|Enter|F2)$/u.test(key)) awaitAnswer();
  });
}

/** With Ctrl, or Cmd. The browser keeps those for its tabs, windows and zoom. @param {KeyboardEvent} event @param {Element} target @returns {boolean} */
function isOurChord({ key, code, shiftKey }, target) {
  const isOtherScript = /^\P{ASCII}$/u.test(key);
  const letter = (isOtherScript ? code.replace("Key", "") : key).toLowerCase();
  if (letter === "s") return true;
  if (shiftKey && letter !== "z") return false;
  if (letter === "o") return true;
  if (isField(target)) return false;
  if (letter === "z" || letter === "y") return true;
  if (letter === "c" || letter === "x") return target.closest(".canvas") !== null || !hasSelectedText();
  return target.closest(".canvas") !== null && (["a", "d", "g"].includes(letter) || key.startsWith("Arrow"));
}

/** @param {string} key @param {Element} target @returns {boolean} */
function isOurKey(key, target) {
  if (["Escape", "F1", "F2"].includes(key)) return true;
  if (isField(target)) return false;
  if (key === "Enter" || key === " ") return !target.closest("a, button, input, [role=gridcell]");
  if (key === "Delete" || key === "Backspace") return true;
  const isInPicture = target.closest("figure") !== null;
  if (/^(Arrow|Page)/.test(key)) return isInPicture || !canScroll(target);
  // WCAG 2.1.4: a word that is dictated or typed by mistake must not set off commands from just anywhere.
  return key.length === 1 && isInPicture;
}

/** @param {Element} target @returns {boolean} */
function canScroll(target) {
  const scroll = target.closest(".scroll");
  return scroll !== null && scroll.scrollHeight > scroll.clientHeight;
}
