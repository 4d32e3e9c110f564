// Tabs that do not fit scroll sideways. This keeps the chosen one in view, and marks the sides that hide more.

/** The words of the tab that was last brought into view. @type {WeakMap<Element, string | null>} */
const shown = new WeakMap();

/** @returns {void} */
export function startTabStrips() {
  document.addEventListener("painted", fitAll);
  addEventListener("resize", fitAll);
  document.addEventListener("scroll", ({ target }) => target instanceof Element && target.matches(".tabs") && mark(target), true);
}

/** @returns {void} */
function fitAll() {
  for (const strip of document.querySelectorAll(".tabs")) {
    const chosen = strip.querySelector('[aria-selected="true"]');
    if (chosen && shown.get(strip) !== chosen.textContent) {
      shown.set(strip, chosen.textContent);
      const tab = chosen.getBoundingClientRect();
      const room = strip.getBoundingClientRect();
      if (tab.left < room.left || tab.right > room.right) strip.scrollLeft += (tab.left + tab.right - room.left - room.right) / 2;
    }
    mark(strip);
  }
}

/** @param {Element} strip @returns {void} */
function mark(strip) {
  strip.toggleAttribute("data-more-before", strip.scrollLeft > 2);
  strip.toggleAttribute("data-more-after", strip.scrollLeft + strip.clientWidth < strip.scrollWidth - 2);
}
