// Decides what a finger or a mouse is aiming at. Each thing reaches out, and where two meet, the nearer wins.

import { distance } from "./world.js";

/** @typedef {import("./world.js").Point} Point */
/** @typedef {import("./world.js").Area} Area */
/** @typedef {import("./world.js").Card} Card */
/** @typedef {import("./world.js").Wire} Wire */
/** @typedef {import("./world.js").World} World */
/** A socket comes with its card. @typedef {{card?: Card, socket?: import("./world.js").Socket, wire?: Wire}} Hit */

/** How wide a target is at least, on the screen. */
export const FINGER = 44;
export const MOUSE = 14;
/** So much of a wire is left to the socket that it begins at. */
const SOCKETS_SHARE = 28;

/** @param {World} world @param {Point} at @param {number} width Of the pointer, in the world's units. @returns {Hit} */
export function hit(world, at, width) {
  const under = cardUnder(world, at);
  /** @type {[number, Hit][]} */
  const near = [];
  for (const card of under ? [under] : world.cards) {
    for (const socket of card.sockets) {
      if (gap(socketsReach(socket.area, width), at) === 0) near.push([distance(socket.at, at), { card, socket }]);
    }
  }
  if (under) return nearest(near) ?? { card: under };
  for (const card of world.cards) {
    // Only a card that is small on the screen reaches out. Beside the others, the view is dragged.
    const reach = (width - (card.area.bottom - card.area.top)) / 2;
    if (gap(card.area, at) <= reach) near.push([gap(card.area, at) + width / 4, { card }]);
  }
  for (const wire of wiresNear(world, at, width / 2)) {
    const skipped = Math.min(SOCKETS_SHARE, 0.7 * distance(wire.curve[0], wire.curve[3]));
    const points = samples(wire.curve).filter((point) => distance(point, wire.curve[0]) >= skipped);
    const away = Math.min(...points.map((point) => distance(point, at)));
    if (away <= width / 2) near.push([away, { wire }]);
  }
  return nearest(near) ?? {};
}

/** The card that a wire would end at. @param {World} world @param {Point} at @param {number} width @returns {Card | undefined} */
export function cardNear(world, at, width) {
  /** @type {[number, Card][]} */
  const near = world.cards.map((card) => [gap(card.area, at), card]);
  return cardUnder(world, at) ?? nearest(near.filter(([away]) => away <= width / 2));
}

/** The wire that a card would go into. @param {World} world @param {Area} area @returns {Wire | undefined} */
export function wireUnder(world, area) {
  const middle = { x: (area.left + area.right) / 2, y: (area.top + area.bottom) / 2 };
  const aside = (area.right - area.left) * 0.3;
  const above = (area.bottom - area.top) * 0.4;
  /** @type {[number, Wire][]} */
  const near = [];
  for (const wire of wiresNear(world, middle, Math.max(aside, above))) {
    for (const point of samples(wire.curve)) {
      const isInside = Math.abs(point.x - middle.x) <= aside && Math.abs(point.y - middle.y) <= above;
      if (isInside) near.push([distance(point, middle), wire]);
    }
  }
  return nearest(near);
}

/** @param {World} world @param {Point} at @returns {Card | undefined} */
function cardUnder(world, at) {
  return world.cards.filter((card) => gap(card.area, at) === 0).pop();
}

/** It grows sideways and downwards, since the rest of the card is for dragging. @param {Area} area @param {number} width @returns {Area} */
function socketsReach(area, width) {
  const aside = Math.max(0, width - (area.right - area.left)) / 2;
  return { left: area.left - aside, top: area.top, right: area.right + aside, bottom: Math.max(area.bottom, area.top + width) };
}

/** @param {World} world @param {Point} at @param {number} reach @returns {Wire[]} Those that may pass within reach. */
function wiresNear(world, at, reach) {
  return world.wires.filter(({ curve }) => {
    const xs = curve.map(({ x }) => x);
    const ys = curve.map(({ y }) => y);
    return gap({ left: Math.min(...xs), top: Math.min(...ys), right: Math.max(...xs), bottom: Math.max(...ys) }, at) <= reach;
  });
}

/** @param {Point[]} curve @returns {Point[]} A few units apart. */
function samples([a, b, c, d]) {
  const count = Math.min(2000, Math.ceil((distance(a, b) + distance(b, c) + distance(c, d)) / 4) + 8);
  return Array.from({ length: count + 1 }, (_, step) => {
    const along = step / count;
    const rest = 1 - along;
    /** @type {(axis: "x" | "y") => number} */
    const mix = (axis) => rest ** 3 * a[axis] + 3 * rest * along * (rest * b[axis] + along * c[axis]) + along ** 3 * d[axis];
    return { x: mix("x"), y: mix("y") };
  });
}

/** @param {Area} area @param {Point} at @returns {number} It is 0 inside. */
function gap(area, at) {
  return Math.hypot(Math.max(area.left - at.x, 0, at.x - area.right), Math.max(area.top - at.y, 0, at.y - area.bottom));
}

/** @template T @param {[number, T][]} found Each with its distance. @returns {T | undefined} */
function nearest(found) {
  return found.sort(([a], [b]) => a - b)[0]?.[1];
}
