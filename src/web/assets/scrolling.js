// A patch reuses elements, and with them how far they are scrolled. Those that now show something else go back to the top.
// Dialogs and panels are marked while they have more below.

const MARKED = "dialog > .content, dialog .scroll, .panel, .panel .scroll";
/** Fewer hidden pixels than this are only a margin. */
const MARGIN = 8;

/** @type {Set<Element>} */
const scrolled = new Set();

/** @returns {void} */
export function startScrolling() {
  document.addEventListener("scroll", ({ target }) => target instanceof Element && scrolled.add(target), true);
  document.addEventListener("scroll", ({ target }) => target instanceof Element && target.matches(MARKED) && mark(target), true);
  document.addEventListener("painted", markAll);
  addEventListener("resize", markAll);
}

/** @returns {void} */
function markAll() {
  for (const element of document.querySelectorAll(MARKED)) mark(element);
}

/** @param {Element} element @returns {void} */
function mark(element) {
  element.toggleAttribute("data-more-below", element.scrollHeight - element.scrollTop - element.clientHeight > MARGIN);
}

/** @returns {Map<Element, string[]>} The texts in each element that is scrolled. */
export function noteScrolling() {
  for (const element of scrolled) if (element.scrollTop === 0 && element.scrollLeft === 0) scrolled.delete(element);
  return new Map([...scrolled].map((element) => [element, textsIn(element)]));
}

/** @param {Map<Element, string[]>} before @returns {void} */
export function resetScrolling(before) {
  for (const [element, texts] of before) if (!isSameContent(texts, textsIn(element))) element.scrollTo(0, 0);
}

/** It begins alike, or most of its text is still there. @param {string[]} before @param {string[]} after @returns {boolean} */
function isSameContent(before, after) {
  if (before[0] === after[0]) return true;
  const remaining = new Set(after);
  return 2 * before.filter((text) => remaining.has(text)).join("").length > before.join("").length;
}

/** @param {Element} element @returns {string[]} */
function textsIn(element) {
  const texts = [];
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) texts.push(walker.currentNode.nodeValue ?? "");
  return texts;
}
