import type { Command } from "../generated/gym.ts";

export type Send = (command: Command) => void;
