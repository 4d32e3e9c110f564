// What a tab remembers of itself in the browser.

/** A copy of a tab gets all that the first has stored, while that is still open. */
export const isCopy = read("sessionStorage", "is-open") !== null;

write("sessionStorage", "is-open", "yes");
addEventListener("pageshow", () => write("sessionStorage", "is-open", "yes"));
addEventListener("pagehide", () => write("sessionStorage", "is-open", null));

/** @returns {string} */
export function randomId() {
  return [...crypto.getRandomValues(new Uint32Array(4))].map((bits) => bits.toString(16).padStart(8, "0")).join("");
}

/** @param {"localStorage" | "sessionStorage"} place @param {string} name @returns {string | null} */
export function read(place, name) {
  try {
    return window[place].getItem(name);
  } catch {
    return null;
  }
}

/** @param {"localStorage" | "sessionStorage"} place @param {string} name @param {string | null} value @returns {void} */
export function write(place, name, value) {
  try {
    if (value === null) window[place].removeItem(name);
    else window[place].setItem(name, value);
  } catch {
    // A browser that stores nothing remembers it only until the page is closed.
  }
}
