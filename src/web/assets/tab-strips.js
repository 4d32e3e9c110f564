// Tabs that do not fit scroll sideways. This keeps the chosen one in view, and marks the sides that hide more.

/** The pixels that such a mark covers. */
const ARROW = 24;

/** The words of the tab that was last brought into view, and how wide the window was. @type {WeakMap<Element, string>} */
const shown = new WeakMap();
/** How far each strip was last scrolled. @type {WeakMap<Element, number>} */
const offsets = new WeakMap();

/** @returns {void} */
export function startTabStrips() {
  document.addEventListener("painted", fitAll);
  addEventListener("resize", fitAll);
  document.addEventListener("scroll", ({ target }) => target instanceof Element && target.matches(".tabs") && mark(target), true);
}

/** @returns {void} */
function fitAll() {
  for (const strip of document.querySelectorAll(".tabs")) {
    // Until a bar is folded again after a patch, its strip is wider, and so loses its place.
    const offset = offsets.get(strip) ?? 0;
    if (strip.matches(".folds > *") && strip.scrollLeft < offset) strip.scrollLeft = offset;
    const chosen = strip.querySelector('[aria-selected="true"]');
    const key = `${chosen?.textContent} ${innerWidth}`;
    if (chosen && shown.get(strip) !== key) {
      shown.set(strip, key);
      const tab = chosen.getBoundingClientRect();
      const room = strip.getBoundingClientRect();
      if (tab.left < room.left + ARROW || tab.right > room.right - ARROW) strip.scrollLeft += (tab.left + tab.right - room.left - room.right) / 2;
    }
    mark(strip);
  }
}

/** @param {Element} strip @returns {void} */
function mark(strip) {
  offsets.set(strip, strip.scrollLeft);
  strip.toggleAttribute("data-more-before", strip.scrollLeft > 2);
  strip.toggleAttribute("data-more-after", strip.scrollLeft + strip.clientWidth < strip.scrollWidth - 2);
}
