// Draws over a world what the session does not show yet: the gesture under way, and those that it has not answered.

import { curve, inlet, socketWith } from "./world.js";

/** @typedef {import("./world.js").Point} Point */
/** @typedef {import("./world.js").Area} Area */
/** @typedef {import("./world.js").World} World */
/** A block from the palette. @typedef {{words: string, color: string}} Ghost */
/**
 * Cards, sockets and wires go by their keys, since a patch may replace their elements at any time.
 * @typedef {object} Sketch
 * @property {Map<number, Point>} [places] The top left corner of each card that is moved.
 * @property {number} [card] It is ringed.
 * @property {number} [wire] It is marked.
 * @property {{socket: number, end: Point, card?: number}} [pulled] A new wire.
 * @property {Point[]} [box] Two corners.
 * @property {{ghost: Ghost, at: Point}} [dropped]
 */

const GHOST_WIDTH = 208;
const GHOST_HEIGHT = 57;

/** The session's elements that are moved or hidden at present. @type {SVGElement[]} */
let changed = [];

/** @param {World} world With the moves made. @param {Sketch[]} sketches @returns {void} */
export function drawSketches(world, sketches) {
  for (const element of changed) ["transform", "visibility"].forEach((name) => element.removeAttribute(name));
  changed = [];
  const under = showMoves(world);
  /** @type {SVGElement[]} */
  const over = [];
  for (const { card, wire, pulled, box, dropped } of sketches) {
    const ringed = world.cards.find(({ key }) => key === (card ?? pulled?.card));
    const marked = world.wires.find(({ key }) => key === wire);
    const socket = pulled && socketWith(world, pulled.socket);
    if (ringed) over.push(rectangle("ring", ringed.area, 4, 13));
    if (marked) under.push(arrow(marked.curve, "var(--accent)", 4.5));
    if (pulled && socket) {
      over.push(shape("circle", { class: "halo", cx: socket.at.x, cy: socket.at.y, r: 10 }));
      over.push(arrow(curve(socket.at, ringed ? inlet(ringed.area) : pulled.end), "var(--accent)", 3));
    }
    if (box) over.push(rectangle("box", spanning(box[0], box[1]), 0, 2));
    if (dropped) over.push(ghostCard(dropped.ghost, dropped.at));
  }
  world.svg.querySelector(".under-cards")?.replaceChildren(...under);
  world.svg.querySelector(".over-cards")?.replaceChildren(...over);
}

/** @param {World} world @returns {SVGElement[]} The wires that are drawn anew. */
function showMoves(world) {
  /** What happens to each moved card or wire, and so to its ornaments. @type {Map<number, [string, string]>} */
  const changes = new Map();
  /** @type {(element: SVGElement, attribute: [string, string] | undefined) => void} */
  const change = (element, attribute) => {
    if (!attribute) return;
    element.setAttribute(...attribute);
    changed.push(element);
  };
  const redrawn = [];
  for (const { key, element, curve: handles } of world.wires.filter((wire) => wire.isMoved)) {
    changes.set(key, ["visibility", "hidden"]);
    change(element, changes.get(key));
    const line = element.querySelector("path");
    redrawn.push(arrow(handles, line?.getAttribute("stroke") ?? "", Number(line?.getAttribute("stroke-width"))));
  }
  for (const { key, element, movedBy } of world.cards) {
    if (!movedBy) continue;
    changes.set(key, ["transform", `translate(${movedBy.x} ${movedBy.y})`]);
    change(element, changes.get(key));
  }
  for (const ornament of changes.size > 0 ? world.svg.querySelectorAll("[data-owner]:not([data-card])") : []) {
    if (ornament instanceof SVGElement) change(ornament, changes.get(Number(ornament.dataset.owner)));
  }
  return redrawn;
}

/** As `wire_with_arrow` in the diagram's paint.rs. @param {Point[]} handles @param {string} color @param {number} width @returns {SVGElement} */
function arrow([a, b, c, tip], color, width) {
  const head = 4 + width;
  const line = `M${a.x} ${a.y}C${b.x} ${b.y} ${c.x} ${c.y - head} ${tip.x} ${tip.y - head}`;
  const group = shape("g", {});
  group.style.color = color;
  group.append(
    shape("path", { d: line, fill: "none", stroke: "currentColor", "stroke-width": width }),
    shape("path", { d: `M${tip.x} ${tip.y}l${-head * 0.85} ${-head * 1.4}h${head * 1.7}z`, fill: "currentColor" }),
  );
  return group;
}

/** @param {Point} at The middle of its upper edge. @returns {Area} */
export function ghostArea({ x, y }) {
  return { left: x - GHOST_WIDTH / 2, top: y, right: x + GHOST_WIDTH / 2, bottom: y + GHOST_HEIGHT };
}

/** @param {Ghost} ghost @param {Point} at The middle of its upper edge. @returns {SVGElement} */
export function ghostCard({ words, color }, at) {
  const card = rectangle("", ghostArea(at), 0, 9);
  card.style.fill = color;
  const label = shape("text", { x: at.x, y: at.y + 22 });
  label.textContent = words;
  const group = shape("g", { class: "ghost" });
  group.append(card, label);
  return group;
}

/** @param {Point} a @param {Point} b @returns {Area} */
function spanning(a, b) {
  return { left: Math.min(a.x, b.x), top: Math.min(a.y, b.y), right: Math.max(a.x, b.x), bottom: Math.max(a.y, b.y) };
}

/** @param {string} kind @param {Area} area @param {number} margin @param {number} rx @returns {SVGElement} */
function rectangle(kind, { left, top, right, bottom }, margin, rx) {
  const size = { width: right - left + 2 * margin, height: bottom - top + 2 * margin };
  return shape("rect", { class: kind, x: left - margin, y: top - margin, ...size, rx });
}

/** @param {string} name @param {Record<string, string | number>} attributes @returns {SVGElement} */
export function shape(name, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [attribute, value] of Object.entries(attributes)) element.setAttribute(attribute, String(value));
  return element;
}
