// Connects the page to its session, and starts all that listens to the user.

import { startCanvas } from "./canvas.js";
import { startControls } from "./controls.js";
import { startKeys } from "./keys.js";
import { connect } from "./line.js";
import { applyPatch } from "./patch.js";
import { startPictures } from "./pictures.js";
import { startTransfers } from "./transfer.js";
import { startWindow } from "./window.js";

connect(applyPatch);
startWindow();
startControls();
startPictures();
startCanvas();
startKeys();
startTransfers();
