// The line to the server, which comes back by itself.
"use strict";
/* exported part, Line */

/** @typedef {{refused?: string, message: string, problems: string[], token?: string, forfeits?: boolean}} Word */

/** @param {string} id @returns {HTMLElement} */
function part(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`The page has no ${id}`);
  return found;
}

class Line {
  /** @param {string} token @param {(message: any) => void} hear @param {() => void} opened */
  constructor(token, hear, opened) {
    this.token = token;
    this.hear = hear;
    this.opened = opened;
    this.failures = 0;
    this.timer = 0;
    /** @type {WebSocket | null} */
    this.socket = null;
    this.connect();
  }

  /** @returns {void} */
  connect() {
    const socket = (this.socket = new WebSocket(`ws://${location.host}/api/socket`));
    this.expectWord();
    socket.onopen = () => socket.send(this.token);
    socket.onclose = () => this.retry();
    let isNew = true;
    socket.onmessage = (event) => {
      const message = JSON.parse(event.data);
      this.expectWord();
      if (message.beat) return socket.send("");
      this.hear(message);
      if (isNew && message.parts) {
        [isNew, this.failures, part("offline").hidden] = [false, 0, true];
        this.opened();
      }
    };
  }

  /** A phone that leaves the network closes nothing, so silence counts as lost. @returns {void} */
  expectWord() {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.retry(), 35000);
  }

  /** Pages wait for different times, so that a class does not come back all at once. @returns {void} */
  retry() {
    this.close();
    part("offline").hidden = false;
    this.timer = setTimeout(() => this.connect(), Math.min(300 * 2 ** this.failures++, 4000) * (0.5 + Math.random()));
  }

  /** @returns {void} */
  close() {
    clearTimeout(this.timer);
    if (this.socket) this.socket.onclose = this.socket.onmessage = null;
    this.socket?.close();
  }

  /** @param {object} action @returns {boolean} whether it went out */
  send(action) {
    const isOpen = this.socket?.readyState === WebSocket.OPEN;
    if (isOpen) this.socket?.send(JSON.stringify(action));
    return isOpen;
  }
}
