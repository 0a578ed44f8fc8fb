import type { Command, GameEvent, View } from "../generated/checkers.ts";
import type { Update } from "../generated/shell.ts";

export type Send = (command: Command) => Promise<Update<GameEvent, View>>;
