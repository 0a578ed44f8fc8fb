/** The sheet behind the Play button: the ladder of rivals, and every other way to play. */

import { render } from "lit-html";
import type { PlayCommand, PlayView, RivalView, Terms } from "../generated/board.ts";
import type { OnlineView } from "../generated/online.ts";
import { termsForm } from "../online/terms.ts";
import { find, make, onChange, replay, setText } from "../shell/dom.ts";
import { icon } from "../shell/icon.ts";
import { sheet as dialogSheet, panel } from "../shell/templates.ts";
import { _ } from "../shell/words.ts";
import { listItem } from "../study/list-item.ts";
import { crownItem } from "./crowns.ts";
import sheet from "./play-sheet.html?raw";
import type { Portraits } from "./portrait.ts";

export class PlaySheet {
  readonly #form: HTMLFormElement;
  readonly #portraits: Portraits;
  readonly #timed: (terms: Terms) => void;
  readonly #ask: (command: PlayCommand) => unknown;
  #view: PlayView | undefined;

  constructor(ask: (command: PlayCommand) => unknown, portraits: Portraits) {
    document.body.insertAdjacentHTML("beforeend", sheet);
    find("#play-more").append(...document.querySelectorAll("[data-joins=play]"));
    find("#sound").append(icon("sound"), icon("muted"));
    this.#ask = ask;
    this.#form = find("#rivals");
    this.#portraits = portraits;
    const start = (opponent: string | null) => {
      const [rules, near] = [this.#value("rules"), Number(this.#value("near"))];
      ask({ type: "StartGame", rules, near, opponent, odds: false, clock: null });
    };
    this.#timed = panel(document.body, ({ rules, local_clocks }: Terms) => {
      const intro = _("On this device. Pick the rules, then tap a clock.");
      const parts = { rules, clocks: local_clocks, intro, submit: _("Start"), atOnce: true };
      const form = termsForm(parts, (terms) => {
        find<HTMLDialogElement>("#timed").close();
        ask({ type: "StartGame", near: 0, opponent: null, odds: false, ...terms });
      });
      return dialogSheet(
        { id: "timed", title: _("Two players, with a clock"), look: "terms" },
        form,
      );
    });
    this.#form.addEventListener("change", () => this.#showChoice());
    this.#form.addEventListener("submit", (event) => {
      event.preventDefault();
      find<HTMLDialogElement>("#play").close();
      start(this.#value("rival"));
    });
    find("#two-players").addEventListener("click", () => start(null));
    find("#hand-over").addEventListener("click", () =>
      ask({ type: "HandOver", near: Number(this.#value("near")), opponent: this.#value("rival") }),
    );
  }

  /** Once every button that opens it is on the page. */
  wireOpeners(): void {
    for (const opener of document.querySelectorAll("[data-opens=play]"))
      opener.addEventListener("click", () => this.#fill());
  }

  show(view: PlayView, terms: Terms, { quick_match }: OnlineView): void {
    this.#timed(terms);
    setText(find("#quick-match"), quick_match);
    this.#view = view;
    this.#form.hidden = !view.can_start && !view.can_hand_over;
    for (const id of ["play-options", "play-rival", "two-players", "two-timed"])
      find(`#${id}`).hidden = !view.can_start;
    for (const button of document.querySelectorAll<HTMLElement>("button[data-lists]"))
      button.hidden = !view.can_practise;
    find("#no-crowns").hidden = !view.keeps_position;
    find("#spotlight ul").hidden = view.keeps_position;
    this.#showHandOver();
    this.#showUnfinished(view.unfinished);
  }

  readonly #showUnfinished = onChange((games: PlayView["unfinished"]) => {
    const items = games.map((game) =>
      listItem(game, () => {
        find<HTMLDialogElement>("#play").close();
        this.#ask({ type: "ResumeGame", index: game.index });
      }),
    );
    find("#unfinished").hidden = games.length === 0;
    setText(find("#unfinished summary"), `Unfinished games (${games.length})`);
    render(items, find("#unfinished ul"));
  });

  /** Only as it opens, so that the bot's moves don't undo a choice, and no portrait is fetched early. */
  #fill(): void {
    const view = this.#view;
    if (!view) return;
    const next = view.next?.start.opponent;
    const beaten = view.rivals.some(({ id, crowns }) => id === view.seated && crowns[0]?.won);
    const chosen = (beaten ? next : null) ?? view.seated ?? next ?? view.rivals.at(-1)?.id;
    const rungs = view.rivals.map((rival) =>
      this.#rung(rival, rival.id === chosen, rival.id === next),
    );
    const rules = view.choices.map(({ id, label, about }) =>
      Object.assign(choice("rules", id, id === view.rules, label), { title: about }),
    );
    const sides = view.sides.map((name, at) => choice("near", String(at), at === view.near, name));
    find("#ladder").replaceChildren(...rungs);
    find("#play-rules").replaceChildren(...rules);
    find("#play-side").replaceChildren(...sides);
    this.#showChoice();
  }

  #rung({ id, name, crowns }: RivalView, chosen: boolean, isNext: boolean): HTMLElement {
    const won = crowns.filter((crown) => crown.won).length;
    const pips = crowns.map((crown) => make("i", crown.won ? "is-won" : "", icon("crown")));
    const spoken = `${name}, ${won} of ${crowns.length} crowns${isNext ? ", next" : ""}`;
    const rung = choice("rival", id, chosen, this.#portraits(id, won > 0 ? "sad" : "calm"));
    rung.append(make("span", "spoken-only", spoken), make("b", "pips", ...pips));
    rung.classList.toggle("is-next", isNext);
    rung.title = name;
    return rung;
  }

  #showChoice(): void {
    const rival = this.#view?.rivals.find(({ id }) => id === this.#value("rival"));
    const rules = this.#view?.choices.find(({ id }) => id === this.#value("rules"));
    find("#play-side").hidden = !rules?.offers_side;
    if (rival) this.#showRival(rival);
    this.#showHandOver();
  }

  #showHandOver(): void {
    const { can_hand_over, seated, near } = this.#view ?? {};
    const same = seated === this.#value("rival") && String(near) === this.#value("near");
    find("#hand-over").classList.toggle("is-moot", same);
    find("#hand-over").hidden = !can_hand_over;
  }

  readonly #showRival = onChange(({ id, name, about, rating, crowns }: RivalView) => {
    const picture = find("#spotlight > span");
    picture.replaceChildren(this.#portraits(id, "happy"));
    replay(picture, "pop-in");
    find("#spotlight h3").replaceChildren(
      `${name} `,
      make("small", "", rating ? `rated about ${rating}` : ""),
    );
    setText(find("#spotlight p"), about);
    find("#spotlight ul").replaceChildren(...crowns.map(crownItem));
    setText(find("#play-rival"), `Play ${name}`);
    setText(find("#hand-over"), `Let ${name} take over this game`);
  });

  #value(name: string): string {
    return String(new FormData(this.#form).get(name));
  }
}

function choice(name: string, value: string, checked: boolean, face: Node | string): HTMLElement {
  const radio = Object.assign(make("input"), { type: "radio", name, value, checked });
  return make("label", "", radio, make("span", "", face));
}
