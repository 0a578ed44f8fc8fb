import type { Command } from "../generated/gym.ts";
import type { Press } from "../shell/templates.ts";

export type Send = Press<Command>;
