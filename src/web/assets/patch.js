// Brings the page up to date. The document hears `painted` afterwards, with whether all events are answered.

import { announceNews } from "./announce.js";
import { carryOut } from "./commands.js";
import { selectorOf } from "./elements.js";
import { noteFocus, restoreFocus } from "./focus.js";
import { morphChildren } from "./morph.js";
import { noteScrolling, resetScrolling } from "./scrolling.js";
import { releaseKeys } from "./type-ahead.js";

/** The HTML of each part on the page, by its key. @type {Map<string, string>} */
const parts = new Map();
/** The HTML that each element was last filled with. @type {WeakMap<Element, string>} */
const filledWith = new WeakMap();

/** @param {any} patch As `Patch` in patch.rs. @param {boolean} isLatest @returns {void} */
export function applyPatch(patch, isLatest) {
  document.title = patch.title;
  document.documentElement.lang = patch.language;
  document.documentElement.classList.toggle("dark", patch.is_dark);
  const focus = noteFocus();
  const scrolling = noteScrolling();
  for (const [key, html] of Object.entries(patch.parts)) parts.set(key, html);
  const inUse = new Set();
  fillParts(document.body, inUse, wayToFocus());
  for (const key of parts.keys()) if (!inUse.has(key)) parts.delete(key);
  resetScrolling(scrolling);
  document.dispatchEvent(new CustomEvent("painted", { detail: { isLatest } }));
  restoreFocus(focus);
  patch.commands.forEach(carryOut);
  announceNews();
  if (isLatest) releaseKeys();
}

/** @returns {string | undefined} A selector for the control that has the focus, and for each part that is to hold it. */
function wayToFocus() {
  const control = selectorOf(document.activeElement);
  if (!control) return undefined;
  const selectors = new Set([control]);
  // The loop also visits those that it adds.
  for (const selector of selectors) {
    const attribute = selector.slice(1, -1);
    for (const [key, html] of parts) if (html.includes(attribute)) selectors.add(`[data-part="${key}"]`);
  }
  return [...selectors].join();
}

/**
 * @param {Element} parent @param {Set<string>} inUse Gets the key of each part.
 * @param {string | undefined} focus @returns {void}
 */
function fillParts(parent, inUse, focus) {
  for (const child of parent.children) {
    const key = child.getAttribute("data-part");
    if (key === null) {
      filledWith.delete(child);
    } else {
      inUse.add(key);
      fill(child, parts.get(key) ?? "", focus);
    }
    fillParts(child, inUse, focus);
  }
}

/** @param {Element} element @param {string} html @param {string | undefined} focus @returns {void} */
function fill(element, html, focus) {
  if (filledWith.get(element) === html) return;
  filledWith.set(element, html);
  // An element of the same kind, so that SVG is read as SVG.
  const wanted = /** @type {Element} */ (element.cloneNode(false));
  wanted.innerHTML = html;
  morphChildren(element, wanted, focus);
}
