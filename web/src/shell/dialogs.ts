import { find } from "./dom.ts";
import { guardAgainstDoubleTaps } from "./double-taps.ts";

/** `data-opens="id"` opens a dialog. `data-closes`, Escape or a press outside it closes it. */
export function wireDialogs(): void {
  guardAgainstDoubleTaps();
  for (const button of document.querySelectorAll<HTMLElement>("[data-opens]")) {
    const dialog = find<HTMLDialogElement>(`#${button.dataset.opens}`);
    button.addEventListener("click", () => dialog.showModal());
  }
  for (const dialog of document.querySelectorAll("dialog")) {
    // Selecting text by dragging out of the dialog also ends in a click on the backdrop.
    let pressedOutside = false;
    dialog.addEventListener("pointerdown", ({ target }) => {
      pressedOutside = target === dialog;
    });
    dialog.addEventListener("click", ({ target }) => {
      const asked = target instanceof Element && target.closest("[data-closes]");
      if (asked || (pressedOutside && target === dialog)) dialog.close();
    });
  }
}
