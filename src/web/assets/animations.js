// Plays a picture's animation. The session sends a few key frames once, and the page blends between them.

/** @typedef {Array<string | [number, number]>} Frame New elements, and stretches of the still picture's. */

const NUMBER = /-?\d+(?:\.\d+)?/g;
const COLOURS = ["fill", "stroke"];
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
/** The number of the animation that each figure has last begun. @type {WeakMap<Element, string | undefined>} */
const begun = new WeakMap();

/** @returns {void} */
export function startAnimations() {
  document.addEventListener("painted", () => {
    for (const stage of document.querySelectorAll(".moving[data-frames]")) {
      const figure = stage.closest("figure");
      if (!figure || begun.get(figure) === figure.dataset.animation) continue;
      begun.set(figure, figure.dataset.animation);
      if (!reducedMotion.matches && !document.hidden) play(figure, stage);
    }
  });
}

/** @param {HTMLElement} figure @param {Element} stage It hides the still picture while it holds anything. @returns {void} */
function play(figure, stage) {
  /** @type {{milliseconds: number, frames: Frame[]}} */
  const { milliseconds, frames } = JSON.parse(stage.getAttribute("data-frames") ?? "");
  const number = figure.dataset.animation;
  // Copies, since the next patch may change the originals.
  const still = [...figure.querySelectorAll(".still :not(g)")].map(copy);
  const keyFrames = frames.map((frame) => frame.flatMap((piece) => (typeof piece === "string" ? parse(piece, stage) : still.slice(...piece))));
  const start = performance.now();
  const show = () => {
    // A later animation has taken the stage over.
    if (begun.get(figure) !== number) return;
    const along = ((performance.now() - start) / milliseconds) * (keyFrames.length - 1);
    const [before, after] = keyFrames.slice(Math.floor(along));
    if (!after || figure.dataset.animation !== number) return stage.replaceChildren();
    const isAlike = before.length === after.length;
    stage.replaceChildren(...before.map((element, place) => blend(element, isAlike ? after[place] : element, along % 1)));
    requestAnimationFrame(show);
  };
  show();
}

/** @param {Element} element @returns {Element} */
function copy(element) {
  return /** @type {Element} */ (element.cloneNode(true));
}

/** @param {string} markup @param {Element} stage @returns {Element[]} */
function parse(markup, stage) {
  const holder = /** @type {Element} */ (stage.cloneNode(false));
  holder.innerHTML = markup;
  return [...holder.children];
}

/** @param {Element} from @param {Element} to @param {number} share Of the way. @returns {Element} A new one. */
function blend(from, to, share) {
  const blended = copy(from);
  if (from === to || from.nodeName !== to.nodeName || from.textContent !== to.textContent) return blended;
  if (COLOURS.some((name) => from.getAttribute(name) !== to.getAttribute(name))) return blended;
  for (const { name, value } of from.attributes) {
    const wanted = to.getAttribute(name) ?? value;
    if (wanted === value || wanted.replace(NUMBER, "") !== value.replace(NUMBER, "")) continue;
    const ends = (wanted.match(NUMBER) ?? []).map(Number);
    blended.setAttribute(name, value.replace(NUMBER, (start) => String(Number(start) * (1 - share) + Number(ends.shift()) * share)));
  }
  return blended;
}
