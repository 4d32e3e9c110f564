// Brings the page up to date. The document hears `painted` afterwards, with whether all events are answered.

import { carryOut } from "./commands.js";
import { morphChildren } from "./morph.js";

/** The HTML of each part on the page, by its key. @type {Map<string, string>} */
const parts = new Map();
/** The HTML that each element was last filled with. @type {WeakMap<Element, string>} */
const filledWith = new WeakMap();

/** @param {any} patch As `Patch` in patch.rs. @param {boolean} isLatest @returns {void} */
export function applyPatch(patch, isLatest) {
  document.title = patch.title;
  document.documentElement.lang = patch.language;
  document.documentElement.classList.toggle("dark", patch.is_dark);
  for (const [key, html] of Object.entries(patch.parts)) parts.set(key, html);
  const inUse = new Set();
  fillParts(document.body, inUse);
  for (const key of parts.keys()) if (!inUse.has(key)) parts.delete(key);
  document.dispatchEvent(new CustomEvent("painted", { detail: { isLatest } }));
  patch.commands.forEach(carryOut);
}

/** @param {Element} parent @param {Set<string>} inUse Gets the key of each part. @returns {void} */
function fillParts(parent, inUse) {
  for (const child of parent.children) {
    const key = child.getAttribute("data-part");
    if (key === null) {
      filledWith.delete(child);
    } else {
      inUse.add(key);
      fill(child, parts.get(key) ?? "");
    }
    fillParts(child, inUse);
  }
}

/** @param {Element} element @param {string} html @returns {void} */
function fill(element, html) {
  if (filledWith.get(element) === html) return;
  filledWith.set(element, html);
  // An element of the same kind, so that SVG is read as SVG.
  const wanted = /** @type {Element} */ (element.cloneNode(false));
  wanted.innerHTML = html;
  morphChildren(element, wanted);
}
