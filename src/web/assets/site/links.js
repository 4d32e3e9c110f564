// Passes a link's fragment on to the session, and then takes it out of the address, so that a reload does not open it again.

import { send } from "../line.js";

/** It is on its way to the session. @type {string | undefined} */
let sent;

/** @returns {void} */
export function startLinks() {
  addEventListener("hashchange", passOn);
  passOn();
}

/** @returns {void} */
function passOn() {
  if (!location.hash.includes(".")) return;
  sent = location.hash;
  send({ link: sent });
}

/** Call it once the session has answered all events. Until then, a reload must find the link. @returns {void} */
export function forgetLink() {
  if (sent === location.hash) history.replaceState(null, "", location.pathname + location.search);
  sent = undefined;
}
