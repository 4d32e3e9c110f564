// Shows what only the page knows: that a text is too long, or that the browser wants a press of its own for something.

/** @type {HTMLElement | undefined} */
let shown;
/** @type {Element | null} */
let focusBefore = null;

/** @param {string} name @returns {string} As paint/aids.rs has it. */
export function promptWords(name) {
  return document.getElementById("prompt-words")?.dataset[name] ?? "";
}

/** @param {string} text @returns {boolean} Whether an event can hold it. */
export function fitsInEvent(text) {
  return new TextEncoder().encode(JSON.stringify(text)).length <= Number(promptWords("textBytes"));
}

/** @param {string} words @returns {void} */
export function complain(words) {
  if (shown?.firstChild?.textContent !== words) show(Object.assign(document.createElement("p"), { textContent: words }));
}

/** @param {string} label @param {() => void} action It runs within the press. @returns {void} */
export function offer(label, action) {
  const main = button(label, action);
  main.className = "Primary";
  show(main);
  main.focus();
}

/** @returns {void} */
export function closePrompt() {
  if (shown?.contains(document.activeElement) && focusBefore instanceof HTMLElement) focusBefore.focus();
  shown?.remove();
  shown = undefined;
}

/** @param {HTMLElement} content @returns {void} */
function show(content) {
  closePrompt();
  focusBefore = document.activeElement;
  shown = Object.assign(document.createElement("div"), { id: "prompt" });
  shown.setAttribute("role", "alert");
  shown.append(content, button(promptWords("close"), () => {}));
  document.body.append(shown);
}

/** @param {string} label @param {() => void} action @returns {HTMLButtonElement} */
function button(label, action) {
  const onclick = () => {
    action();
    closePrompt();
  };
  return Object.assign(document.createElement("button"), { textContent: label, onclick });
}
