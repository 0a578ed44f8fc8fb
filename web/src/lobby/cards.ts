/** Shows on each cabinet what its game last said: the game in progress, and the records. */

import type { Card } from "../generated/shell.ts";
import { find, make, setText } from "../shell/dom.ts";

export function showCards(): void {
  for (const cabinet of document.querySelectorAll<HTMLElement>(".cabinet")) {
    const { resume, records } = readCard(cabinet.dataset.game);
    setText(find(".go strong", cabinet), resume ? "Continue" : "Play");
    setText(find(".go small", cabinet), resume ?? "");
    find(".records", cabinet).replaceChildren(...records.map((text) => make("li", "", text)));
  }
}

/** A card that can't be read is no loss: its game writes another. */
function readCard(game: string | undefined): Card {
  try {
    const { version, data } = JSON.parse(localStorage.getItem(`bonkcade/${game}/card`) ?? "");
    if (version === 1) return { resume: data.resume, records: data.records.map(String) };
  } catch {}
  return { resume: null, records: [] };
}
