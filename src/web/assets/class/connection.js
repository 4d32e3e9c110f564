// Carries the line over the network: each event is applied once, however often the connection breaks.

import { showConnected, showLost, tell } from "../notices.js";
import { storedPreferences } from "../preferences.js";
import { randomId } from "../tab.js";
import { dropKey, identity, keepKey, newSession, startKey, takeKey } from "./key.js";
import { Socket } from "./socket.js";

/** An event that has waited so many milliseconds makes the page ask whether the server is there. */
const SLOW_ANSWER = 1000;
/** With so many events unanswered, the page takes no more input. */
const MOST_WAITING = 200;

/** @type {Socket | undefined} */
let socket;
let isConnected = false;
/** Tells this load of the page from any other in the same session. */
let page = randomId();
/** The events that no patch has answered yet, the oldest first. @type {{json: string, wasSent: boolean}[]} */
let waiting = [];
let answered = 0;
let slowTimer = 0;
let mostBytes = Infinity;
/** The server sends them in the person's language. */
let words = { lost: document.getElementById("lost-words")?.textContent ?? "", check_last_step: "" };
/** Why the server has closed the connection, if it has said so. */
let refusal = "";

/** @param {(patch: any, isLatest: boolean) => void} onPatch `isLatest` if it answers all events. @returns {void} */
export function connect(onPatch) {
  startKey();
  socket = new Socket({
    opened: () => {
      socket?.send(JSON.stringify({ ...identity(), page, language: navigator.language, preferences: storedPreferences() }));
    },
    heard: (message) => {
      if (!message.parts) return follow(message);
      forgetUpTo(message.heard);
      showState();
      onPatch(message, waiting.length === 0);
    },
    lost: () => {
      isConnected = false;
      showState();
    },
  });
}

/** @param {object | string} event As `Event` in event.rs. @returns {void} */
export function send(event) {
  // One letter past the limit gets the same refusal as a whole book.
  const json = JSON.stringify(event).slice(0, mostBytes + 1);
  waiting.push({ json, wasSent: isConnected });
  if (!isConnected) return;
  socket?.send(json);
  if (waiting.length >= MOST_WAITING) showState();
  slowTimer ||= setTimeout(() => {
    slowTimer = 0;
    if (waiting.length > 0) socket?.check();
  }, SLOW_ANSWER);
}

/** @param {any} notice As `Notice` in protocol.rs. @returns {void} */
function follow(notice) {
  if (notice.welcome) resume(notice.welcome);
  if (notice.words) words = notice.words;
  if (notice.tell) tell(notice.tell);
  if (notice.restarted) document.dispatchEvent(new Event("connected"));
  if (notice.closing) refusal = notice.closing.message;
  if (notice.key) {
    takeKey(notice.key);
    waiting = [];
    page = randomId();
    socket?.open();
  }
  if (notice.taken) {
    newSession();
    socket?.open();
  }
  if (notice.ended) {
    socket?.stop();
    dropKey(notice.ended);
  }
}

/** @param {{heard: number | null, most_bytes: number}} welcome @returns {void} */
function resume({ heard, most_bytes }) {
  keepKey();
  if (heard === null) {
    // Nobody knows whether the session before this one applied what it was sent, and twice would be worse than never.
    const isInDoubt = waiting.some(({ wasSent }) => wasSent);
    if (isInDoubt && waiting.some(isStep)) tell(words.check_last_step);
    if (isInDoubt) waiting = [];
    answered = 0;
  } else {
    forgetUpTo(heard);
  }
  isConnected = true;
  mostBytes = most_bytes;
  refusal = "";
  for (const event of waiting) {
    event.wasSent = true;
    socket?.send(event.json);
  }
  if (heard === null) document.dispatchEvent(new Event("connected"));
}

/** @param {{json: string}} event @returns {boolean} Whether a person did it, and not the page by itself. */
function isStep({ json }) {
  return !/\{"(window|hover|resized)"/.test(json);
}

/** @param {number} heard @returns {void} */
function forgetUpTo(heard) {
  waiting.splice(0, heard - answered);
  answered = heard;
}

/** @returns {void} */
function showState() {
  if (isConnected && waiting.length < MOST_WAITING) showConnected();
  else showLost(refusal || words.lost);
}
