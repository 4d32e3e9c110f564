// This device's key, and which session this tab has.

import { isCopy, randomId, read, write } from "../tab.js";

const role = document.documentElement.dataset.role ?? "";
const link = new URLSearchParams(location.hash.slice(1));
/** Why the page's key ended, just before it reloaded. @type {string | undefined} */
const farewell = history.state?.farewell;
// The address bar may be on a projector.
history.replaceState(null, "", location.pathname);

/** A team stays signed in. A leader's key lasts only as long as its tab. */
const keyPlace = role === "team" ? "localStorage" : "sessionStorage";
let key = link.get("key") ?? read(keyPlace, role) ?? "";
/** A link's key replaces the stored one only once the server has taken it. */
let isKept = !link.has("key");
let session = read("sessionStorage", `${role}-session`) ?? randomId();
let mayBeCopy = isCopy;
const attempt = read("localStorage", "attempt") ?? randomId();

/** @returns {void} */
export function startKey() {
  addEventListener("hashchange", () => location.reload());
  // Another tab has joined meanwhile.
  const takeKeyOn = () => !key && read(keyPlace, role) && location.reload();
  addEventListener("storage", takeKeyOn);
  document.addEventListener("visibilitychange", takeKeyOn);
}

/** @returns {object} Its part of `Hello` in hello.rs. */
export function identity() {
  const known = { role, key: key.slice(0, 100), session, yields: mayBeCopy };
  if (key) return known;
  write("localStorage", "attempt", attempt);
  return { ...known, arrival: { code: link.get("code")?.slice(0, 100) ?? "", attempt, farewell } };
}

/** The server has let this page in. @returns {void} */
export function keepKey() {
  if (!isKept && key) write(keyPlace, role, key);
  isKept = true;
  write("sessionStorage", `${role}-session`, session);
  // From now on, whoever else has this session came later.
  mayBeCopy = true;
}

/** @param {string} given On joining. @returns {void} */
export function takeKey(given) {
  key = given;
  write(keyPlace, role, key);
  write("localStorage", "attempt", null);
  newSession();
}

/** @param {string} reason As `KeyEnd` in ended.rs. @returns {void} */
export function dropKey(reason) {
  // Another tab may have signed in anew meanwhile, and this one then takes its key on.
  if (read(keyPlace, role) === key) write(keyPlace, role, null);
  write("sessionStorage", `${role}-session`, null);
  history.replaceState({ farewell: reason }, "");
  // Only a fresh page holds nothing of the team before.
  location.reload();
}

/** @returns {void} */
export function newSession() {
  session = randomId();
}
