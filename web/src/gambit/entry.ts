/** Small, so that Python starts to download and run before Three.js has arrived. */

import code from "virtual:python/gambit";
import type { Command, GameEvent, PageView } from "../generated/gambit.ts";
import { NOT_DOWNLOADED } from "../shell/engine/failures.ts";
import { Host } from "../shell/host.ts";

const host = new Host<Command, GameEvent, PageView>("gambit", code);
import("./main.ts").then(
  ({ start }) => start(host),
  () => host.fail(NOT_DOWNLOADED),
);
