/** The move list, which keeps its latest move in sight. Each game lays out its own lines. */

import { html, render } from "lit-html";
import { _ } from "../shell/words.ts";

/** A long game's earlier lines are drawn once somebody goes back to them, so a move stays cheap. */
const LINES = { least: 128, step: 32 };
const NEAR_START_PX = 200;

/** Gives a template of the list, or of `empty` in its place. `first` counts the lines left out. */
export function moveList<Line>(
  layOut: (lines: readonly Line[], first: number) => unknown,
  empty: string,
): (lines: readonly Line[]) => unknown {
  const list = Object.assign(document.createElement("ol"), { tabIndex: 0 });
  list.ariaLabel = _("Move list");
  let [shown, first]: [readonly Line[], number] = [[], 0];
  const scrollToLatest = () => list.scrollTo(list.scrollWidth, list.scrollHeight);

  function drawFrom(line: number): void {
    first = line;
    render(layOut(shown.slice(first), first), list);
  }

  function drawAll(): void {
    if (first === 0) return;
    const [right, below] = [list.scrollWidth - list.scrollLeft, list.scrollHeight - list.scrollTop];
    drawFrom(0);
    list.scrollTo(list.scrollWidth - right, list.scrollHeight - below);
  }

  new ResizeObserver(scrollToLatest).observe(list);
  list.addEventListener("focus", drawAll);
  list.addEventListener("scroll", () => {
    if (list.scrollLeft + list.scrollTop < NEAR_START_PX) drawAll();
  });
  return (lines) => {
    if (lines !== shown) {
      shown = lines;
      drawFrom(LINES.step * Math.floor(Math.max(lines.length - LINES.least, 0) / LINES.step));
      queueMicrotask(scrollToLatest); // By then the rest of the page has been drawn.
    }
    return lines.length > 0 ? list : html`<p class="no-moves">${empty}</p>`;
  };
}
