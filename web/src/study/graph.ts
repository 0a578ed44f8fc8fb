/** Who was ahead, move by move. A slider lies over it. */

import type { ReviewView } from "../generated/study.ts";
import { find } from "../shell/dom.ts";

export function drawGraph({ labels, chances, mistakes, highlights, index }: ReviewView): void {
  const x = (at: number) => (100 * at) / Math.max(labels.length - 1, 1);
  const y = (at: number) => 94 - 0.88 * (chances[at] ?? 50);
  // The analysis works backward, so the curve grows from the right.
  const known = [...chances.keys()].filter((at) => chances[at] !== null);
  const curve = known.map((at) => `L${x(at)} ${y(at)}`).join("");
  const [start, end] = [x(known[0] ?? 0), x(known.at(-1) ?? 0)];
  const dots = (places: readonly number[]) => places.map((at) => `M${x(at)} ${y(at)}v0`).join("");
  // A mistake's dot is where its cost shows, just after it.
  const costs = mistakes.map((each) => each.index + 1);
  const paths = {
    first: `M${start} 100${curve}L${end} 100`,
    second: `M${start} 0${curve}L${end} 0`,
    here: `M${x(index)} 0V100`,
    halo: dots([...costs, ...highlights]),
    mistakes: dots(costs),
    highlights: dots(highlights),
  };
  for (const [name, path] of Object.entries(paths))
    find(`#graph .is-${name}`).setAttribute("d", path);
}
