// Offers a button for what the browser allows only within a press, and reads the page's own words and limits.

/** @param {string} name @returns {string} As paint/aids.rs has it. */
export function promptWords(name) {
  return document.getElementById("prompt-words")?.dataset[name] ?? "";
}

/** @param {string} text @returns {boolean} Whether an event can hold it. */
export function fitsInEvent(text) {
  return new TextEncoder().encode(JSON.stringify(text)).length <= Number(promptWords("textBytes"));
}

/** @param {string} label @param {() => void} action It runs within the press. @returns {void} */
export function offer(label, action) {
  const focusBefore = document.activeElement;
  document.getElementById("prompt")?.remove();
  const main = Object.assign(document.createElement("button"), { className: "Primary", textContent: label, onclick: action });
  const close = Object.assign(document.createElement("button"), { className: "Plain", textContent: promptWords("close") });
  const prompt = Object.assign(document.createElement("div"), { id: "prompt" });
  prompt.append(main, close);
  prompt.addEventListener("click", () => {
    prompt.remove();
    if (focusBefore instanceof HTMLElement) focusBefore.focus();
  });
  document.body.append(prompt);
  main.focus();
}
