// Passes presses and typing on, and shows in each field what the session holds.

import { send } from "./line.js";

let isComposing = false;

/** @returns {void} */
export function startControls() {
  document.addEventListener("click", ({ target }) => {
    if (!(target instanceof Element)) return;
    const id = target.closest("[data-press]")?.getAttribute("data-press");
    if (id) send({ press: id });
    if (target.closest("[data-dismiss]")) send("dismiss");
  });
  document.addEventListener("input", ({ target }) => {
    if (isField(target)) send({ type: [target.dataset.field, target.value] });
  });
  document.addEventListener("keydown", ({ target, key }) => {
    const submits = key === "Enter" && !isComposing && target instanceof HTMLInputElement;
    if (submits && isField(target)) send({ submit: target.dataset.field });
  });
  document.addEventListener("compositionstart", () => (isComposing = true));
  document.addEventListener("compositionend", () => (isComposing = false));
  document.addEventListener("painted", (event) => showValues(/** @type {CustomEvent} */ (event).detail.isLatest));
}

/** @param {unknown} element @returns {element is HTMLInputElement | HTMLTextAreaElement} */
function isField(element) {
  return element instanceof HTMLElement && "field" in element.dataset;
}

/** @param {boolean} isLatest Without, the session has yet to hear of some typing. @returns {void} */
function showValues(isLatest) {
  for (const field of document.querySelectorAll("input, textarea")) {
    if (isField(field)) {
      const isAhead = field === document.activeElement && (isComposing || !isLatest);
      if (!isAhead && field.value !== field.dataset.value) field.value = field.dataset.value ?? "";
    } else if (field instanceof HTMLInputElement && isLatest) {
      field.checked = field.hasAttribute("checked");
    }
  }
}
