// Carries the line to the worker that runs the session, and starts another if that one fails.

import { showLost, tell } from "../notices.js";
import { storedPreferences } from "../preferences.js";
import { isCopy, randomId, read, write } from "../tab.js";
import { forgetLink } from "./links.js";
import { addFonts, greet, showFailureToLoad } from "./start.js";

/** A worker that fails so soon after its start may have failed over the work that it opened. In milliseconds. */
const SOON = 5000;
/** After so many failures in a row, the next worker opens no work. If that one fails too, any would. */
const FAILURES_BEFORE_RECOVERY = 2;

const tab = (isCopy ? null : read("sessionStorage", "site-tab")) ?? randomId();
/** @type {Worker | undefined} */
let worker;
let sent = 0;
let started = Infinity;
let failures = 0;

/** @param {(patch: any, isLatest: boolean) => void} onPatch `isLatest` if it answers all events. @returns {void} */
export function connect(onPatch) {
  write("sessionStorage", "site-tab", tab);
  sent = 0;
  started = Infinity;
  worker = new Worker(new URL("worker/main.js", import.meta.url), { type: "module" });
  worker.onmessage = ({ data }) => {
    if (data.fonts) addFonts(data.fonts);
    if (data.started) noteStart();
    if (data.failed) restart(onPatch);
    if (!data.patch) return;
    const patch = JSON.parse(data.patch);
    if (patch.heard === sent) forgetLink();
    onPatch(patch, patch.heard === sent);
  };
  worker.onerror = () => restart(onPatch);
  greet(worker, {
    tab,
    address: location.origin + location.pathname,
    language: navigator.language,
    preferences: storedPreferences(),
    random: randomId(),
    is_recovering: failures === FAILURES_BEFORE_RECOVERY,
  });
}

/** @returns {void} */
function noteStart() {
  started = performance.now();
  if (failures > 0) tell(wordsFor("site-restarted"));
  document.dispatchEvent(new Event("connected"));
}

/** @param {object | string} event As `Event` in session.rs. @returns {void} */
export function send(event) {
  sent += 1;
  worker?.postMessage({ event: JSON.stringify(event) });
}

/** @param {(patch: any, isLatest: boolean) => void} onPatch @returns {void} */
function restart(onPatch) {
  worker?.terminate();
  failures = performance.now() - started < SOON ? failures + 1 : 1;
  if (failures <= FAILURES_BEFORE_RECOVERY) connect(onPatch);
  else if (!showFailureToLoad()) showLost(wordsFor("site-cannot-start"));
}

/** The page holds them in each language, for when no session can speak. @param {string} key @returns {string} */
export function wordsFor(key) {
  const all = [...document.querySelectorAll(`#words [data-key="${key}"]`)];
  const code = (storedPreferences().language ?? navigator.language).slice(0, 2);
  return (all.find((words) => words.getAttribute("lang") === code) ?? all[0])?.textContent ?? "";
}
