import type { Command, GameEvent, PageView, View } from "../generated/checkers.ts";
import type { OfferedCommand, Update } from "../generated/shell.ts";

export type Send = (command: Command | OfferedCommand) => Promise<Update<GameEvent, PageView>>;

export type WholeView = View & PageView;
