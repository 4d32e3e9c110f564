// The line to the session. A host's own scripts carry it: those in class/ to a server, and those in site/ to a worker.
// The document hears `connected` when a session knows nothing of the page yet, but not after a mere break.

/** @type {(event: object | string) => void} */
let carry = () => {};

/** @param {(event: object | string) => void} carrier @returns {void} */
export function carryBy(carrier) {
  carry = carrier;
}

/** @param {object | string} event As `Event` in event.rs. @returns {void} */
export function send(event) {
  carry(event);
}
