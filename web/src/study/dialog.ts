/** Picking, dropping and pasting games, and choosing one of many. */

import { html } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import type { Button } from "../generated/shell.ts";
import type { LibraryView, Listing, StudyCommand, StudyView } from "../generated/study.ts";
import { dialog } from "../shell/dialogs.ts";
import { find } from "../shell/dom.ts";
import { button, type Press, panel, sheet } from "../shell/templates.ts";
import { onFilePicked, openFile } from "../shell/upload.ts";
import { _ } from "../shell/words.ts";
import { listItem } from "./list-item.ts";

type Ask = Press<StudyCommand>;

export class GamesDialog {
  readonly #draw = panel(document.body, gamesDialog);
  readonly #press: Ask;
  #view: StudyView | undefined;
  /** Files and texts opened so far. Each begins with an empty search. */
  #opened = 0;

  constructor(press: Ask) {
    this.#press = press;
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => this.#receive(event, event.dataTransfer));
    addEventListener("paste", (event) => this.#receive(event, event.clipboardData));
  }

  show(view: StudyView): void {
    const before = this.#view;
    this.#view = view;
    this.#draw(view, this.#opened, this.#press, this.#open);
    if (!before) onFilePicked(find("#pick"), find("#file"), this.#open);
    if (!before || view.reviews <= before.reviews) return;
    dialog("study").close();
    document.getElementById("review")?.focus();
  }

  /** Text that lands in a field belongs to the field. */
  #receive(event: Event, data: DataTransfer | null): void {
    const inField = event.target instanceof Element && event.target.closest("input, textarea");
    const games = data?.files[0] ?? (inField ? "" : data?.getData("text/plain"));
    if (!games) return;
    event.preventDefault();
    this.#open(games);
  }

  readonly #open = async (games: File | string) => {
    if (!this.#view) return;
    this.#opened += 1;
    if (!dialog("study").open) dialog("study").showModal();
    if (typeof games === "string") this.#press({ type: "OpenText", text: games });
    else this.#press(await openFile(games, this.#view.max_bytes));
  };
}

function gamesDialog(view: StudyView, opened: number, press: Ask, open: (text: string) => void) {
  const paste = (event: SubmitEvent & { target: HTMLFormElement }) => {
    event.preventDefault();
    open(find<HTMLTextAreaElement>("textarea", event.target).value);
  };
  return sheet(
    { id: "study", title: _("Study a game") },
    html`<div class="row">
        ${button(view.to_review, press)}
        <button id="export" type="button" class="button" @click=${() => press({ type: "Export" })}>${_("Export this game")}</button>
        <button type="button" class="button" data-shares data-closes>${_("Share this game")}</button>
        <button id="pick" type="button" class="button">${_("Open a file")}</button>
        <input id="file" type="file" aria-label=${_("Game file")} hidden>
      </div>
      <form id="paste" class="row" @submit=${paste}>
        <textarea class="field" rows="2" aria-label=${_("Moves or a FEN")} spellcheck="false"
          placeholder=${_("Or paste moves or a FEN, or drop a file anywhere")}></textarea>
        <button type="submit" class="button">${_("Open")}</button>
      </form>
      <p id="problem" class="problem" role="alert">${view.problem}</p>
      ${view.library && library(view.library, opened, press)}
      <section id="history" aria-labelledby="history-title" ?hidden=${view.history.length === 0}>
        <h3 id="history-title">${_("Your recent games")}</h3>
        ${pageOf(view.history, view.history_pages, press, (index) => press({ type: "ReviewPast", index }))}
      </section>`,
  );
}

function library({ summary, percent, games, pages }: LibraryView, opened: number, press: Ask) {
  const search = html`<input class="field" type="search" aria-label=${_("Find a game")} placeholder=${_("Find a player, an event or a year")}
    @input=${({ target }: { target: HTMLInputElement }) => press({ type: "FindGames", words: target.value })}>`;
  const close = () => {
    find("#pick").focus();
    press({ type: "CloseFile" });
  };
  return html`<section id="library" aria-label=${_("Games in the file")}>
    <div class="row is-together">
      <p role="status">${summary}</p>
      <button id="close-file" type="button" class="button" @click=${close}>${_("Close the file")}</button>
    </div>
    <progress max="100" value=${percent} aria-label=${_("Reading")} ?hidden=${percent === 100}></progress>
    ${keyed(opened, search)}${pageOf(games, pages, press, (index) => press({ type: "ChooseGame", index }))}
  </section>`;
}

/** Other games make a new list, which is scrolled to its top. */
function pageOf(
  games: readonly Listing[],
  pages: readonly Button[],
  press: Ask,
  choose: (index: number) => unknown,
) {
  const items = games.map((game) => listItem(game, () => choose(game.index)));
  return html`${keyed(JSON.stringify(games), html`<ul>${items}</ul>`)}
    <div class="row" ?hidden=${pages.length === 0}>${pages.map((page) => button(page, press))}</div>`;
}
