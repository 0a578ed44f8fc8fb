/** The trophy shelf, and the choice among the boards that it unlocks. */

import { html, nothing } from "lit-html";
import type { BoardChoice, Medal } from "../generated/shell.ts";
import { readTrophies } from "../shell/cards.ts";
import { settings } from "../shell/settings.ts";
import { panel, sheet } from "../shell/templates.ts";
import { _ } from "../shell/words.ts";
import { front } from "./front.ts";
import pictures from "./trophies.svg?url";

const draw = panel(document.body, shelf);

export function showShelf(): void {
  const ids = readTrophies();
  const won = front.medals.filter(({ id }) => ids.includes(id));
  draw(won, settings.board.value);
}

function shelf(won: Medal[], board: string) {
  const title = _("Trophies: {won} of {all}", { won: won.length, all: front.medals.length });
  const medals = [...new Set([...won, ...front.medals])];
  // The list takes the focus, so that the keys scroll it even when it holds no button.
  const body = html`<p class="note">${_("In checkers and chess, a game counts if it is a match, or is against a bot with no undo or hint.")}</p>
    <ul tabindex="0" aria-label=${_("Trophies")}>${medals.map((each) => medal(each, won.includes(each), board))}</ul>`;
  return sheet({ id: "shelf", title }, body);
}

function medal({ id, game, name, text, reward, board }: Medal, won: boolean, inUse: string) {
  return html`<li class=${won ? "is-won" : nothing} data-ribbon=${game}>
    <svg class="medal" aria-hidden="true"><use href="${pictures}#${id}"></use></svg>
    <div>
      <span class="spoken-only">${won ? _("Won:") : _("Not won:")}</span>
      <b>${name}</b><span>${text}</span>${reward && html`<em>${reward}</em>`}
    </div>
    ${won && board ? boardButton(board, board.setting === inUse) : nothing}
  </li>`;
}

function boardButton({ setting, label }: BoardChoice, inUse: boolean) {
  return html`<button type="button" class="button" aria-label=${label} aria-pressed=${inUse}
    @click=${() => settings.board.choose(inUse ? "wood" : setting)}>${_("Use")}</button>`;
}
