// The coach's marks and tips beside a game, and the line that it shows in a dialog.
/* global part */
/* exported Coach */

class Coach {
  /** @param {(action: object) => void} send */
  constructor(send) {
    this.send = send;
    this.isWanted = false;
    /** The position to advise on. @type {{id: number, moves: string, over: boolean, coach: boolean | null} | null} */
    this.position = null;
    this.frame = this.timer = 0;
    part("coach").onclick = () => {
      part("coach").setAttribute("aria-pressed", String((this.isWanted = !this.isWanted)));
      this.follow(this.position);
    };
    part("tips").onclick = (event) => this.ask(/** @type {HTMLElement} */ (event.target).dataset.why ?? "");
    part("sheet").onclick = (event) => {
      const by = /** @type {HTMLElement} */ (event.target).dataset.wind;
      if (by) this.wind(this.frame + Number(by), false);
    };
  }

  /** @param {Coach["position"]} position @returns {void} */
  follow(position) {
    this.position = position;
    const isOn = position?.coach ?? this.isWanted;
    if (position) part("coach").hidden = position.coach !== null;
    // Until the new tips come, the old ones keep their room, so that the page does not jump.
    part("tips").inert = true;
    if (position && (position.over || !isOn)) part("tips").replaceChildren();
    document.getElementById("marks")?.replaceChildren();
    if (position && isOn && !position.over) this.ask(null);
  }

  /** @param {string | null} why @returns {void} */
  ask(why) {
    if (this.position && why !== "") this.send({ do: "advice", id: this.position.id, moves: this.position.moves, why });
  }

  /** @param {{id: number, marks: string, tips: string}} advice @returns {void} */
  show({ id, marks, tips }) {
    if (id !== this.position?.id || !(this.position.coach ?? this.isWanted)) return;
    [part("marks").innerHTML, part("tips").innerHTML, part("tips").inert] = [marks, tips, false];
  }

  /** @param {number} wanted @param {boolean} goesOn @returns {void} */
  wind(wanted, goesOn) {
    clearTimeout(this.timer);
    const frames = [...part("sheet").querySelectorAll("figure")];
    this.frame = Math.max(0, Math.min(wanted, frames.length - 1));
    frames.forEach((frame, place) => (frame.hidden = place !== this.frame));
    if (goesOn && this.frame < frames.length - 1) this.timer = setTimeout(() => this.wind(this.frame + 1, true), 1000);
  }
}
