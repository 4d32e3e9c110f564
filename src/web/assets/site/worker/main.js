// Runs the session in steps: the page's events, then timers, then a turn of long work.

import { NAME, withFiles } from "./database.js";
import { DEVICE, carryOutOrders } from "./players.js";
import load, { Site, font } from "./program.js";

/** An event waits for one turn of long work at most. All times are in milliseconds. */
const TURN = 25;
/** Other tabs look at a running tournament's files no more often. */
const BETWEEN_LOOKS = 200;

const otherTabs = new BroadcastChannel(NAME);
/** Unlike a timer, a message to oneself is never put off. */
const atOnce = new MessageChannel();
/** @type {Site | undefined} */
let site;
/** Further workers get it too. @type {WebAssembly.Module} */
let program;
/** @type {string[]} */
const events = [];
let isStepping = false;
let wantsStep = false;
let timer = 0;
let lookTimer = 0;

onmessage = ({ data }) => {
  if (data.hello) start(data.hello, data.program).catch(fail);
  if (data.event) events.push(data.event);
  wake();
};
otherTabs.onmessage = () => {
  lookTimer ||= setTimeout(() => {
    lookTimer = 0;
    wake();
  }, BETWEEN_LOOKS);
};
atOnce.port1.onmessage = wake;

/** @param {object} hello As `Hello` in session.rs. @param {Blob} file The program. @returns {Promise<void>} */
async function start(hello, file) {
  program = await WebAssembly.compile(await file.arrayBuffer());
  await load({ module_or_path: program });
  postMessage({ fonts: [font(false), font(true)] });
  const started = new Site();
  await stepWith(started, () => started.start(JSON.stringify({ ...hello, device: DEVICE })));
  site = started;
  // The page answers with its size, and gets its first patch then.
  postMessage({ started: true });
}

/** @returns {void} */
function wake() {
  wantsStep = true;
  if (site && !isStepping) step(site).catch(fail);
}

/** @param {Site} site @returns {Promise<void>} */
async function step(site) {
  isStepping = true;
  wantsStep = false;
  clearTimeout(timer);
  await stepWith(site, () => {
    site.catch_up();
    const heard = events.splice(0);
    for (const event of heard) site.hear(event);
    // An answer goes out before any long work.
    const end = heard.length > 0 ? 0 : performance.now() + TURN;
    while (performance.now() < end && site.work());
    carryOutOrders(site, program, wake);
  });
  // Only now, so that all that the page shows is stored.
  const patch = site.patch();
  if (patch) postMessage({ patch });
  isStepping = false;
  const delay = wantsStep ? 0 : site.next_step();
  if (delay === 0) atOnce.port2.postMessage(null);
  else if (delay !== undefined) timer = setTimeout(wake, delay);
}

/** @param {Site} site @param {() => void} work @returns {Promise<void>} */
async function stepWith(site, work) {
  const hasNews = await withFiles(site, () => {
    site.set_time(Date.now());
    work();
  });
  if (hasNews) otherTabs.postMessage(null);
}

/** After a panic the program cannot go on. Nothing of the step that failed is stored. @param {unknown} error @returns {void} */
function fail(error) {
  console.error(error);
  postMessage({ failed: true });
}
