import type { Face, PracticeCommand, StartGame } from "../generated/practice.ts";

export type Ask = (command: PracticeCommand | StartGame) => unknown;

export type DrawTeacher = (rival: string, face: Face) => SVGElement;
