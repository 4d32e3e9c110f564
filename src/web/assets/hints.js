// Shows a hint when a mouse rests on its control, the keyboard reaches it, or a finger holds it or asks for it.

const DELAY = 450;
/** A finger that moves further is scrolling or dragging. */
const SLIP = 10;
const MARGIN = 8;
/** A button with only an icon has its name for a hint. */
const HINTED = "[data-hint], button.Tool[aria-label]:not(.explain)";

const bubble = document.createElement("p");
/** @type {Element | null} */
let owner = null;
let timer = 0;
/** Where a finger went down, while it is there. @type {PointerEvent | null} */
let finger = null;
let wasLongPress = false;
/** The page also moves the focus after a tap, which asks for no hint. */
let usesKeys = false;

/** @returns {void} */
export function startHints() {
  bubble.id = "hint";
  bubble.className = "bubble";
  bubble.setAttribute("role", "tooltip");
  document.addEventListener("pointerover", ({ target, pointerType, buttons }) => {
    if (pointerType === "mouse" && buttons === 0 && hintOf(target) !== owner) showSoon(hintOf(target));
  });
  // These listen first, since a drag may keep its events to itself.
  addEventListener("pointerdown", followDown, true);
  addEventListener("pointermove", followMove, true);
  addEventListener("pointerup", followUp, true);
  addEventListener("pointercancel", followUp, true);
  addEventListener("click", followClick, true);
  document.addEventListener("contextmenu", (event) => finger && owner && event.preventDefault());
  document.addEventListener("focusin", ({ target }) => {
    if (!(target instanceof Element) || !usesKeys) return;
    show(hintOf(target));
    if (owner && wordsOf(owner) !== target.getAttribute("aria-label")) target.setAttribute("aria-describedby", bubble.id);
  });
  document.addEventListener("focusout", ({ target }) => {
    if (target instanceof Element && target.getAttribute("aria-describedby") === bubble.id) target.removeAttribute("aria-describedby");
    if (!finger) show(null);
  });
  document.addEventListener("input", () => show(null));
  addEventListener("keydown", ({ key }) => {
    usesKeys = true;
    if (key === "Escape") show(null);
  }, true);
  document.addEventListener("scroll", place, true);
  addEventListener("resize", place);
  document.addEventListener("painted", () => {
    if (owner && (!owner.isConnected || owner.closest("[inert]") || (bubble.isConnected && wordsOf(owner) !== bubble.textContent))) show(null);
  });
}

/** @param {PointerEvent} down @returns {void} */
function followDown(down) {
  usesKeys = false;
  wasLongPress = false;
  finger = down.pointerType === "mouse" ? null : down;
  showSoon(finger ? hintOf(down.target) : null);
}

/** @param {PointerEvent} move @returns {void} */
function followMove({ clientX, clientY }) {
  if (finger && Math.hypot(clientX - finger.clientX, clientY - finger.clientY) > SLIP) show(null);
}

/** @returns {void} */
function followUp() {
  wasLongPress = finger !== null && bubble.isConnected;
  if (!wasLongPress) show(null);
  finger = null;
}

/** @param {MouseEvent} click @returns {void} */
function followClick(click) {
  // A finger that held a button has asked what it does, and has not pressed it.
  if (wasLongPress && click.detail > 0) click.stopPropagation();
  else if (click.target instanceof Element && click.target.closest(".explain, .term, input")) show(hintOf(click.target));
  wasLongPress = false;
}

/** @param {EventTarget | null} target @returns {Element | null} */
function hintOf(target) {
  return target instanceof Element ? (target.closest("[data-hint]") ?? target.closest(HINTED)) : null;
}

/** @param {Element} hinted @returns {string | null} */
function wordsOf(hinted) {
  return hinted.getAttribute("data-hint") ?? hinted.getAttribute("aria-label");
}

/** @param {Element | null} hinted @returns {void} */
function showSoon(hinted) {
  show(null);
  owner = hinted;
  if (hinted) timer = setTimeout(() => show(hinted), DELAY);
}

/** @param {Element | null} hinted With none, it hides the hint. @returns {void} */
function show(hinted) {
  clearTimeout(timer);
  owner = hinted;
  if (!hinted) return bubble.remove();
  bubble.textContent = wordsOf(hinted);
  document.body.append(bubble);
  place();
}

/** On the side that is asked for if there is room, and never under a finger. @returns {void} */
function place() {
  // A wrapper may have no box of its own.
  const anchor = owner?.matches(".hint") ? owner.firstElementChild : owner;
  if (!anchor || !bubble.isConnected) return;
  const control = anchor.getBoundingClientRect();
  const page = document.body.getBoundingClientRect();
  const { width, height } = bubble.getBoundingClientRect();
  const side = owner?.getAttribute("data-side");
  const above = control.top - height - MARGIN / 2;
  const below = control.bottom + MARGIN / 2;
  let left = (control.left + control.right - width) / 2;
  let top = below + height > page.bottom || ((finger || side === "Above") && above > page.top) ? above : below;
  if (side === "Beside" && control.right + width + 2 * MARGIN < page.right) {
    left = control.right + MARGIN;
    top = (control.top + control.bottom - height) / 2;
  }
  bubble.style.left = `${Math.max(MARGIN, Math.min(left, page.width - width - MARGIN))}px`;
  bubble.style.top = `${Math.max(0, Math.min(top - page.top, page.height - height))}px`;
}
