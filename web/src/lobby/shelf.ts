/** The trophy shelf, and the choice among the boards that it unlocks. */

import type { Shelf } from "../generated/shell.ts";
import { readStored } from "../shell/cards.ts";
import { find, make, setText } from "../shell/dom.ts";
import { sprite } from "../shell/icon.ts";
import { settings } from "../shell/settings.ts";
import pictures from "./trophies.svg?url";

const NOT_FETCHED = "The trophies couldn't be downloaded. Check your connection.";

const won = () => readStored("arcade/trophies", (shelf: Shelf) => shelf.won.map(String)) ?? [];

export function wireShelf(): void {
  find("[data-opens=shelf]").addEventListener("click", fill);
}

async function fill(): Promise<void> {
  const list = await import("../generated/lobby-trophies.json").catch(() => null);
  if (!list) return find("#shelf ul").replaceChildren(make("li", "", NOT_FETCHED));
  const [trophies, held] = [list.default, won()];
  const items = trophies.map(({ id, name, text, unlocks }) => {
    const has = held.includes(id);
    const reward = unlocks ? [make("em", "", `Unlocks: ${unlocks}`)] : [];
    const state = make("span", "spoken-only", has ? "Won: " : "Not won: ");
    const words = make("div", "", state, make("b", "", name), make("span", "", text), ...reward);
    const item = make("li", has ? "is-won" : "", sprite("medal", `${pictures}#${id}`), words);
    item.dataset.game = id.split("-")[0];
    const board = unlocks?.match(/^(\w+) board$/)?.[1]?.toLowerCase();
    if (has && board) item.append(boardButton(board));
    return item;
  });
  items.sort((one, other) => other.className.length - one.className.length);
  find("#shelf ul").replaceChildren(...items);
  const count = trophies.filter(({ id }) => held.includes(id)).length;
  setText(find("#shelf-title"), `Trophies: ${count} of ${trophies.length}`);
}

function boardButton(board: string): HTMLElement {
  const button = make("button", "token", "Use");
  button.ariaLabel = `Use the ${board} board`;
  settings.board.watch(() =>
    Object.assign(button, { ariaPressed: String(settings.board.value === board) }),
  );
  button.onclick = () => settings.board.choose(settings.board.value === board ? "wood" : board);
  return button;
}
