/** Shows on each cabinet what its game last said: the game in progress, and the records. */

import { readCard } from "../shell/cards.ts";
import { find, make, setText } from "../shell/dom.ts";

export function showCards(): void {
  for (const cabinet of document.querySelectorAll<HTMLElement>(".cabinet")) {
    const { resume, records } = readCard(cabinet.dataset.game);
    setText(find(".go strong", cabinet), resume ? "Continue" : "Play");
    setText(find(".go small", cabinet), resume ?? "");
    find(".records", cabinet).replaceChildren(...records.map((text) => make("li", "", text)));
  }
}
