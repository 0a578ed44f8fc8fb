import type { Listing } from "../generated/study.ts";
import { make } from "../shell/dom.ts";

export function listItem({ players, details }: Listing, choose: () => void): HTMLElement {
  const button = make("button", "study-item", make("b", "", players), make("span", "", details));
  button.addEventListener("click", choose);
  return make("li", "", button);
}
