import type { OnlineCommand } from "../generated/online.ts";

export type Ask = (command: OnlineCommand) => unknown;
