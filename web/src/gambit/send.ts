import type { Command, PageView, View } from "../generated/gambit.ts";

/** Resolves once Python's answer has been presented. */
export type Send = (command: Command) => Promise<unknown>;

export type WholeView = View & PageView;
