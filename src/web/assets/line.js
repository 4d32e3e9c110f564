// The WebSocket to the session. The document hears `connected` whenever it opens.

import { storedPreferences } from "./preferences.js";

/** @type {WebSocket | undefined} */
let socket;
let eventsSent = 0;

/** @param {(patch: any, isLatest: boolean) => void} onPatch `isLatest` if it answers all events. @returns {void} */
export function connect(onPatch) {
  const role = document.documentElement.dataset.role ?? "";
  const key = new URLSearchParams(location.hash.slice(1)).get("key") ?? "";
  sessionStorage.session ??= crypto.getRandomValues(new Uint32Array(4)).join("-");
  socket = new WebSocket(`ws://${location.host}/api/session`);
  socket.onopen = () => {
    const preferences = storedPreferences();
    socket?.send(JSON.stringify({ role, key, session: sessionStorage.session, language: navigator.language, preferences }));
    eventsSent = 0;
    document.dispatchEvent(new Event("connected"));
  };
  socket.onmessage = (message) => {
    const patch = JSON.parse(message.data);
    onPatch(patch, patch.heard === eventsSent);
  };
}

/** @param {object | string} event As `Event` in event.rs. @returns {void} */
export function send(event) {
  if (socket?.readyState !== WebSocket.OPEN) return;
  eventsSent += 1;
  socket.send(JSON.stringify(event));
}
