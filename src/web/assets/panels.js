// Switches the sheet that holds a split's panels on a narrow screen. Its state is on the root, where no patch reaches it.

const SIZES = ["shut", "half", "full"];
const phone = matchMedia("(max-width: 639px)");

/** @typedef {{side: string, size: string}} Sheet */

/** As the user left it on each screen, by the name of the screen's first panel. @type {Map<string, Sheet>} */
const sheets = new Map();
/** The panels' names at the last patch. @type {string[]} */
let names = [];

/** @returns {void} */
export function startPanels() {
  document.addEventListener("painted", followPatch);
  addEventListener("resize", show);
  document.addEventListener("reveal", ({ target }) => target instanceof Element && reveal(target));
  document.addEventListener("click", ({ target }) => {
    const button = target instanceof Element ? target.closest(".switch > button") : null;
    if (button instanceof HTMLElement) press(button);
    if (target instanceof Element && target.closest('[data-sheet-size="tabs"] .panel .tabs')) open(current().side);
  });
}

/** Brings an element into view if the sheet hides it. @param {Element} element @returns {void} */
function reveal(element) {
  const side = element.closest(".panel")?.getAttribute("data-side");
  if (side && switchButtons().some((button) => button.dataset.shows === side)) {
    open(side);
    // A panel of one line leaves some things out.
    if (element.getClientRects().length === 0) change({ side, size: "full" });
  }
  if (element.closest(".middle") && current().size === "full") change({ ...current(), size: "half" });
}

/** @returns {void} */
function followPatch() {
  const before = names;
  names = [...document.querySelectorAll(".panel")].map((panel) => panel.getAttribute("aria-label") ?? "");
  // A press elsewhere has put something new into the second panel, which is meant to be seen.
  if (names.length === 2 && names[0] === before[0] && names[1] !== before[1]) open("after");
  else show();
}

/** @param {HTMLElement} button @returns {void} */
function press({ dataset: { shows, resizes } }) {
  const { side, size } = current();
  if (!shows) change({ side, size: SIZES[SIZES.indexOf(size) + Number(resizes)] ?? size });
  else if (shows === side && size !== "shut") change({ side, size: "shut" });
  else open(shows);
}

/** @param {string} side @returns {void} */
function open(side) {
  change({ side, size: current().size === "full" ? "full" : "half" });
}

/** @param {Sheet} sheet @returns {void} */
function change(sheet) {
  sheets.set(names[0], sheet);
  // Pictures have another size now.
  dispatchEvent(new Event("resize"));
}

/** Those for the panels that are in the sheet at this size. @returns {HTMLElement[]} */
function switchButtons() {
  const buttons = /** @type {HTMLElement[]} */ ([...document.querySelectorAll("[data-shows]")]);
  return buttons.filter((button) => button.offsetParent !== null);
}

/** @returns {Sheet} */
function current() {
  const startsShut = phone.matches && document.querySelector(".starts-shut") !== null;
  const { side, size } = sheets.get(names[0]) ?? { side: "", size: startsShut ? "shut" : "half" };
  const sides = switchButtons().map((button) => button.dataset.shows ?? "");
  return { side: sides.includes(side) ? side : (sides[0] ?? ""), size };
}

/** @returns {void} */
function show() {
  const root = document.documentElement;
  const sheet = current();
  const isTypingInSheet = root.classList.contains("has-keyboard") && document.activeElement?.closest(`.panel[data-side="${sheet.side}"]`);
  let size = isTypingInSheet ? "full" : sheet.size;
  // A panel's own tabs stay in view while it is shut.
  if (size === "shut" && document.querySelector(`.panel[data-side="${sheet.side}"] > * > .tabs`)) size = "tabs";
  const side = size === "shut" ? "" : sheet.side;
  root.dataset.sheet = side;
  root.dataset.sheetSize = size;
  for (const button of switchButtons()) button.setAttribute("aria-expanded", String(button.dataset.shows === side && size !== "tabs"));
}
