// Has a screen reader say each notice and announcement once, when it is new.

/** A new screen may bring many. The rest can be read in place. */
const MOST_AT_ONCE = 4;
const KEPT_MILLISECONDS = 10000;

/** A region that comes with its text is not read out, so this one is always there. */
const region = document.createElement("div");
/** Those of the last patch. @type {Set<string> | undefined} */
let known;

/** @returns {void} */
export function startAnnouncing() {
  region.id = "announcer";
  region.setAttribute("aria-live", "polite");
  document.body.append(region);
}

/** @returns {void} */
export function announceNews() {
  // The toast is a live region itself.
  const marked = [...document.querySelectorAll("[data-announce]")].filter((element) => !element.closest("#toast"));
  const news = new Set(marked.filter((element) => known && !known.has(wordsOf(element))).map(wordsOf));
  known = new Set(marked.map(wordsOf));
  for (const words of [...news].slice(0, MOST_AT_ONCE)) {
    const line = region.appendChild(document.createElement("p"));
    line.textContent = words;
    setTimeout(() => line.remove(), KEPT_MILLISECONDS);
  }
}

/** @param {Element} element @returns {string} Without those of its buttons. */
function wordsOf(element) {
  const paragraphs = element.matches("p") ? [element] : [...element.querySelectorAll("p, h1, h2")];
  return element.getAttribute("data-announce") || paragraphs.map((paragraph) => paragraph.textContent).join(" ");
}
