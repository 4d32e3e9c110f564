// Passes typing on, and shows in each field what the session holds, unless the session has yet to hear of newer text.

import { isField } from "./elements.js";
import { send } from "./line.js";
import { tell } from "./notices.js";
import { fitsInEvent, promptWords } from "./prompt.js";
import { awaitAnswer } from "./type-ahead.js";

/** What each field has held since all events were last answered, the newest last. @type {Map<string, string[]>} */
const unanswered = new Map();
/** Text that stays in its field, though no event can hold it. @type {Map<string, string>} */
const tooLong = new Map();
/** The field in which an input method is putting a word together. @type {EventTarget | null} */
let composing = null;

/** @returns {void} */
export function startFields() {
  document.addEventListener("input", ({ target }) => isField(target) && report(idOf(target), target.value));
  document.addEventListener("keydown", ({ target, key, isComposing, keyCode }) => {
    // Safari has ended the composition by the time it tells of the Enter that ends it.
    const submits = key === "Enter" && !isComposing && keyCode !== 229 && target instanceof HTMLInputElement;
    if (!submits || !isField(target) || tooLong.has(idOf(target))) return;
    send({ submit: idOf(target) });
    awaitAnswer();
  });
  document.addEventListener("compositionstart", ({ target }) => (composing = target));
  for (const name of ["compositionend", "focusout"]) document.addEventListener(name, () => (composing = null));
  document.addEventListener("painted", (event) => showValues(/** @type {CustomEvent} */ (event).detail.isLatest));
}

/** @param {HTMLElement} field @returns {string} */
function idOf(field) {
  return field.dataset.field ?? "";
}

/** @param {string} id @param {string} text @returns {void} */
function report(id, text) {
  if (!fitsInEvent(text)) {
    tooLong.set(id, text);
    tell(promptWords("typedTooMuch"));
    return;
  }
  if (tooLong.delete(id)) tell("");
  unanswered.set(id, [...(unanswered.get(id) ?? []), text]);
  send({ type: [id, text] });
}

/** @param {boolean} isLatest @returns {void} */
function showValues(isLatest) {
  const fields = [...document.querySelectorAll("[data-field]")].filter(isField);
  const ids = new Set(fields.map(idOf));
  const renamed = textOfRenamedField(ids);
  if (isLatest) unanswered.clear();
  if (renamed) report(...renamed);
  for (const id of tooLong.keys()) if (!ids.has(id)) tooLong.delete(id);
  for (const field of fields) {
    const value = tooLong.get(idOf(field)) ?? unanswered.get(idOf(field))?.at(-1) ?? field.dataset.value ?? "";
    if (field !== composing && field.value !== value) field.value = value;
  }
}

/**
 * A field's id changes with its name, and the session then takes no text that was sent under the old one.
 * @param {Set<string>} ids Of all fields on the page. @returns {[string, string] | undefined} What to send again.
 */
function textOfRenamedField(ids) {
  const field = document.activeElement;
  if (!isField(field) || !field.dataset.value) return undefined;
  for (const [id, texts] of unanswered) {
    if (ids.has(id) || !texts.includes(field.dataset.value)) continue;
    unanswered.delete(id);
    return [idOf(field), field.value];
  }
  return undefined;
}
