/** The saves dialog by itself, for an export of one game, which has no lobby. */

import { wireDialogs } from "../shell/dialogs.ts";
import { find } from "../shell/dom.ts";
import { SavesDialog } from "./saves.ts";

wireDialogs();
const saves = new SavesDialog();
saves.open();
addEventListener("pageshow", () => saves.open());
find("#saves").addEventListener("close", () => location.assign("./index.html"));
