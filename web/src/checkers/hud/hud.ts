/** Everything round the board. */

import { html, nothing, type TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { live } from "lit-html/directives/live.js";
import { repeat } from "lit-html/directives/repeat.js";
import { moveList } from "../../board/move-list.ts";
import { type Portraits, panelBefore } from "../../board/parts.ts";
import type {
  BotAnnounced,
  Choice,
  GuideSection,
  LogLine,
  PageView,
  Side,
  View,
} from "../../generated/checkers.ts";
import { find } from "../../shell/dom.ts";
import { icon, panel } from "../../shell/templates.ts";
import { _ } from "../../shell/words.ts";
import type { Send } from "../send.ts";
import { AccountDialog } from "./account.ts";
import { CodeForm } from "./code-form.ts";
import { powers } from "./powers.ts";
import { seat } from "./seat.ts";

export type Place = "high" | "middle" | "low";

const SIDE_WORDS = { red: _("red"), black: _("black") };

export class Hud {
  readonly showBanner = panelBefore(find("#squares"), banner);
  readonly #classes = find("#game").classList;
  readonly #panels: ((screen: PageView) => void)[];
  /** Tokens that are earned, but still flying towards each bank. */
  #inFlight = { red: 0, black: 0 };
  #shown: PageView | undefined;

  constructor(send: Send, portraits: Portraits) {
    const account = new AccountDialog(send);
    const codes = new CodeForm(send, () => this.#redraw());
    const moves = moveList(logLines, _("No moves yet."));
    this.#panels = [
      panel(find("#top"), (screen: PageView) => topBar(screen, send)),
      panelBefore(find("#table"), ({ game: { seats }, play }: PageView) =>
        [seats.black, seats.red].map((each) =>
          seat(each, play.opponent, this.#inFlight[each.side], portraits),
        ),
      ),
      panelBefore(find("#save-warning"), ({ game }: PageView) => [
        status(game, send),
        powers(game, send),
        codes.template(game.codes),
        movesPanel(game, moves(game.log), send),
      ]),
      panel(find("#token-guide"), ({ game }: PageView) => game.guide.map(guideSection)),
      (screen) => account.show(screen.account, screen.game.avatars),
    ];
  }

  show(screen: PageView): void {
    this.#shown = screen;
    for (const name of ["is-pure", "teaches-powers"])
      this.#classes.toggle(name, name === screen.game.layout);
    this.#redraw();
  }

  /** Holds tokens back from a bank's count while they fly, or if negative, lets them land. */
  holdBack(side: Side, amount: number): void {
    this.#inFlight[side] += amount;
    this.#redraw();
  }

  clear(): void {
    this.#inFlight = { red: 0, black: 0 };
    this.showBanner();
    this.#redraw();
  }

  #redraw(): void {
    for (const draw of this.#panels) if (this.#shown) draw(this.#shown);
  }
}

function topBar({ game: { levels }, account }: PageView, send: Send): TemplateResult {
  const level = ({ button: { label, command }, chosen }: Choice) =>
    html`<label><input type="radio" name="level" .checked=${live(chosen)} @change=${() => send(command)}><span>${label}</span></label>`;
  return html`<fieldset id="levels" class="tabs" aria-label=${_("AI difficulty")}
      ?disabled=${!levels[0]?.button.enabled}>${levels.map(level)}</fieldset>
    <button id="open-play" type="button" class="button is-main" data-opens="play">${_("Play")}</button>
    <button id="restart" type="button" class="button is-danger" @click=${() => send({ type: "Restart" })}>
      ${icon("restart")} <span>${_("Restart")}</span>
    </button>
    <button id="open-account" type="button" class="button" data-opens="account">
      <i id="account-avatar" aria-hidden="true">${account?.avatar}</i>
      ${icon("person")} <span>${_("Account")}</span>
    </button>
    <button id="music" type="button" class="button" data-setting="music">
      ${icon("music")} <span>${_("Music")}</span>
    </button>`;
}

function status({ status_side, urgent, headline, prompt, restore }: View, send: Send): unknown {
  return html`<div id="status" class="panel${urgent ? " is-urgent" : ""}" role="status"
      data-side=${status_side ?? "nobody"}>
      <i class="chip"></i>
      <strong id="headline">${headline}</strong>
      <span id="prompt">${prompt}</span>
    </div>
    <button id="restore" type="button" class="button" aria-label=${_("Bring back the last game")}
      ?hidden=${!restore} @click=${() => restore && send(restore.command)}>${icon("undo")} ${restore?.label}</button>`;
}

function movesPanel({ undo }: View, list: unknown, send: Send): TemplateResult {
  return html`<section id="moves" class="panel" aria-label=${_("Moves")}>
    <h2>${_("Moves")}</h2>
    ${list}
    <button id="undo" type="button" class="button" data-once ?hidden=${!undo} aria-disabled=${!undo?.enabled}
      @click=${() => undo && send(undo.command)}>${icon("undo")} ${undo?.label}</button>
  </section>`;
}

function logLines(lines: readonly LogLine[], first: number): unknown {
  const item = ({ side, number, text }: LogLine) =>
    html`<li class=${number ? "" : "is-power"} data-side=${side} data-number=${number ?? nothing}><span class="spoken-only">${SIDE_WORDS[side]} </span>${text}</li>`;
  return repeat(lines, (_line, at) => first + at, item);
}

const guideSection = ({ title, lines }: GuideSection) =>
  html`<h3>${title}</h3><ul>${lines.map((line) => html`<li>${line}</li>`)}</ul>`;

/** Over the board: the bot is about to use a power. */
function banner(news?: BotAnnounced, place?: Place): unknown {
  if (!news) return nothing;
  return keyed(
    news,
    html`<div id="banner" class="pop-in" data-place=${place} data-power=${news.power}>
      <span class="power-art">${icon(news.power)}</span>
      <strong>${news.title}</strong>
      <p>${news.text}</p>
    </div>`,
  );
}
