/** Small, so that Python starts to download and run before Three.js has arrived. */

import code from "virtual:python/gambit";
import runCode from "virtual:python/gambit-run";
import type { Command, GameEvent, PageView } from "../generated/gambit.ts";
import type * as run from "../generated/gambit-run.ts";
import { NOT_DOWNLOADED } from "../shell/engine/failures.ts";
import { Host } from "../shell/host.ts";

const BOSS_LINK = /^#b\d+-/;
const address = new URL(location.href);

if (
  BOSS_LINK.test(address.hash) ||
  address.searchParams.get("mode")?.trim().toLowerCase() === "run"
) {
  address.searchParams.set("mode", "run");
  history.replaceState(null, "", address);
  document.title = document.title.replace("Goofy Gambit", "Bonk Run");
  document.querySelector(".logo")?.replaceChildren("Bonk Run");
  const host = new Host<run.Command, run.GameEvent, run.View>("gambit-run", runCode);
  import("./run/main.ts").then(
    ({ start }) => start(host),
    () => host.fail(NOT_DOWNLOADED),
  );
} else {
  // Before chess hears of it: a friend's army that is pasted into this tab is for Bonk Run.
  addEventListener("hashchange", (event) => {
    if (!BOSS_LINK.test(location.hash)) return;
    event.stopImmediatePropagation();
    location.reload();
  });
  const host = new Host<Command, GameEvent, PageView>("gambit", code);
  import("./main.ts").then(
    ({ start }) => start(host),
    () => host.fail(NOT_DOWNLOADED),
  );
}
