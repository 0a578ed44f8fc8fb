/** The card in `#result` that ends a game. Its buttons are the page's. */

import { find, onChange, setText } from "../shell/dom.ts";
import { speak } from "../shell/toast.ts";

export interface Result {
  winner: string | null;
  title: string;
  reason: string;
  summary: string;
}

/** `board` takes the keyboard's place when the card goes. */
export function resultCard(board: HTMLElement): (result: Result | null) => void {
  const card = find("#result");
  find("#see-board").addEventListener("click", () => {
    card.hidden = true;
    board.focus();
  });
  return onChange((result) => {
    if (card.contains(document.activeElement)) board.focus();
    card.hidden = !result;
    if (!result) return;
    card.dataset.winner = result.winner ?? "nobody";
    setText(find("#result-title"), result.title);
    setText(find("#result-reason"), result.reason);
    setText(find("#result-summary"), result.summary);
    speak(`${result.title} ${result.reason}`);
    const first = [...card.querySelectorAll("button")].find((button) => button.offsetParent);
    if (!document.activeElement?.closest("dialog, form")) first?.focus();
  });
}
