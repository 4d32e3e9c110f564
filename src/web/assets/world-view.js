// Keeps the canvas ahead of the session: the camera and the sketches stay as the user left them until all is answered.

import { send } from "./line.js";
import { drawSketches } from "./world-sketch.js";
import { numbers, readWorld, withMoves } from "./world.js";

/** @typedef {import("./world.js").Point} Point */
/** @typedef {import("./world.js").World} World */
/** @typedef {import("./world-sketch.js").Sketch} Sketch */

/** As in the editor's camera.rs. */
const SMALLEST = 0.1;
const LARGEST = 2.5;
/** Below it, words cannot be read and would only slow the page. */
const SMALLEST_WORDS = 0.28;

/** As last painted. @type {World | undefined} */
let painted;
let camera = { scale: 1, shift: { x: 0, y: 0 } };
/** While the user has hold of the view, the session does not move it. */
let isHeld = false;
/** @type {Sketch[]} */
let unanswered = [];
/** @type {Sketch | undefined} */
let underWay;
/** Where the mouse last moved to over the canvas. A waiting wire follows it. @type {Point | undefined} */
let mouse;

/** @param {boolean} isLatest @returns {boolean} Whether it is still the same graph or tree. */
export function takePatch(isLatest) {
  const before = painted;
  painted = readWorld();
  const isSame = painted?.key === before?.key;
  if (!isSame) {
    isHeld = false;
    underWay = undefined;
  }
  if (isLatest || !isSame) {
    unanswered = [];
    const [scale, x, y] = numbers(painted?.svg.dataset.camera);
    if (painted && !isHeld) camera = { scale, shift: { x, y } };
  }
  showCamera();
  showSketches();
  return isSame;
}

/** @returns {World | undefined} As the user sees it. */
export function world() {
  const places = [...unanswered, underWay].flatMap((sketch) => [...(sketch?.places ?? [])]);
  return painted && withMoves(painted, new Map(places));
}

/** @returns {number} */
export function scale() {
  return camera.scale;
}

/** @param {Point} client A point of the page. @returns {Point} */
export function inWorld(client) {
  const { left = 0, top = 0 } = painted?.svg.getBoundingClientRect() ?? {};
  return { x: (client.x - left - camera.shift.x) / camera.scale, y: (client.y - top - camera.shift.y) / camera.scale };
}

/** Until the next `report`. @returns {void} */
export function hold() {
  isHeld = true;
}

/** @param {Point} by In pixels. @returns {void} */
export function pan(by) {
  camera.shift = { x: camera.shift.x + by.x, y: camera.shift.y + by.y };
  hold();
  showCamera();
}

/** @param {number} factor @param {Point} client What lies under it stays there. @returns {void} */
export function zoom(factor, client) {
  const under = inWorld(client);
  const before = camera.scale;
  camera.scale = Math.min(LARGEST, Math.max(SMALLEST, before * factor));
  pan({ x: under.x * (before - camera.scale), y: under.y * (before - camera.scale) });
}

/** @param {Sketch | undefined} sketch Of the gesture under way. @returns {void} */
export function show(sketch) {
  underWay = sketch;
  showSketches();
}

/** @param {Point | undefined} client @returns {void} */
export function followMouse(client) {
  mouse = client;
  if (painted?.waiting) showSketches();
}

/**
 * Tells the session of a finished gesture. Its sketch stays until the answer has come.
 * @param {object | string} act As `Act` in the studio's pointer.rs.
 * @param {string} [button] The id of the one that it began on. @returns {void}
 */
export function report(act, button) {
  if (!painted) return;
  const gesture = { world: painted.key, ...camera, act };
  send({ canvas: [painted.figure.dataset.picture, button ? { carried: [button, gesture] } : { made: gesture }] });
  isHeld = false;
  if (underWay) unanswered.push(underWay);
  show(undefined);
}

/** @returns {void} */
function showCamera() {
  const { scale, shift } = camera;
  painted?.svg.querySelector(".camera")?.setAttribute("transform", `translate(${shift.x} ${shift.y}) scale(${scale})`);
  painted?.svg.classList.toggle("distant", scale < SMALLEST_WORDS);
}

/** @returns {void} */
function showSketches() {
  const shown = world();
  if (!shown) return;
  const sketches = underWay ? [...unanswered, underWay] : [...unanswered];
  // A later tap has ended or replaced the wire that an earlier one began.
  const drawn = sketches.map((sketch, place) => (place < sketches.length - 1 && !sketch.pulled?.card ? { ...sketch, pulled: undefined } : sketch));
  if (shown.waiting && !sketches.some((sketch) => sketch.pulled)) {
    drawn.push({ pulled: { socket: shown.waiting.socket, end: mouse ? inWorld(mouse) : shown.waiting.end } });
  }
  drawSketches(shown, drawn);
}

/** @returns {number | undefined} The socket whose wire waits for a card, as far as the page knows. */
export function waitingSocket() {
  const last = unanswered.at(-1);
  if (!last) return painted?.waiting?.socket;
  return last.pulled?.card === undefined ? last.pulled?.socket : undefined;
}
