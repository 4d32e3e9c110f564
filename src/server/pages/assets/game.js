// A game against an entry or an engine. The server keeps nothing of it.
/* global part */
/* exported Game */

class Game {
  /** @param {(action: object) => void} send */
  constructor(send) {
    this.send = send;
    this.list = /** @type {HTMLSelectElement} */ (part("opponents"));
    this.state = { opponent: "", rules: "", starts: true, seed: 0, moves: "" };
    this.asked = 0;
    /** What has had no answer yet, and is sent again after a reconnect. @type {object | null} */
    this.open = null;
    this.list.onchange = part("new-game").onclick = () => this.begin();
    part("swap").onclick = () => this.begin(!this.state.starts);
    part("back").onclick = () => {
      // With the same luck, taking a move back would show the future.
      this.state.seed++;
      this.ask({ back: true });
    };
    part("position").onclick = part("position").onkeydown = (/** @type {Event} */ event) => {
      const move = /** @type {SVGElement} */ (event.target).dataset.move;
      if (!move || this.open || (event instanceof KeyboardEvent && !["Enter", " "].includes(event.key))) return;
      event.preventDefault();
      this.ask({ move });
    };
  }

  /** Begins anew unless the game that is shown can go on. @returns {void} */
  follow() {
    const rules = this.list.querySelector("optgroup")?.dataset.game;
    if (!part("play").hidden && (this.state.opponent !== this.list.value || this.state.rules !== rules)) this.begin();
  }

  /** @param {boolean} starts @returns {void} */
  begin(starts = this.state.starts) {
    const rules = this.list.querySelector("optgroup")?.dataset.game ?? "";
    this.state = { opponent: this.list.value, rules, starts, seed: Math.floor(Math.random() * 2 ** 32), moves: "" };
    this.ask({});
  }

  /** @param {object} wish @returns {void} */
  ask(wish) {
    const room = [part("position").clientWidth, Math.max(innerHeight - 330, 0)];
    this.open = { do: "play", id: ++this.asked, ...this.state, room, ...wish };
    this.send(this.open);
  }

  /** @returns {void} */
  resume() {
    if (this.open) this.send(this.open);
  }

  /** @param {{id: number, moves: string, waiting: boolean, html: string}} position @returns {void} */
  show({ id, moves, waiting, html }) {
    if (id !== this.asked) return;
    const focus = /** @type {SVGElement | null} */ (document.querySelector("[data-move]:focus-visible"));
    this.focused = focus?.dataset.move ?? (part("position").querySelector("[data-move]") ? "" : this.focused);
    part("position").innerHTML = html;
    if (waiting) return;
    [this.state.moves, this.open] = [moves, null];
    const targets = /** @type {SVGElement[]} */ ([...document.querySelectorAll("[data-move]")]);
    if (this.focused) (targets.find((target) => target.dataset.move === this.focused) ?? targets[0])?.focus();
    this.settled = html;
  }

  /** Goes back to before the move that was refused. @param {number} id @returns {void} */
  refused(id) {
    if (id !== this.asked) return;
    [this.open, part("position").innerHTML] = [null, this.settled ?? ""];
  }
}
