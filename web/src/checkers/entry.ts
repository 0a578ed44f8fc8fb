/** Small, so that the loading card is drawn and Python starts before the rest has arrived. */

import code from "virtual:python/checkers";
import type { Command, GameEvent, PageView } from "../generated/checkers.ts";
import { NOT_DOWNLOADED } from "../shell/engine/failures.ts";
import { Host } from "../shell/host.ts";

const host = new Host<Command, GameEvent, PageView>("checkers", code);
import("./main.ts").then(
  ({ start }) => start(host),
  () => host.fail(NOT_DOWNLOADED),
);
