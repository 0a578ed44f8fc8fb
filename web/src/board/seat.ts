/** Who sits on one side, shown on a card with a `.seat-avatar` and a `.seat-name`. */

import type { Face } from "../generated/board.ts";
import { find, onChange, replay, setText } from "../shell/dom.ts";
import type { Portraits } from "./portrait.ts";

export interface Sitter {
  name: string;
  /** An emoji, for anyone who isn't a rival. */
  avatar: string;
  rival: string | null;
  face: Face;
}

export function seatCard(card: HTMLElement, portraits: Portraits): (sitter: Sitter) => void {
  return onChange(({ name, avatar, rival, face }) => {
    const picture = find(".seat-avatar", card);
    picture.replaceChildren(rival ? portraits(rival, face) : avatar);
    if (rival) replay(picture, "pop-in");
    setText(find(".seat-name", card), name);
  });
}
