// A game against an entry or an engine. The server keeps nothing of it.
/* global part, Coach */
/* exported Game */

class Game {
  /** @param {(action: object) => void} send */
  constructor(send) {
    this.send = send;
    this.coach = new Coach(send);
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
      const target = /** @type {SVGElement} */ (event.target);
      const { move, pick } = target.dataset;
      if ((move ?? pick) === undefined || this.open || (event instanceof KeyboardEvent && !["Enter", " "].includes(event.key))) return;
      event.preventDefault();
      part("position").querySelectorAll(".moves").forEach((moves) => moves.classList.toggle("picked", moves === target.nextElementSibling));
      if (move) this.ask({ move });
    };
  }

  /** Begins anew unless the game that is shown can go on. @returns {void} */
  follow() {
    if (!part("play").hidden && (this.state.opponent !== this.list.value || this.state.rules !== this.rules())) this.begin();
  }

  /** Changes with the game, and when a study opens or ends. @returns {string} */
  rules() {
    return `${this.list.querySelector("optgroup")?.dataset.game} ${part("study").querySelector("p")?.dataset.study}`;
  }

  /** @param {boolean} starts @returns {void} */
  begin(starts = this.state.starts) {
    const rules = this.rules();
    this.state = { opponent: this.list.value, rules, starts, seed: Math.floor(Math.random() * 2 ** 32), moves: "" };
    this.ask({});
  }

  /** @param {object} wish @returns {void} */
  ask(wish) {
    const room = [part("position").clientWidth, Math.max(innerHeight - 330, 0)];
    this.open = { do: "play", id: ++this.asked, ...this.state, room, ...wish };
    this.coach.follow(null);
    this.send(this.open);
  }

  /** @returns {void} */
  resume() {
    if (this.open) this.send(this.open);
    else this.coach.follow(this.coach.position);
  }

  /** @param {{id: number, moves: string, waiting: boolean, html: string, over: boolean, coach: boolean | null}} position @returns {void} */
  show(position) {
    const { id, moves, waiting, html } = position;
    if (id !== this.asked) return;
    const focus = /** @type {SVGElement | null} */ (document.querySelector("[data-move]:focus-visible"));
    this.focused = focus?.dataset.move ?? (part("position").querySelector("[data-move]") ? "" : this.focused);
    part("position").innerHTML = html;
    if (waiting) return;
    [this.state.moves, this.open] = [moves, null];
    const targets = /** @type {SVGElement[]} */ ([...document.querySelectorAll("[data-move]")]);
    if (this.focused) (targets.find((target) => target.dataset.move === this.focused) ?? targets[0])?.focus();
    this.settled = position;
    part("play").dataset.over = String(position.over);
    this.coach.follow(position);
  }

  /** Goes back to before the move that was refused. @param {number} id @returns {void} */
  refused(id) {
    if (id !== this.asked) return;
    [this.open, part("position").innerHTML] = [null, this.settled?.html ?? ""];
    this.coach.follow(this.settled ?? null);
  }
}
