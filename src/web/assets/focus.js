// Keeps the focus somewhere useful: in an open dialog, back at its button afterwards, and near a control that has gone.

import { controlsIn, isField, isInView, isTabStop, selectorOf } from "./elements.js";

/**
 * Where the focus was.
 * @typedef {object} Place
 * @property {HTMLElement} element
 * @property {string | undefined} selector
 * @property {string[]} earlier Selectors for the controls before it, from the nearest on.
 * @property {[number | null, number | null] | undefined} caret
 */
/** @typedef {{place: Place | undefined, dialog: string | null | undefined}} Noted */

/** Where it was when the dialog opened. @type {Place | undefined} */
let opener;
/** What the user last worked with. */
let device = "keyboard";

/** @returns {void} */
export function startFocus() {
  addEventListener("keydown", () => (device = "keyboard"), true);
  addEventListener("pointerdown", ({ pointerType }) => (device = pointerType), true);
  addEventListener("keydown", keepTabInDialog);
  document.addEventListener("focusout", ({ target }) => {
    const hasLeft = target instanceof HTMLButtonElement && target !== document.activeElement;
    if (hasLeft && target.matches('[data-press][aria-disabled="true"]')) {
      target.disabled = true;
      target.removeAttribute("aria-disabled");
    }
  });
  document.addEventListener("click", (event) => {
    if (!(event.target instanceof Element && event.target.closest(".skip-link"))) return;
    // The address holds the key, and must stay as it is.
    event.preventDefault();
    skipToMain();
  });
}

/** @returns {HTMLElement | null} */
function openDialog() {
  return document.querySelector("#dialog dialog");
}

/** Before a patch. @returns {Noted} */
export function noteFocus() {
  const dialog = openDialog()?.getAttribute("aria-label");
  const element = document.activeElement;
  if (!(element instanceof HTMLElement) || element === document.body) return { place: undefined, dialog };
  const isEarlier = (/** @type {Element} */ other) => element.compareDocumentPosition(other) & Node.DOCUMENT_POSITION_PRECEDING;
  const earlier = controlsIn(element.closest("dialog") ?? document).filter(isEarlier).reverse();
  /** @type {Place["caret"]} */
  const caret = isField(element) ? [element.selectionStart, element.selectionEnd] : undefined;
  return { place: { element, selector: selectorOf(element), earlier: earlier.flatMap((other) => selectorOf(other) ?? []), caret }, dialog };
}

/** After a patch. @param {Noted} noted @returns {void} */
export function restoreFocus({ place, dialog: titleBefore }) {
  const dialog = openDialog();
  if (dialog && titleBefore === undefined) opener = place;
  if (dialog && dialog.getAttribute("aria-label") !== titleBefore) {
    // So that its title is read out, and Enter agrees to nothing unread.
    if (!(isField(document.activeElement) && dialog.contains(document.activeElement))) focusOn(dialog);
  } else if (!dialog && titleBefore !== undefined) {
    if (opener) returnTo(opener, document.body);
    else skipToMain();
  } else if (place) {
    returnTo(place, dialog ?? document.body);
  }
}

/** @param {Place} place @param {HTMLElement} within @returns {void} */
function returnTo({ element, selector, earlier, caret }, within) {
  const isSame = element.isConnected && selectorOf(element) === selector;
  const same = isSame ? element : selector && within.querySelector(selector);
  if (same === document.activeElement) return;
  if (same instanceof HTMLElement && !same.matches(":disabled") && isInView(same)) {
    same.focus({ preventScroll: true });
    if (isField(same) && caret) same.setSelectionRange(...caret);
    return;
  }
  const successor = inPlaceOf(earlier, within);
  if (successor === document.activeElement) return;
  // A field would bring up a tablet's keyboard, and a button would take the space bar from someone who uses a mouse.
  const suits = device === "keyboard" || (device !== "mouse" && !isField(successor));
  focusOn((suits ? successor : successor?.parentElement) ?? openDialog() ?? document.querySelector("main"), false);
}

/** @param {string[]} earlier @param {HTMLElement} within @returns {HTMLElement | undefined} The control that now follows them. */
function inPlaceOf(earlier, within) {
  const controls = controlsIn(within).filter((control) => !control.matches(".skip-link, [data-dismiss]"));
  const places = new Map(controls.map((control, place) => [selectorOf(control), place]));
  const nearest = earlier.find((selector) => places.has(selector));
  const start = nearest ? (places.get(nearest) ?? 0) + 1 : 0;
  return [...controls.slice(start), ...controls.slice(0, start).reverse()].find((control) => isTabStop(control) && isInView(control));
}

/** Also on what is no control. @param {HTMLElement | null | undefined} element @param {boolean} scrolls @returns {void} */
function focusOn(element, scrolls = true) {
  if (!element || element.closest("[inert]")) return;
  // A folded panel opens.
  element.dispatchEvent(new Event("reveal", { bubbles: true }));
  if (!element.matches("a, button, input, textarea, [tabindex]")) element.tabIndex = -1;
  element.focus({ preventScroll: !scrolls && device !== "keyboard" });
}

/** @param {any} wanted As `Focus` in the studio's reply.rs. @returns {void} */
export function moveFocus(wanted) {
  if (wanted === "next" || wanted === "previous") {
    step(wanted === "previous");
  } else if (wanted === "clear") {
    // The keys then belong to the canvas, as they do in the window.
    focusOn(/** @type {HTMLElement | null} */ (document.querySelector(".canvas")), false);
  } else if (wanted.field) {
    const field = document.getElementById(wanted.field);
    focusOn(field);
    if (isField(field)) field.select();
  } else {
    const group = document.getElementById(wanted.group);
    if (group) focusOn(firstFrom(group));
  }
}

/** @param {Element} group @returns {HTMLElement | undefined} The first control in or after it. */
function firstFrom(group) {
  const follows = (/** @type {Element} */ control) => group.compareDocumentPosition(control) & Node.DOCUMENT_POSITION_FOLLOWING;
  return controlsIn(document).find((control) => follows(control) && isTabStop(control));
}

/** Past the bars and the first panel. @returns {void} */
function skipToMain() {
  const main = document.querySelector(".middle") ?? document.querySelector("main");
  if (!(main instanceof HTMLElement)) return;
  const controls = controlsIn(main).filter((control) => isTabStop(control) && isInView(control));
  focusOn(controls.find((control) => !control.closest(".bar") && (device === "keyboard" || !isField(control))) ?? main, false);
}

/** @returns {HTMLElement[]} With a dialog, its own and the toast's. */
function tabStops() {
  return controlsIn(document).filter((control) => isTabStop(control) && isInView(control));
}

/** From the last to the first, and back. @param {boolean} backwards @returns {void} */
function step(backwards) {
  const stops = tabStops();
  focusOn(neighbour(stops, backwards) ?? stops.at(backwards ? -1 : 0));
}

/** @param {HTMLElement[]} stops @param {boolean} backwards @returns {HTMLElement | undefined} That of the focus. */
function neighbour(stops, backwards) {
  const side = backwards ? Node.DOCUMENT_POSITION_PRECEDING : Node.DOCUMENT_POSITION_FOLLOWING;
  const beyond = stops.filter((stop) => (document.activeElement?.compareDocumentPosition(stop) ?? 0) & side);
  return beyond.at(backwards ? -1 : 0);
}

/** @param {KeyboardEvent} event @returns {void} */
function keepTabInDialog(event) {
  if (event.key !== "Tab" || event.ctrlKey || event.altKey || event.metaKey || !openDialog()) return;
  event.preventDefault();
  step(event.shiftKey);
}
