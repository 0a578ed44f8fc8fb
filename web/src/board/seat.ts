/** Who sits on one side, shown on a card with a `.seat-avatar` and a `.seat-name`. */

import { find, setText } from "../shell/dom.ts";

export interface Sitter {
  name: string;
  avatar: string;
  to_move: boolean;
}

export function showSeat(card: HTMLElement, sitter: Sitter, near: boolean): void {
  card.dataset.place = near ? "near" : "far";
  card.classList.toggle("is-to-move", sitter.to_move);
  setText(find(".seat-avatar", card), sitter.avatar);
  setText(find(".seat-name", card), sitter.name);
}
