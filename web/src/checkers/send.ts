import type { Command, GameEvent, PageView } from "../generated/checkers.ts";
import type { Host } from "../shell/host.ts";

export type Send = Host<Command, GameEvent, PageView>["send"];
