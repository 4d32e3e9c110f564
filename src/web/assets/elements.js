// Tells what kind of control an element is.

const ID_ATTRIBUTES = ["data-cell", "data-field", "data-press", "data-target", "data-picture"];
const CONTROLS = 'a[href], button, input, textarea, [tabindex="0"]';

/** @typedef {HTMLInputElement | HTMLTextAreaElement} Field */

/** @param {unknown} element @returns {element is Field} */
export function isField(element) {
  return element instanceof HTMLElement && "field" in element.dataset;
}

/** @param {Element | null} element @returns {string | undefined} What finds the same control after a patch. */
export function selectorOf(element) {
  const attribute = ID_ATTRIBUTES.find((name) => element?.hasAttribute(name));
  return attribute && `[${attribute}="${element?.getAttribute(attribute)}"]`;
}

/** @param {ParentNode} parent @returns {HTMLElement[]} In reading order, whether they are in view or not. */
export function controlsIn(parent) {
  return /** @type {HTMLElement[]} */ ([...parent.querySelectorAll(CONTROLS)]);
}

/** @param {HTMLElement} element @returns {boolean} Whether Tab would stop at it, if it is in view. */
export function isTabStop(element) {
  return element.tabIndex >= 0 && !element.matches(":disabled") && !element.closest("[inert]");
}

/** @param {Element} element @returns {boolean} */
export function isInView(element) {
  return element.getClientRects().length > 0 && getComputedStyle(element).visibility === "visible";
}
