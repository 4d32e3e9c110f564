// Steps through the games that the report holds. Each frame lists the shapes of one board.
"use strict";

/** @typedef {{pairing: string, title: string, players: string[], captions: string[], frames: number[][]}} Game */

/** @param {string} selector @returns {Element} */
function part(selector) {
  const found = document.querySelector(selector);
  if (!found) throw new Error(`The report has no ${selector}`);
  return found;
}

/** @type {{shapes: string[], games: Game[]}} */
const { shapes, games } = JSON.parse(part("#replays").textContent ?? "");
const list = /** @type {HTMLSelectElement} */ (part(".replay select"));
const buttons = document.querySelectorAll("button");
let plies = 0;

/** @param {number} wanted @returns {void} */
function show(wanted) {
  const game = games[list.selectedIndex];
  const last = game.frames.length - 1;
  plies = Math.max(0, Math.min(wanted, last));
  part(".board svg").innerHTML = game.frames[plies].map((shape) => shapes[shape]).join("");
  part(".move").textContent = game.captions[plies];
  document.querySelectorAll(".player b").forEach((name, seat) => (name.textContent = game.players[seat]));
  for (const button of buttons) {
    button.setAttribute("aria-disabled", String(plies === (Number(button.dataset.by) < 0 ? 0 : last)));
  }
}

games.forEach((game, index) => {
  if (games[index - 1]?.pairing !== game.pairing) {
    list.append(Object.assign(document.createElement("optgroup"), { label: game.pairing }));
  }
  list.lastElementChild?.append(new Option(game.title));
});
list.selectedIndex = 0;
list.addEventListener("change", () => show(Infinity));
buttons.forEach((button) => button.addEventListener("click", () => show(plies + Number(button.dataset.by))));
part(".replay").addEventListener("keydown", (event) => {
  const by = { ArrowLeft: -1, ArrowRight: 1 }[/** @type {KeyboardEvent} */ (event).key];
  if (by) {
    event.preventDefault();
    show(plies + by);
  }
});
show(Infinity);
