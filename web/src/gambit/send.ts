import type { Command } from "../generated/gambit.ts";
import type { OfferedCommand } from "../generated/shell.ts";

/** Resolves once Python's answer has been presented. */
export type Send = (command: Command | OfferedCommand) => Promise<unknown>;
