import type { Command } from "../generated/gambit.ts";

export type Send = (command: Command) => void;
