import type { PracticeCommand } from "../generated/practice.ts";
import type { Face, StartGame } from "../generated/study.ts";

export type Ask = (command: PracticeCommand | StartGame) => unknown;

export type DrawTeacher = (rival: string, face: Face) => SVGElement;
