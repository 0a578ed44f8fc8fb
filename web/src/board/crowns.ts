import type { CrownView } from "../generated/board.ts";
import { make } from "../shell/dom.ts";
import { icon } from "../shell/icon.ts";

export function crownItem({ text, won }: CrownView): HTMLElement {
  const state = make("span", "spoken-only", won ? "Won: " : "Not won: ");
  return make("li", won ? "is-won" : "", icon("crown"), state, make("span", "", text));
}
