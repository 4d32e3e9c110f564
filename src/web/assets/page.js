// Starts all that listens to the user.

import { startAnnouncing } from "./announce.js";
import { startCanvas } from "./canvas.js";
import { startClipboard } from "./clipboard.js";
import { startControls } from "./controls.js";
import { startDates } from "./dates.js";
import { startFields } from "./fields.js";
import { startFocus } from "./focus.js";
import { startKeys } from "./keys.js";
import { startPictures } from "./pictures.js";
import { startScrolling } from "./scrolling.js";
import { startTransfers } from "./transfer.js";
import { startTypeAhead } from "./type-ahead.js";
import { startWindow } from "./window.js";

/** @returns {void} */
export function startPage() {
  startWindow();
  startTypeAhead();
  startControls();
  startFields();
  startFocus();
  startScrolling();
  startAnnouncing();
  startClipboard();
  startDates();
  startPictures();
  startCanvas();
  startKeys();
  startTransfers();
}
