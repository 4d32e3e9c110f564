// Puts a bar's folding groups behind its "More tools" button, but only as many as it has no room for.

/** The groups that are folded in each bar, and the width and words that this was measured for.
 * @type {WeakMap<Element, {key: string, away: number[]}>} */
let measured = new WeakMap();
/** @type {Element | null} */
let openBar = null;

/** @returns {void} */
export function startFolds() {
  document.addEventListener("painted", fitAll);
  addEventListener("resize", fitAll);
  document.fonts.addEventListener("loadingdone", () => {
    measured = new WeakMap();
    dispatchEvent(new Event("resize"));
  });
  document.addEventListener("click", ({ target }) => {
    const bar = target instanceof Element ? (target.closest(".unfold")?.parentElement ?? null) : null;
    if (bar || openBar) setOpen(bar === openBar ? null : bar);
  });
  document.addEventListener("keydown", ({ key }) => {
    if (key === "Escape" && openBar) setOpen(null);
  });
}

/** @param {Element | null} bar @returns {void} */
function setOpen(bar) {
  const before = openBar;
  const hidesFocus = before?.contains(document.activeElement) && document.activeElement?.closest("[data-away]");
  openBar = bar;
  fitAll();
  if (hidesFocus) /** @type {HTMLElement | null | undefined} */ (before?.querySelector(".unfold"))?.focus();
}

/** @returns {void} */
function fitAll() {
  for (const bar of document.querySelectorAll(".folds")) if (bar instanceof HTMLElement) fit(bar);
}

/** A patch takes off what this sets, so it is set again after each. @param {HTMLElement} bar @returns {void} */
function fit(bar) {
  const groups = [...bar.querySelectorAll(":scope > [data-fold]")];
  groups.sort((a, b) => Number(a.getAttribute("data-fold")) - Number(b.getAttribute("data-fold")));
  const key = `${bar.offsetWidth} ${bar.querySelectorAll("button").length} ${bar.textContent}`;
  const known = measured.get(bar);
  const away = known?.key === key ? known.away : measure(bar, groups);
  measured.set(bar, { key, away });
  fold(bar, groups, away);
  bar.style.marginBottom = "";
  const isOpen = bar === openBar && away.length > 0;
  bar.querySelector(".unfold")?.setAttribute("aria-expanded", String(isOpen));
  if (!isOpen) return;
  const shutHeight = bar.offsetHeight;
  bar.dataset.folded = "open";
  bar.style.marginBottom = `${shutHeight - bar.offsetHeight}px`;
}

/** @param {HTMLElement} bar @param {Element[]} groups @returns {number[]} The fewest that leave it as low as it can be. */
function measure(bar, groups) {
  const all = [...groups.keys()];
  fold(bar, groups, all);
  // Less than a line more is only a taller control.
  const allowed = bar.offsetHeight + 16;
  for (let count = 0; count < all.length; count += 1) {
    fold(bar, groups, all.slice(0, count));
    if (bar.offsetHeight <= allowed) return all.slice(0, count);
  }
  return all;
}

/** @param {HTMLElement} bar @param {Element[]} groups @param {number[]} away @returns {void} */
function fold(bar, groups, away) {
  groups.forEach((group, index) => group.toggleAttribute("data-away", away.includes(index)));
  if (away.length > 0) bar.dataset.folded = "shut";
  else delete bar.dataset.folded;
}
