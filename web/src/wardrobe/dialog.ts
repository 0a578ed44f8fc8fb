/**
 * The arcade's one wardrobe. `data-opens="wardrobe"` opens it, at any `data-thing` beside that,
 * which `data-wears` puts on.
 */

import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import type { Refusal } from "../generated/shell.ts";
import type { Closet, Rail, WardrobeCommand, WardrobeView } from "../generated/wardrobe.ts";
import { readCard } from "../shell/cards.ts";
import { dialog } from "../shell/dialogs.ts";
import { lobbyAddress } from "../shell/lobby-address.ts";
import { panel, sheet } from "../shell/templates.ts";
import { _ } from "../shell/words.ts";
import {
  GAMES,
  goalOf,
  type Listed,
  type Prize,
  picture,
  prizes,
  rails,
  reached,
  things,
  toWin,
} from "./things.ts";

export interface Wearer {
  /** The game whose page this is. The lobby has none. */
  game: string | null;
  send(command: WardrobeCommand): Promise<{ refusal: Refusal | null }>;
  /** Of a game's page, or with null the lobby's. It is null for one that an export left out. */
  addressOf(game: string | null): string | null;
  /** What is worn can't be seen past the dialog. */
  coversPlay?: boolean;
  opened?(): void;
  /** Says a line on the page itself, once the dialog has closed. */
  remind?(text: string): void;
}

export const EMPTY: Closet = { won: [], tallies: {}, worn: {}, seen: [], counted: [] };

export const isNew = ({ won, seen }: Closet, { id }: Listed) =>
  won.includes(id) && !seen.includes(id);

export class Wardrobe {
  readonly #wearer: Wearer;
  readonly #draw = panel(document.body, (body: unknown, tools: unknown) =>
    sheet({ id: "wardrobe", title: _("Wardrobe"), tools }, body),
  );
  #closet = EMPTY;
  #hidden: WardrobeView["hidden"] = {};
  #news = "";
  /** The game on show. It is null while the dialog is closed, so that no picture is fetched. */
  #game: string | null = null;
  readonly #visited = new Set<string>();

  constructor(wearer: Wearer) {
    this.#wearer = wearer;
    this.#redraw();
    document.addEventListener("click", ({ target }) => {
      const opener = target instanceof Element && target.closest("[data-opens=wardrobe]");
      if (!opener) return;
      const thing = opener.getAttribute("data-thing");
      this.open(thing);
      if (thing && opener.hasAttribute("data-wears")) this.#wear(thing);
    });
    dialog("wardrobe").addEventListener("close", () => this.#closed());
  }

  show(closet: Closet, hidden: WardrobeView["hidden"] = {}): void {
    this.#hidden = hidden;
    if (closet === this.#closet) return;
    this.#closet = closet;
    if (this.#game) this.#redraw();
  }

  /** Says how a download is going, or what went wrong. */
  say(news: string): void {
    this.#news = news;
    if (this.#game) this.#redraw();
  }

  /** At the thing of that name, or else at this page's game, or else at anything new. */
  open(name: string | null = null): void {
    const named = things.find(({ id }) => id === name);
    const fresh = things.find((each) => isNew(this.#closet, each));
    const wanted = [
      named?.rail.game,
      this.#wearer.game?.split("-")[0],
      fresh?.rail.game,
      ...Object.keys(GAMES),
    ];
    this.#turnTo(wanted.find((game) => game && this.#games.includes(game)) ?? null);
    if (!dialog("wardrobe").open) dialog("wardrobe").showModal();
    document.querySelector<HTMLElement>(`#wardrobe [data-thing="${named?.id}"]`)?.focus();
    this.#wearer.opened?.();
  }

  get #games(): string[] {
    return Object.keys(GAMES).filter((game) => this.#wearer.addressOf(game) !== null);
  }

  #turnTo(game: string | null): void {
    this.#game = game;
    if (game) this.#visited.add(game);
    this.#redraw();
  }

  #closed(): void {
    if (dialog("wardrobe").open) return;
    const shown = things.filter((it) => this.#visited.has(it.rail.game) && isNew(this.#closet, it));
    if (shown[0]) this.#wearer.send({ type: "SawThings", things: shown.map(({ id }) => id) });
    this.#visited.clear();
    dialog("wardrobe").classList.remove("is-peeking");
    this.#news = "";
    this.#turnTo(null);
  }

  async #wear(thing: string): Promise<void> {
    const { refusal } = await this.#wearer.send({ type: "Wear", thing });
    const rail = things.find(({ id }) => id === thing)?.rail;
    const unseen = rail && (this.#hidden[rail.id] ?? rail.when_seen);
    this.say(refusal?.text ?? unseen ?? "");
    const { game, coversPlay } = this.#wearer;
    if (coversPlay && !refusal && rail?.game === game && !unseen) this.#peek();
  }

  /** The dialog fades for a moment, to show the thing being worn. */
  #peek(): void {
    const shown = dialog("wardrobe");
    shown.classList.toggle("is-peeking", shown.open);
    shown.onanimationend = ({ animationName }) =>
      animationName === "peek" && shown.classList.remove("is-peeking");
  }

  #redraw(): void {
    if (this.#game) this.#draw(...this.#parts(this.#game, this.#closet));
    else this.#draw(nothing, nothing);
  }

  #parts(game: string, closet: Closet): [body: unknown, count: unknown] {
    const isWon = ({ id }: Prize) => closet.won.includes(id);
    const offered = prizes.filter(
      (it) => this.#games.includes(it.rail.game) && (isWon(it) || this.#addressOf(it) !== null),
    );
    const share = (thing: Prize) => reached(closet, thing) / thing.goal.count;
    const locked = offered
      .filter((thing) => thing.rail.game === game && !isWon(thing))
      .sort((one, other) => share(other) - share(one));
    const count = { done: offered.filter(isWon).length, all: offered.length };
    const own = rails.filter((rail) => rail.game === game);
    const stillToWin = (rail: Rail) => {
      const left = locked.filter((thing) => thing.rail === rail);
      const tiles = repeat(
        left,
        ({ id }) => id,
        (thing) => this.#locked(thing),
      );
      return left[0] && html`<h4>${rail.name}</h4><ul class="to-win">${tiles}</ul>`;
    };
    const body = html`${this.#games[1] && this.#tabs(game)}
      ${this.#uncounted(game)}
      <div class="rails">${own.map((rail) => this.#rail(rail))}</div>
      <h3 ?hidden=${!locked[0]}>${_("Still to win")}</h3>
      ${own.map(stillToWin)}
      <p id="wardrobe-news" role="status">${this.#news}</p>`;
    return [body, html`<span class="note">${_("{done:,} of {all:,}", count)}</span>`];
  }

  #tabs(shown: string): unknown {
    const tab = (game: string) => {
      const hasNew = things.some((it) => it.rail.game === game && isNew(this.#closet, it));
      return html`<button type="button" aria-pressed=${game === shown} @click=${() => this.#turnTo(game)}
        >${GAMES[game]} ${hasNew ? newTag() : nothing}</button>`;
    };
    return html`<div class="tabs">${this.#games.map(tab)}</div>`;
  }

  /** A game sees only its own saves. The lobby can look through those of one that hasn't opened. */
  #uncounted(game: string): unknown {
    const isElsewhere = this.#wearer.game !== null && game !== this.#wearer.game;
    if (!isElsewhere || this.#closet.counted.includes(game) || !readCard(game).records[0])
      return nothing;
    return html`<a class="button is-main" href="${this.#wearer.addressOf(null)}#wardrobe">${_("Collect what you have won there")}</a>`;
  }

  #rail({ id, name }: Rail): unknown {
    const closet = this.#closet;
    const held = things.filter(
      (it) => it.rail.id === id && (!it.goal || closet.won.includes(it.id)),
    );
    const worn = held.find((thing) => thing.id === closet.worn[id]?.thing) ?? held[0];
    const hanger = (thing: Listed) =>
      html`<button type="button" class="button hanger" data-thing=${thing.id} aria-pressed=${thing === worn}
        @click=${() => this.#wear(thing.id)}>${picture(thing)}${thing.name} ${isNew(closet, thing) ? newTag() : nothing}</button>`;
    return html`<section aria-labelledby="rail-${id}">
      <h3 id="rail-${id}">${name}</h3>
      <div>${repeat(held, (thing) => thing.id, hanger)}</div>
    </section>`;
  }

  /** If this very page is the place, the dialog closes, and leaves a reminder. */
  #locked(thing: Prize): unknown {
    const [face, address] = [toWin(thing, reached(this.#closet, thing)), this.#addressOf(thing)];
    const remind = () =>
      this.#wearer.remind?.(_("For {thing}: {goal}.", { thing: thing.name, goal: goalOf(thing) }));
    return address
      ? html`<li><a class="button prize" data-thing=${thing.id} data-closes href=${address}>${face}</a></li>`
      : html`<li><button type="button" class="button prize" data-thing=${thing.id} data-closes @click=${remind}>${face}</button></li>`;
  }

  /** What can be won anywhere is won on this page, or from the lobby in its own game. */
  #addressOf({ goal, rail }: Prize): string | null {
    const game = goal.game ?? (goal.place ? null : (this.#wearer.game ?? rail.game));
    const page = game === this.#wearer.game ? "" : this.#wearer.addressOf(game);
    return page === null ? null : page + goal.place;
  }
}

const newTag = () => html`<em class="new-tag">${_("New")}</em>`;

/** The wardrobe on a game's page. An export spells each address with its `index.html`. */
export function wardrobeIn(
  game: string,
  page: Pick<Wearer, "send" | "remind" | "coversPlay">,
): Wardrobe {
  const addressOf = (other: string | null) => {
    const [lobby, [folder, part]] = [lobbyAddress(), other?.split("-") ?? []];
    const query = part ? `?mode=${part}` : "";
    if (folder === game.split("-")[0]) return location.pathname + query;
    return lobby && folder ? lobby.replace(/[^/]*$/, (file) => `${folder}/${file}${query}`) : lobby;
  };
  return new Wardrobe({ game, addressOf, ...page });
}
