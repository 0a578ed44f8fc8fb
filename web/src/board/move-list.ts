/** The list in `#moves`, which keeps its latest move in sight. Each game lays out its own lines. */

import { find, onChange } from "../shell/dom.ts";

export function moveList<Line>(
  layOut: (lines: readonly Line[]) => HTMLElement[],
): (lines: readonly Line[]) => void {
  const list = find("#moves ol");
  const scrollToLatest = () => list.scrollTo(list.scrollWidth, list.scrollHeight);
  new ResizeObserver(scrollToLatest).observe(list);
  return onChange((lines) => {
    find("#no-moves").hidden = lines.length > 0;
    list.hidden = lines.length === 0;
    list.replaceChildren(...layOut(lines));
    scrollToLatest();
  });
}
