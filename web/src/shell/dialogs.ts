import { find } from "./dom.ts";
import { guardAgainstDoubleTaps } from "./double-taps.ts";

/** `data-opens="id"` opens a dialog. `data-closes`, Escape or a press outside it closes it. */
export function wireDialogs(): void {
  guardAgainstDoubleTaps();
  // Selecting text by dragging out of the dialog also ends in a click on the backdrop.
  let pressed: EventTarget | null = null;
  document.addEventListener("pointerdown", ({ target }) => {
    pressed = target;
  });
  document.addEventListener("click", ({ target }) => {
    if (!(target instanceof Element)) return;
    const outside = target === pressed && target instanceof HTMLDialogElement;
    if (outside || target.closest("[data-closes]")) target.closest("dialog")?.close();
    const opened = target.closest<HTMLElement>("[data-opens]")?.dataset.opens;
    if (opened) dialog(opened).showModal();
  });
}

export function dialog(id: string): HTMLDialogElement {
  return find(`#${id}`);
}
