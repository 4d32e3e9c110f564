// What the page says of its connection. It lies outside the parts, since no session can paint it.

/** A shorter break is bridged without a word. In milliseconds. */
const GRACE = 1200;
const READING_TIME = 10000;
/** All that reaches the session, apart from what the browser's own keys do. */
const INPUT = ["pointerdown", "click", "dblclick", "contextmenu", "keydown", "beforeinput", "paste", "cut", "drop"];

const lost = add("lost");
const told = add("told");
let lostWords = "";
let lostTimer = 0;
let toldTimer = 0;

// Not `inert`, which would take the focus away and close the on-screen keyboard.
for (const kind of INPUT) addEventListener(kind, holdBack, { capture: true });

/** @param {string} id @returns {HTMLElement} */
function add(id) {
  const element = Object.assign(document.createElement("div"), { id });
  element.setAttribute("role", "alert");
  return document.body.appendChild(element);
}

/** @param {HTMLElement} element @param {string} words @returns {void} */
function fill(element, words) {
  if (element.textContent === words) return;
  element.replaceChildren(...(words ? [Object.assign(document.createElement("p"), { textContent: words })] : []));
}

/** @param {Event} event @returns {void} */
function holdBack(event) {
  if (!lost.hasChildNodes()) return;
  event.stopImmediatePropagation();
  if (event.type !== "keydown") event.preventDefault();
}

/** Soon after, the page shows the words and takes no input. @param {string} words @returns {void} */
export function showLost(words) {
  lostWords = words;
  if (lost.hasChildNodes()) fill(lost, words);
  lostTimer ||= setTimeout(() => fill(lost, lostWords), GRACE);
}

/** @returns {void} */
export function showConnected() {
  clearTimeout(lostTimer);
  lostTimer = 0;
  fill(lost, "");
}

/** @param {string} words @returns {void} */
export function tell(words) {
  fill(told, words);
  clearTimeout(toldTimer);
  toldTimer = setTimeout(() => fill(told, ""), READING_TIME);
}
