import type { StudyCommand } from "../generated/study.ts";

export type Ask = (command: StudyCommand) => unknown;
