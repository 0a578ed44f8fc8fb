import type { Face } from "../generated/board.ts";
import { sprite } from "../shell/icon.ts";

/** Draws a rival from a game's sheet of portraits. */
export type Portraits = (rival: string, face: Face) => SVGElement;

export function portraitsFrom(sheet: string): Portraits {
  return (rival, face) => sprite("portrait", `${sheet}#${rival}-${face}`);
}
