/** Everything round the board. */

import { html, nothing, type TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { live } from "lit-html/directives/live.js";
import { repeat } from "lit-html/directives/repeat.js";
import { menu, menuButton } from "../../board/menu.ts";
import { moveList } from "../../board/move-list.ts";
import { type Portraits, panelBefore } from "../../board/parts.ts";
import type {
  BotAnnounced,
  Choice,
  GuideSection,
  LogLine,
  PageView,
  SeatView,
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

const movesOf = () => moveList(logLines, _("No moves yet."));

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
    const [moves, trayMoves] = [movesOf(), movesOf()];
    const seatOf = (each: SeatView, { game, play }: PageView) => {
      const isPointedAt = game.tip?.about === "bank" && each.side === game.person;
      return seat(each, play, {
        inFlight: this.#inFlight[each.side],
        isPointedAt,
        portraits,
        send,
      });
    };
    const tray = (
      screen: PageView,
    ) => html`<p class="levels note">${_("Swap your opponent for a plain bot:")}</p>
      ${levels(screen.game, "tray-level", send)}
      <div class="row">${restartAndAccount(screen, send)}</div>
      ${codes.template(screen.game.codes, "tray-codes")}
      <div class="moves">${screen.game.log.length > 0 ? trayMoves(screen.game.log) : nothing}</div>`;
    this.#panels = [
      panel(find("#top"), (screen: PageView) => topBar(screen, send)),
      panelBefore(find("#table"), (screen: PageView) =>
        [screen.game.seats.black, screen.game.seats.red].map((each) => seatOf(each, screen)),
      ),
      panelBefore(find("#save-warning"), ({ game }: PageView) => [
        status(game, send),
        powers(game, send),
        codes.template(game.codes, "codes"),
        movesPanel(game, moves(game.log), send),
      ]),
      menu(() => this.#shown && { tray: tray(this.#shown), rules: rules(this.#shown.game) }),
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

function topBar(screen: PageView, send: Send): TemplateResult {
  return html`${levels(screen.game, "level", send)}
    <button id="open-play" type="button" class="button is-main" data-opens="play">${_("Play")}</button>
    ${restartAndAccount(screen, send)}
    <button id="music" type="button" class="button" data-setting="music">${icon("music")} ${_("Music")}</button>
    ${menuButton}`;
}

function levels({ levels }: View, name: string, send: Send): TemplateResult {
  const level = ({ button: { label, command }, chosen }: Choice) =>
    html`<label><input type="radio" name=${name} .checked=${live(chosen)} @change=${() => send(command)}><span>${label}</span></label>`;
  return html`<fieldset class="levels tabs" aria-label=${_("AI difficulty")}
    ?disabled=${!levels[0]?.button.enabled}>${levels.map(level)}</fieldset>`;
}

function restartAndAccount({ account }: PageView, send: Send): TemplateResult {
  return html`<button type="button" class="restart button" data-closes @click=${() => send({ type: "Restart" })}>
      ${icon("restart")} ${_("Restart")}
    </button>
    <button type="button" class="open-account button" data-opens="account" data-closes>
      ${account ? html`<i aria-hidden="true">${account.avatar}</i>` : icon("person")} ${_("Account")}
    </button>`;
}

/** A tip takes the prompt's place. Python has it spoken, so here it is only seen. */
function status(
  { status_side, urgent, headline, prompt, tip, restore }: View,
  send: Send,
): unknown {
  return html`<div id="status" class="panel${urgent ? " is-urgent" : ""}" role="status"
      data-side=${status_side ?? "nobody"}>
      <i class="chip"></i>
      <strong id="headline">${headline}</strong>
      <span id="prompt">${prompt}</span>
      ${tip && keyed(tip.id, html`<span id="tip" class="pop-in" aria-hidden="true">${icon("hint")}${tip.text}</span>`)}
    </div>
    <button id="restore" type="button" class="button" aria-label=${_("Bring back the last game")}
      ?hidden=${!restore} @click=${() => restore && send(restore.command)}>${icon("undo")} ${restore?.label}</button>`;
}

function movesPanel({ undo }: View, list: unknown, send: Send): TemplateResult {
  return html`<section id="moves" class="moves panel" aria-label=${_("Moves")}>
    <h2>${_("Moves")}</h2>
    ${list}
    <button id="undo" type="button" class="button" data-once ?hidden=${!undo} aria-disabled=${!undo?.enabled}
      @click=${() => undo && send(undo.command)}>${icon("undo")} ${undo?.label}</button>
  </section>`;
}

const rules = ({ guide }: View) => html`<h3>${_("How to play")}</h3>
  <p>${_("Tap a piece and then a dot, or drag it. Men step diagonally forward, and kings go both ways. If you can jump you must, and keep jumping while you can. Take every opposing piece, or leave them no move, to win.")}</p>
  <p class="note for-keys">${_("Keyboard: arrow keys move over the board, Enter picks and Escape cancels.")}</p>
  <details ?hidden=${guide.length === 0}>
    <summary class="button">${_("Tokens and powers")}</summary>
    <div id="token-guide">${guide.map(guideSection)}</div>
  </details>`;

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
