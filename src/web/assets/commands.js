// Does what a session asks of the browser.

import { storePreferences } from "./preferences.js";
import { download } from "./transfer.js";

/** @param {any} command As `Command` in patch.rs. @returns {void} */
export function carryOut(command) {
  if ("focus" in command) focus(command.focus);
  if ("copy" in command) navigator.clipboard?.writeText(command.copy);
  if ("download" in command) download(command.download);
  if ("keep-preferences" in command) storePreferences(command["keep-preferences"]);
  if ("open" in command) open(command.open, "_blank", "noopener");
  if (command["fill-screen"] === true) document.documentElement.requestFullscreen?.();
  if (command["fill-screen"] === false && document.fullscreenElement) document.exitFullscreen();
}

/** @param {any} wanted As `Focus` in the studio's reply.rs. @returns {void} */
function focus(wanted) {
  const field = document.getElementById(wanted.field);
  if (field instanceof HTMLInputElement) field.select();
}
