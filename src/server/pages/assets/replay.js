// Plays a tournament's games back. On the projector it goes from one pairing to the next by itself.
/* global part */
/* exported Replay */

/** @typedef {{pairing: number, players: string, frames: {board: string, caption: string}[]}} Film */

class Replay {
  /** @param {(action: object) => void} send @param {boolean} goesRound */
  constructor(send, goesRound) {
    this.send = send;
    this.goesRound = goesRound;
    this.list = /** @type {HTMLSelectElement} */ (part("pairings"));
    /** @type {Film | null} */
    this.film = null;
    this.frame = this.game = this.timer = 0;
    this.isStale = true;
    this.list.onchange = () => this.ask(0);
    part("next-game").onclick = () => this.ask(this.game + 1);
    for (const button of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-step]"))) {
      button.onclick = () => this.step(this.frame + Number(button.dataset.step), false);
    }
  }

  /** Games are fetched only while someone is looking. @param {boolean} hasChanged @returns {void} */
  follow(hasChanged) {
    this.isStale ||= hasChanged;
    part("replay").hidden = this.list.length === 0;
    if (!this.isStale || part("results").hidden) return;
    this.isStale = false;
    this.ask(0);
  }

  /** @param {number} game @returns {void} */
  ask(game) {
    clearTimeout(this.timer);
    this.game = game;
    if (this.list.length === 0) return;
    this.send({ do: "replay", pairing: Number(this.list.value), game });
    // Nobody is at the projector to ask again.
    if (this.goesRound) this.timer = setTimeout(() => this.ask(game), 15000);
  }

  /** @param {Film} film @returns {void} */
  show(film) {
    if (film.pairing !== Number(this.list.value)) return;
    [this.film, part("players").innerHTML] = [film, film.players];
    this.step(0, true);
  }

  /** @param {number} wanted @param {boolean} goesOn @returns {void} */
  step(wanted, goesOn) {
    clearTimeout(this.timer);
    if (!this.film) return;
    const last = this.film.frames.length - 1;
    this.frame = Math.max(0, Math.min(wanted, last));
    part("frame").innerHTML = this.film.frames[this.frame].board;
    part("caption").textContent = this.film.frames[this.frame].caption;
    if (goesOn && this.frame < last) this.timer = setTimeout(() => this.step(this.frame + 1, true), 900);
    else if (goesOn && this.goesRound) this.timer = setTimeout(() => this.next(), 4000);
  }

  /** @returns {void} */
  next() {
    this.list.selectedIndex = (this.list.selectedIndex + 1) % this.list.length;
    this.ask(this.game + Number(this.list.selectedIndex === 0));
  }
}
