// Keeps a WebSocket to the server open: it notices one that hangs, and connects again.

/** The server beats every ten seconds. All times are in milliseconds. */
const LONGEST_SILENCE = 15000;
const TIME_TO_ANSWER = 3000;
const FIRST_PAUSE = 250;
const LONGEST_PAUSE = 5000;

export class Socket {
  /** @type {WebSocket | undefined} */
  #socket;
  #pause = FIRST_PAUSE;
  /** One timer serves for all: the next try, the next question, or the end of patience. */
  #timer = 0;
  #isAsking = false;
  #isStopped = false;
  #listener;

  /** @param {{opened: () => void, heard: (message: any) => void, lost: () => void}} listener */
  constructor(listener) {
    this.#listener = listener;
    // After sleep, a socket can hang with no `close`.
    document.addEventListener("visibilitychange", () => document.hidden || this.check());
    addEventListener("online", () => this.check());
    addEventListener("offline", () => this.check());
    addEventListener("pageshow", ({ persisted }) => persisted && this.open());
    addEventListener("pagehide", () => this.stop());
    this.open();
  }

  /** In place of any earlier one. @returns {void} */
  open() {
    this.stop();
    this.#isStopped = false;
    const socket = new WebSocket(`ws://${location.host}/api/session`);
    this.#socket = socket;
    socket.onopen = () => this.#listener.opened();
    socket.onmessage = ({ data }) => this.#hear(JSON.parse(data));
    socket.onclose = () => this.#tryLater();
    this.#awaitAnswer();
  }

  /** @returns {void} */
  stop() {
    clearTimeout(this.#timer);
    this.#isStopped = true;
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = undefined;
    this.#listener.lost();
  }

  /** @param {string} message @returns {void} */
  send(message) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(message);
  }

  /** Finds out within seconds whether the server is there. @returns {void} */
  check() {
    if (this.#isStopped) return;
    if (!this.#socket) return this.open();
    if (this.#isAsking) return;
    this.send("?");
    this.#awaitAnswer();
  }

  /** @param {any} message @returns {void} */
  #hear(message) {
    this.#isAsking = false;
    this.#after(LONGEST_SILENCE, () => this.check());
    if (message.beat) return this.send("");
    if (message.parts) this.#pause = FIRST_PAUSE;
    this.#listener.heard(message);
  }

  /** @returns {void} */
  #awaitAnswer() {
    this.#isAsking = true;
    // Patience grows with each failure, or a very slow network would never get a whole page through.
    this.#after(TIME_TO_ANSWER + 2 * this.#pause, () => this.#tryLater());
  }

  /** @returns {void} */
  #tryLater() {
    this.stop();
    this.#isStopped = false;
    // By chance, so that a room's pages do not all come back at once.
    this.#after(this.#pause * (0.5 + Math.random() / 2), () => this.open());
    this.#pause = Math.min(2 * this.#pause, LONGEST_PAUSE);
  }

  /** @param {number} delay @param {() => void} action @returns {void} */
  #after(delay, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, delay);
  }
}
