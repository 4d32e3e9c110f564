// A further worker, which plays the games that players.js sends. It stores nothing.

import load, { Players } from "./program.js";

/** After so many milliseconds it answers, and hands back the tasks that are left. */
const BETWEEN_ANSWERS = 100;

/** @type {Players | undefined} */
let players;

onmessage = async ({ data }) => {
  try {
    if (data.program) {
      await holdForLife(data.lock);
      await load({ module_or_path: data.program });
      players = Players.described(data.description);
    }
    postMessage({ answers: players && play(players, data.tasks ?? []) });
  } catch (error) {
    console.warn(error);
    fail();
  }
};
onmessageerror = fail;

/** @param {Players} players @param {string[]} tasks @returns {string[]} */
function play(players, tasks) {
  const end = performance.now() + BETWEEN_ANSWERS;
  const answers = [];
  for (const task of tasks) {
    answers.push(players.play(task));
    if (performance.now() > end) break;
  }
  return answers;
}

/** Its release tells the session that this worker has gone. Plain HTTP has no locks. @param {string} lock @returns {Promise<void>} */
function holdForLife(lock) {
  return new Promise((resolve) => {
    if (!navigator.locks) resolve();
    else navigator.locks.request(lock, () => new Promise(() => resolve())).catch(() => resolve());
  });
}

/** The session then plays these games itself. @returns {void} */
function fail() {
  postMessage({ answers: undefined });
}
