import type { Command, GameEvent, PageView, View } from "../generated/checkers.ts";
import type { Update } from "../generated/shell.ts";

export type Send = (command: Command) => Promise<Update<GameEvent, PageView>>;

export type WholeView = View & PageView;
