// Starts a page whose session runs in a worker of its own.

import { carryBy } from "../line.js";
import { startPage } from "../page.js";
import { applyPatch } from "../patch.js";
import { startKeeping } from "./keeping.js";
import { connect, send } from "./connection.js";
import { startLinks } from "./links.js";

carryBy(send);
connect(applyPatch);
startPage();
startKeeping();
startLinks();
