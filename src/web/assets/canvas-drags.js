// What one finger or the mouse does on a canvas: what it drags, and what it means if it is lifted where it came down.

import { cardNear, hit, wireUnder } from "./world-reach.js";
import { inWorld, pan, report, scale, show, waitingSocket, world } from "./world-view.js";
import { corner, distance, minus, plus } from "./world.js";

/** @typedef {import("./world.js").Point} Point */
/** @typedef {import("./world.js").Card} Card */
/** @typedef {import("./world.js").Socket} Socket */
/** @typedef {import("./world.js").World} World */
/** @typedef {import("./world-reach.js").Hit} Hit */
/**
 * @typedef {object} Press
 * @property {World} world As it was then.
 * @property {Point} client
 * @property {Point} at
 * @property {number} width Of the pointer, in pixels.
 * @property {Hit} on
 * @property {boolean} adds
 * @property {boolean} onlyPans
 */
/** `follow` takes a point of the page, and gives the act that ending there would be. @typedef {{follow: (client: Point) => object | string, pans?: boolean}} Drag */

const DOUBLE_TAP_TIME = 400;

/** @type {{time: number, client: Point, spot: string} | undefined} */
let lastTap;

/** @param {World} shown @param {Point} client @param {number} width In pixels. @returns {Hit} */
export function aim(shown, client, width) {
  const at = inWorld(client);
  const on = hit(shown, at, width / scale());
  if (on.card || waitingSocket() === undefined) return on;
  // Only a card can end the wire, so nothing else competes with it.
  return { card: cardNear(shown, at, width / scale()) };
}

/** @param {Press} press @returns {Drag} */
export function dragFor(press) {
  const { card, socket } = press.on;
  if (press.onlyPans || press.world.mode === "Explore") return panning(press);
  if (press.adds && !(card?.isSelected && press.world.mode === "Select")) return boxing(press);
  if (press.world.mode === "Read" || !card) return panning(press);
  if (socket && !press.adds) return wiring(press, socket, card);
  return card.owner === undefined ? moving(press, card) : panning(press);
}

/** @param {Press} press @returns {Drag} */
function panning(press) {
  let last = press.client;
  return {
    pans: true,
    follow(client) {
      pan(minus(client, last));
      last = client;
      show(undefined);
      return "look";
    },
  };
}

/** @param {Press} press @returns {Drag} */
function boxing({ at: from }) {
  return {
    follow(client) {
      const to = inWorld(client);
      show({ box: [from, to] });
      return { box: { from, to } };
    },
  };
}

/** @param {Press} press @param {Socket} socket @param {Card} own @returns {Drag} */
function wiring(press, socket, own) {
  return {
    follow(client) {
      const at = inWorld(client);
      const shown = world() ?? press.world;
      const others = { ...shown, cards: shown.cards.filter((card) => card.key !== own.key && card.owner === undefined) };
      const card = cardNear(others, at, press.width / scale())?.key;
      show({ pulled: { socket: socket.key, end: at, card } });
      const under = hit(shown, at, press.width / scale());
      // A finger that has only slipped on the exit meant to tap it.
      if (under.socket?.key === socket.key) return { tap: { on: { socket: socket.key }, at, adds: false } };
      const isGivenUp = (card === undefined && under.card) || !isOver(shown, client);
      return isGivenUp ? "look" : { wire: { socket: socket.key, card: card ?? null, at } };
    },
  };
}

/** @param {Press} press @param {Card} held @returns {Drag} */
function moving(press, held) {
  const cards = held.isSelected ? press.world.cards.filter((card) => card.isSelected) : [held];
  return {
    follow(client) {
      const way = minus(inWorld(client), press.at);
      const by = { x: Math.round(way.x), y: Math.round(way.y) };
      const { left, top, right, bottom } = held.area;
      const area = { left: left + by.x, top: top + by.y, right: right + by.x, bottom: bottom + by.y };
      const wire = cards.length === 1 && held.fitsWire ? wireUnder(world() ?? press.world, area)?.key : undefined;
      show({ places: new Map(cards.map((card) => [card.key, plus(corner(card.area), by)])), card: held.key, wire });
      return { move: { card: held.key, to: corner(area), with_selection: held.isSelected, into: wire ?? null } };
    },
  };
}

/** @param {World} shown @param {Point} client @returns {boolean} */
function isOver(shown, { x, y }) {
  const { left, top, right, bottom } = shown.svg.getBoundingClientRect();
  return x >= left && x <= right && y >= top && y <= bottom;
}

/** Shows at once what a tap would take. @param {Press} press @returns {void} */
export function showPress({ on: { card, socket, wire }, world: shown, adds, onlyPans }) {
  const waiting = waitingSocket();
  const canWire = shown.mode === "Edit" && !adds;
  const isSameCard = card?.sockets.some(({ key }) => key === waiting);
  if (onlyPans) show(undefined);
  else if (waiting !== undefined && card && !isSameCard) show({ pulled: { socket: waiting, end: corner(card.area), card: card.key } });
  else if (socket && canWire) show({ pulled: { socket: socket.key, end: plus(socket.at, { x: 0, y: 36 }) } });
  else show({ card: card?.key, wire: wire?.key });
}

/** @param {Press} press @param {number} time When it was lifted. @returns {void} */
export function tap(press, time) {
  const { at, adds, client } = press;
  const on = spotOf(press.on);
  const spot = JSON.stringify(on);
  const isSecond = lastTap?.spot === spot && isSecondTap(client, time) && !adds;
  lastTap = { time, client, spot };
  if (press.onlyPans) report("look");
  else if (!isSecond) report({ tap: { on, at, adds } });
  else if (press.on.socket || press.on.wire) report("look");
  else report({ "double-tap": { on, at } });
}

/** @param {Point} client @param {number} time @returns {boolean} Whether it comes soon after a tap on the canvas, and close to it. */
export function isSecondTap(client, time) {
  return lastTap !== undefined && time - lastTap.time < DOUBLE_TAP_TIME && distance(client, lastTap.client) < 30;
}

/** @param {Hit} on @returns {object | string} As `Spot` in the studio's pointer.rs. */
function spotOf({ card, socket, wire }) {
  if (socket) return { socket: socket.key };
  if (card) return { card: card.key };
  return wire ? { wire: wire.key } : "nothing";
}
