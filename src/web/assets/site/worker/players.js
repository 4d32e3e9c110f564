// Starts, feeds and ends the further workers that play a tournament's games. src/site/workers gives the orders.

/** @typedef {import("./program.js").Site} Site */
/** @typedef {{kind: "start" | "send" | "end", worker: number, description?: string, tasks?: string[]}} Order */

/** @type {Map<number, Worker>} */
const workers = new Map();

/** As `Device` in pool.rs. */
export const DEVICE = {
  cores: navigator.hardwareConcurrency,
  gigabytes: /** @type {{deviceMemory?: number}} */ (navigator).deviceMemory,
};

/**
 * @param {Site} site
 * @param {WebAssembly.Module} program The session's own, so that none loads or compiles it again.
 * @param {() => void} wake Lets the session take a step.
 * @returns {void}
 */
export function carryOutOrders(site, program, wake) {
  /** @param {number} id @param {string[] | undefined} answers With none, it has failed. @returns {void} */
  const hear = (id, answers) => {
    if (answers) site.hear_worker(id, answers);
    else site.lose_worker(id);
    // It gets its next tasks before the session saves its games.
    carryOutOrders(site, program, wake);
    wake();
  };
  for (const { kind, worker: id, description, tasks } of /** @type {Order[]} */ (JSON.parse(site.take_orders()))) {
    if (kind === "start") start(id, { program, description }, hear);
    if (kind === "send") workers.get(id)?.postMessage({ tasks });
    if (kind === "end") {
      workers.get(id)?.terminate();
      workers.delete(id);
    }
  }
}

/** @param {number} id @param {object} greeting @param {(id: number, answers: string[] | undefined) => void} hear @returns {void} */
function start(id, greeting, hear) {
  const fail = () => hear(id, undefined);
  try {
    const worker = new Worker(new URL("player.js", import.meta.url), { type: "module" });
    workers.set(id, worker);
    worker.onmessage = ({ data }) => hear(id, data.answers);
    // A worker that the browser ends sends no event. But it holds this lock from before its first answer until then.
    const lock = `playgraph worker ${Math.random()}`;
    const watch = () => navigator.locks?.request(lock, () => workers.has(id) && fail()).catch(() => {});
    worker.addEventListener("message", watch, { once: true });
    worker.onmessageerror = fail;
    worker.onerror = (event) => {
      // Or else it reaches the page, which would take it for the session's own.
      event.preventDefault();
      fail();
    };
    worker.postMessage({ ...greeting, lock });
  } catch {
    // Older Safari has no workers inside workers.
    queueMicrotask(fail);
  }
}
