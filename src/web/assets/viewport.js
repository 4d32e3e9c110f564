// Keeps the page, and the field being typed into, clear of the on-screen keyboard, which shrinks only the visual viewport.

/** A browser's own bars take less. */
const LOWEST_KEYBOARD = 120;

/** @returns {void} */
export function startViewport() {
  visualViewport?.addEventListener("resize", fit);
  visualViewport?.addEventListener("scroll", fit);
  document.addEventListener("focusin", () => requestAnimationFrame(fit));
}

/** @returns {void} */
function fit() {
  if (!visualViewport) return;
  const root = document.documentElement;
  const { height, offsetTop, scale } = visualViewport;
  // A page that is pinched larger keeps its layout, and the browser pans it to the field.
  const hasKeyboard = scale < 1.05 && root.clientHeight - height > LOWEST_KEYBOARD;
  const hasChanged = hasKeyboard !== root.classList.contains("has-keyboard");
  root.classList.toggle("has-keyboard", hasKeyboard);
  root.style.setProperty("--free-height", hasKeyboard ? `${height}px` : "");
  root.style.setProperty("--free-top", hasKeyboard ? `${offsetTop}px` : "");
  if (hasChanged) dispatchEvent(new Event("resize"));
  const field = document.activeElement;
  if (hasKeyboard && field?.matches("input, textarea")) field.scrollIntoView({ block: "nearest" });
}
