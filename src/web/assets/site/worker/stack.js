// The program asks this while a script goes deep. An overflow here can be caught, but one in the program would end it.

/** They take more of the stack than a script does before the next question. */
const CALLS = 1500;

/** @returns {boolean} */
export function stackHasRoom() {
  try {
    return descend(CALLS) === CALLS;
  } catch {
    return false;
  }
}

/** @param {number} calls @returns {number} */
function descend(calls) {
  return calls === 0 ? 0 : 1 + descend(calls - 1);
}
