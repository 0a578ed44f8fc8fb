import { cabinets, files, root } from "virtual:python";
import { isCardEnglish, readCards, readTrophies } from "../shell/cards.ts";
import { wireDialogs } from "../shell/dialogs.ts";
import { find } from "../shell/dom.ts";
import { languageSetting } from "../shell/language-setting.ts";
import { keepOffline } from "../shell/offline.ts";
import { painted } from "../shell/painted.ts";
import { askToPersist } from "../shell/safekeeping.ts";
import { reloadSettings, wireSettings } from "../shell/settings.ts";
import { forgetTab } from "../shell/storage.ts";
import { _ } from "../shell/words.ts";
import { showExpiryWarning } from "./expiry.ts";
import { showWhatIsGoingOn } from "./lead.ts";
import { followMatches, refresh as refreshMatches } from "./matches.ts";
import { LobbyPython } from "./python.ts";
import { SavesDialog } from "./saves.ts";
import { showShelf } from "./shelf.ts";
import { followToday, showToday } from "./today.ts";
import { lobbyWardrobe } from "./wardrobe.ts";

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

wireDialogs();
wireSettings();
find("#settings .settings").append(languageSetting());
const python = new LobbyPython(() => {
  reloadSettings();
  showStored();
  refreshMatches();
});
const saves = new SavesDialog(python);
const wardrobe = lobbyWardrobe(python);
python.restore();
if (window.catalogue && cabinets.some(isCardEnglish)) python.send({ type: "CountProgress" });
find("[data-opens=saves]").addEventListener("click", () => saves.open());
showStored();
followToday();
followMatches(showWhatIsGoingOn);
followAddress();
askToPersist();
addEventListener("hashchange", followAddress);
addEventListener("pageshow", forgetTab);
for (const sign of ["pageshow", "storage", "focus"]) addEventListener(sign, showStored);

addEventListener("beforeinstallprompt", (event) => {
  const button = find("#install");
  event.preventDefault();
  button.hidden = false;
  button.onclick = () => {
    button.hidden = true;
    (event as InstallPrompt).prompt();
  };
});

addEventListener("load", () => painted.then(warmCache));

function showStored(): void {
  const hasPlayed = readCards().some((card) => card.played_at !== null || card.records.length > 0);
  find("footer").classList.toggle("has-played", hasPlayed || readTrophies().length > 0);
  showWhatIsGoingOn();
  showExpiryWarning();
  showToday();
  showShelf();
  wardrobe.show();
}

function followAddress(): void {
  const named = { "#saves": saves, "#wardrobe": wardrobe }[location.hash];
  if (!named) return;
  history.replaceState(null, "", location.pathname + location.search);
  named.open();
}

/** Every game needs Python, so that comes first, and over plain http too. */
async function warmCache(): Promise<void> {
  if ((navigator as { connection?: { saveData: boolean } }).connection?.saveData) return;
  const shared = [files.wasm, files.library, files.glue, files.loader];
  const fetching = shared.map(async ({ path }) => {
    const response = await fetch(new URL(path, root), { priority: "low" });
    await response.body?.pipeTo(new WritableStream());
  });
  await Promise.allSettled(fetching);
  if (await keepOffline()) find("#offline").append(_("Works offline now."));
}
