/** Who was ahead, move by move. A slider lies over it. */

import type { ReviewView } from "../generated/study.ts";
import { find } from "../shell/dom.ts";

export function drawGraph({ labels, chances, mistakes, index }: ReviewView): void {
  const x = (at: number) => (100 * at) / Math.max(labels.length - 1, 1);
  const y = (at: number) => 94 - 0.88 * (chances[at] ?? 50);
  const curve = chances.map((_, at) => `L${x(at)} ${y(at)}`).join("");
  const end = x(Math.max(chances.length - 1, 0));
  // A mistake's dot is where its cost shows, just after it.
  const dots = mistakes.map((each) => `M${x(each.index + 1)} ${y(each.index + 1)}v0`).join("");
  const paths = {
    first: `M0 100${curve}L${end} 100`,
    second: `M0 0${curve}L${end} 0`,
    here: `M${x(index)} 0V100`,
    halo: dots,
    mistakes: dots,
  };
  for (const [name, path] of Object.entries(paths))
    find(`#graph .is-${name}`).setAttribute("d", path);
}
