// Starts a page whose session runs on the class server.

import { carryBy } from "../line.js";
import { startPage } from "../page.js";
import { applyPatch } from "../patch.js";
import { connect, send } from "./connection.js";

carryBy(send);
connect(applyPatch);
startPage();
