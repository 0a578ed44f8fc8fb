/** The sheet behind the Play button: the ladder of rivals, and every other way to play. */

import { html, nothing, type TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { live } from "lit-html/directives/live.js";
import type { PlayCommand, PlayView, RivalView, StartChoices } from "../generated/board.ts";
import type { OnlineView, Terms } from "../generated/online.ts";
import { termsForm } from "../online/terms.ts";
import { dialog } from "../shell/dialogs.ts";
import { button, icon, type Press, panel, sheet } from "../shell/templates.ts";
import { _ } from "../shell/words.ts";
import { listItem } from "../study/list-item.ts";
import { crownList, type Portraits } from "./parts.ts";

interface Choice {
  opponent: string;
  rules: string;
  near: number;
  full_strength: boolean;
}

export class PlaySheet {
  readonly #press: Press<PlayCommand>;
  readonly #portraits: Portraits;
  readonly #more: unknown;
  readonly #draw = panel(document.body, () => this.#shown && this.#sheets(...this.#shown));
  #shown: [PlayView, Terms, OnlineView] | undefined;
  /** Set as it opens, so that the bot's moves don't undo a choice, and no portrait is fetched early. */
  #choice: Choice | undefined;

  constructor(press: Press<PlayCommand>, portraits: Portraits, more: unknown) {
    this.#press = (command) => {
      for (const id of ["play", "timed"]) dialog(id).close();
      press(command);
    };
    this.#portraits = portraits;
    this.#more = more;
    document.addEventListener("click", ({ target }) => {
      const view = this.#shown?.[0];
      if (!(view && target instanceof Element && target.closest("[data-opens=play]"))) return;
      const { chosen, start, near, full_strength } = view;
      this.#choose({ opponent: chosen, rules: start?.chosen ?? "", near, full_strength });
    });
  }

  show(view: PlayView, terms: Terms, online: OnlineView): void {
    this.#shown = [view, terms, online];
    this.#draw();
  }

  #choose(choice: Choice): void {
    this.#choice = choice;
    this.#draw();
  }

  #start(choice: Partial<Omit<Extract<PlayCommand, { type: "StartGame" }>, "type">>): void {
    const usual = { rules: "", near: 0, opponent: null, odds: false, clock: null };
    this.#press({ type: "StartGame", ...usual, full_strength: false, ...choice });
  }

  #sheets(view: PlayView, { rules, local_clocks }: Terms, online: OnlineView): unknown {
    const tools = html`<button id="sound" type="button" class="button" aria-label=${_("Sound")}
      title=${_("Sound")} data-setting="sounds">${icon("sound")}${icon("muted")}</button>`;
    const intro = _("On this device. Pick the rules, then tap a clock.");
    const form = { rules, clocks: local_clocks, intro, submit: _("Start"), atOnce: true };
    return [
      sheet(
        { id: "play", title: _("Play"), tools },
        html`${this.#unfinished(view)}${this.#choice && this.#rivals(view, this.#choice)}
          ${this.#otherWays(view, online)}<small data-offline-note></small>`,
      ),
      sheet(
        { id: "timed", title: _("Two players, with a clock"), look: "terms" },
        termsForm(form, (terms) => this.#start(terms)),
      ),
    ];
  }

  #unfinished({ unfinished }: PlayView): unknown {
    if (unfinished.length === 0) return nothing;
    const resume = (index: number) => this.#press({ type: "ResumeGame", index });
    return html`<details id="unfinished">
      <summary class="button">${_("Unfinished games ({n})", { n: unfinished.length })}</summary>
      <ul>${unfinished.map((game) => listItem(game, () => resume(game.index)))}</ul>
    </details>`;
  }

  #rivals(view: PlayView, choice: Choice): unknown {
    const { opponent, near } = choice;
    const rival = view.rivals.find(({ id }) => id === opponent);
    if (!rival?.play && !rival?.hand_over) return nothing;
    const submit = (event: Event) => {
      event.preventDefault();
      if (rival.play) this.#start(choice);
    };
    const full_strength = choice.full_strength && rival.full_strength !== null;
    const moot =
      view.seated === opponent && view.near === near && view.full_strength === full_strength;
    return html`<form id="rivals" @submit=${submit}>
      <fieldset id="ladder" aria-label=${_("Rivals, weakest first")}>
        ${view.rivals.map((each) => this.#rung(each, choice))}
      </fieldset>
      ${this.#spotlight(rival, view.no_crowns, choice)}
      ${view.start && this.#options(view.start, choice)}
      <button id="play-rival" type="submit" class="button is-main" ?hidden=${!rival.play}>${rival.play}</button>
      <button id="hand-over" type="button" class=${moot ? "is-moot" : ""} ?hidden=${!rival.hand_over}
        @click=${() => this.#press({ type: "HandOver", near, opponent, full_strength })}>${rival.hand_over}</button>
    </form>`;
  }

  #rung({ id, name, crowns, face, is_next, spoken }: RivalView, choice: Choice): TemplateResult {
    const pips = crowns.map(
      ({ won }) => html`<i class=${won ? "is-won" : ""}>${icon("crown")}</i>`,
    );
    return html`<label title=${name} data-words=${is_next ? _("Next") : nothing}>
      ${this.#radio(choice, "opponent", id)}<span>${this.#portraits(id, face)}</span>
      <span class="spoken-only">${spoken}</span><b class="pips">${pips}</b>
    </label>`;
  }

  #spotlight(rival: RivalView, noCrowns: string | null, choice: Choice): TemplateResult {
    const { rating, about } = (choice.full_strength && rival.full_strength) || rival;
    const toggle = () => this.#choose({ ...choice, full_strength: !choice.full_strength });
    return html`<div id="spotlight">
      ${keyed(rival.id, html`<span class="pop-in">${this.#portraits(rival.id, "happy")}</span>`)}
      <h3>${rival.name} <small>${rating}</small></h3>
      <p>${about}</p>
      ${noCrowns ? html`<small id="no-crowns">${noCrowns}</small>` : crownList(rival.crowns)}
      ${
        rival.full_strength &&
        html`<label id="full-strength">
          <input type="checkbox" .checked=${live(choice.full_strength)} @change=${toggle}><span>${rival.full_strength.label}</span>
        </label>`
      }
    </div>`;
  }

  #options({ rules, sides }: StartChoices, choice: Choice): TemplateResult {
    const option = (radio: unknown, label: string, title?: string) =>
      html`<label title=${title ?? nothing}>${radio}<span>${label}</span></label>`;
    const offersSide = rules.find(({ id }) => id === choice.rules)?.offers_side;
    return html`<div id="play-options" class="row">
      <fieldset id="play-rules" aria-label=${_("Rules")}>
        ${rules.map(({ id, label, about }) => option(this.#radio(choice, "rules", id), label, about))}
      </fieldset>
      <fieldset id="play-side" aria-label=${_("You play")} ?hidden=${!offersSide}>
        ${sides.map((side, player) => option(this.#radio(choice, "near", player), side))}
      </fieldset>
    </div>`;
  }

  #radio<Name extends keyof Choice>(choice: Choice, name: Name, value: Choice[Name]): unknown {
    return html`<input type="radio" name=${name} value=${value} .checked=${live(choice[name] === value)}
      @change=${() => this.#choose({ ...choice, [name]: value })}>`;
  }

  #otherWays({ start, lists_practice, review }: PlayView, online: OnlineView): TemplateResult {
    return html`<div id="play-more" class="row">
      <button id="two-players" type="button" class="button" ?hidden=${!start}
        @click=${() => this.#start({ ...this.#choice, opponent: null })}>${_("Two players")}</button>
      <button id="two-timed" type="button" class="button" data-opens="timed" data-closes ?hidden=${!start}>${_("With a clock")}</button>
      <button id="quick-match" type="button" class="button" data-opens="quick" data-closes data-online hidden>${online.quick_match}</button>
      <button id="play-friend" type="button" class="button" data-opens="friend" data-closes data-online hidden>${_("Play a friend")}</button>
      <button type="button" class="button" data-lists="puzzles" data-closes ?hidden=${!lists_practice}>${_("Puzzles")}</button>
      <button type="button" class="button" data-lists="lessons" data-closes ?hidden=${!lists_practice}>${_("Bonk School")}</button>
      ${button(review, this.#press)}
      <button type="button" class="button" data-opens="study" data-closes>${_("Study")}</button>
      ${this.#more}
    </div>`;
  }
}

/** For a page that has a `#help` dialog. */
export const helpButton = html`<button type="button" class="button" data-opens="help" data-closes>${_("Settings and rules")}</button>`;
