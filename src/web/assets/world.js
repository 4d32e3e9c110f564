// Reads what is on a canvas from the attributes that paint/canvas.rs writes. All is in the world's own units.

/** @typedef {{x: number, y: number}} Point */
/** @typedef {{left: number, top: number, right: number, bottom: number}} Area */
/** @typedef {{key: number, at: Point, area: Area}} Socket */
/**
 * @typedef {{key: number, element: SVGElement, area: Area, sockets: Socket[], owner?: number, isSelected: boolean,
 *   fitsWire: boolean, movedBy?: Point}} Card
 */
/** @typedef {{key: number, element: SVGElement, ends: number[], curve: Point[], isMoved?: boolean}} Wire */
/**
 * @typedef {{key: number, figure: HTMLElement, svg: SVGElement, mode: string, cards: Card[], wires: Wire[],
 *   waiting?: {socket: number, end: Point}}} World
 */

/** @type {(a: Point, b: Point) => Point} */
export const plus = (a, b) => ({ x: a.x + b.x, y: a.y + b.y });
/** @type {(a: Point, b: Point) => Point} */
export const minus = (a, b) => ({ x: a.x - b.x, y: a.y - b.y });
/** @type {(a: Point, b: Point) => number} */
export const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
/** @type {(area: Area) => Point} */
export const corner = (area) => ({ x: area.left, y: area.top });
/** Where wires arrive. @type {(area: Area) => Point} */
export const inlet = (area) => ({ x: (area.left + area.right) / 2, y: area.top });
/** @type {(text: string | undefined) => number[]} */
export const numbers = (text) => (text ? text.split(" ").map(Number) : []);

/** @returns {World | undefined} A screen has one canvas at most. */
export function readWorld() {
  const svg = document.querySelector("svg.world");
  const figure = svg?.closest("figure");
  if (!(svg instanceof SVGElement) || !figure) return undefined;
  /** @type {(selector: string) => SVGElement[]} */
  const all = (selector) => /** @type {SVGElement[]} */ ([...svg.querySelectorAll(selector)]);
  const [socket, x, y] = numbers(svg.dataset.waiting);
  return {
    key: Number(svg.dataset.world),
    figure,
    svg,
    mode: svg.dataset.mode ?? "",
    cards: all("[data-card]").map(readCard),
    wires: all("[data-wire]").map(readWire),
    waiting: socket === undefined ? undefined : { socket, end: { x, y } },
  };
}

/** @param {SVGElement} element @returns {Card} */
function readCard(element) {
  const { card, area, sockets, owner } = element.dataset;
  return {
    key: Number(card),
    element,
    area: areaOf(numbers(area)),
    sockets: (sockets ? sockets.split(",") : []).map(numbers).map(([key, x, y, ...rest]) => ({ key, at: { x, y }, area: areaOf(rest) })),
    owner: numbers(owner)[0],
    isSelected: element.hasAttribute("data-selected"),
    fitsWire: element.hasAttribute("data-fits-wire"),
  };
}

/** @param {SVGElement} element @returns {Wire} */
function readWire(element) {
  const handles = numbers(element.dataset.curve);
  const curve = [0, 2, 4, 6].map((place) => ({ x: handles[place], y: handles[place + 1] }));
  return { key: Number(element.dataset.wire), element, ends: numbers(element.dataset.ends), curve };
}

/** @param {number[]} edges @returns {Area} */
function areaOf([left, top, right, bottom]) {
  return { left, top, right, bottom };
}

/** As `curve` in the diagram's geometry.rs. @param {Point} from @param {Point} to @returns {Point[]} */
export function curve(from, to) {
  const slack = { x: 0, y: to.y > from.y + 16 ? (to.y - from.y) * 0.6 : 60 + (from.y - to.y) * 0.25 };
  return [from, plus(from, slack), minus(to, slack), to];
}

/** @param {World} world @param {number} key @returns {Socket | undefined} */
export function socketWith(world, key) {
  return world.cards.flatMap((card) => card.sockets).find((socket) => socket.key === key);
}

/**
 * The world as it will be once the session has heard of some moves.
 * @param {World} world @param {Map<number, Point>} places The top left corner of each card that is moved. @returns {World}
 */
export function withMoves(world, places) {
  if (places.size === 0) return world;
  /** @type {Map<number, Point>} */
  const ways = new Map();
  for (const card of world.cards) {
    const place = places.get(card.key);
    if (place) ways.set(card.key, minus(place, corner(card.area)));
  }
  for (const card of world.cards) {
    const way = card.owner === undefined ? undefined : ways.get(card.owner);
    if (way) ways.set(card.key, way);
  }
  return {
    ...world,
    cards: world.cards.map((card) => movedCard(card, ways.get(card.key))),
    wires: world.wires.map((wire) => movedWire(wire, ways.get(wire.ends[0]), ways.get(wire.ends[1]))),
  };
}

/** @param {Card} card @param {Point | undefined} by @returns {Card} */
function movedCard(card, by) {
  if (!by) return card;
  /** @type {(area: Area) => Area} */
  const moved = (area) => areaOf([area.left + by.x, area.top + by.y, area.right + by.x, area.bottom + by.y]);
  const sockets = card.sockets.map(({ key, at, area }) => ({ key, at: plus(at, by), area: moved(area) }));
  return { ...card, area: moved(card.area), sockets, movedBy: by };
}

/** @param {Wire} wire @param {Point | undefined} startBy @param {Point | undefined} endBy @returns {Wire} */
function movedWire(wire, startBy, endBy) {
  if (!startBy && !endBy) return wire;
  const still = { x: 0, y: 0 };
  return { ...wire, curve: curve(plus(wire.curve[0], startBy ?? still), plus(wire.curve[3], endBy ?? still)), isMoved: true };
}
