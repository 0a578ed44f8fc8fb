/** The panels and buttons over the scene. */

import { html, nothing, type TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { repeat } from "lit-html/directives/repeat.js";
import { menu, menuButton } from "../board/menu.ts";
import { moveList } from "../board/move-list.ts";
import { type Portraits, panelBefore, seatAvatar } from "../board/parts.ts";
import type { Button, Caption, LogLine, PageView, PlayView, View } from "../generated/gambit.ts";
import { dialog } from "../shell/dialogs.ts";
import { find } from "../shell/dom.ts";
import { button, icon, panel, unbroken } from "../shell/templates.ts";
import { _ } from "../shell/words.ts";
import type { Send } from "./send.ts";

interface Parts {
  /** Flip Camera. */
  flip(): void;
  /** The button that changes between the flat board and the 3D one. */
  viewSwitch(): unknown;
  send: Send;
  portraits: Portraits;
}

const movesOf = () => moveList(inPairs, _("No moves yet"));

/** Gives the function that draws it. */
export function hud({ flip, viewSwitch, send, portraits }: Parts): (screen: PageView) => void {
  const [card, promotion] = [find("#seat"), dialog("promotion")];
  const [moves, trayMoves] = [movesOf(), movesOf()];
  let shown: View | undefined;
  const drawSeat = panel(card, seat);
  const tray = ({ log }: View) => html`<div class="row">${pills(send, flip)}</div>
    <div class="moves">${log.length > 0 ? trayMoves(log) : nothing}</div>`;
  const panels = [
    panelBefore(card, (view: View) => [turn(view), message(view.message)]),
    panelBefore(find("#spoken"), (view: View) => [
      rulesPanel(view),
      html`<section id="moves" class="moves panel" aria-label=${_("Moves")}>${moves(view.log)}</section>`,
      tools(view, viewSwitch(), send),
      html`<div id="buttons">${pills(send, flip)}</div>`,
    ]),
    menu(
      () => shown && { tray: tray(shown), settings: graphics, rules: [toBonkRun, rules(shown)] },
    ),
    panel(find(".choices", promotion), (view: View) => promotions(view, send)),
  ];
  promotion.addEventListener("close", () => {
    if (shown?.promotions.length) send({ type: "Pick", square: null });
  });
  return ({ game, play }) => {
    shown = game;
    document.body.classList.toggle("is-cinematic", game.bonk_cam);
    for (const draw of panels) draw(game);
    drawSeat(game, play, portraits, send);
    if (game.promotions.length === 0) promotion.close();
    else if (!promotion.open) promotion.showModal();
  };
}

const toBonkRun = html`<a class="button" href="?mode=run">${_("Play Bonk Run")}</a>`;

const turn = ({ turn_text, turn_side, bot_thinking }: View) =>
  html`<p id="turn" class="panel${bot_thinking ? " is-thinking" : ""}" data-side=${turn_side}><span>${turn_text}</span></p>`;

function message({ text, quip, mood }: Caption): unknown {
  return keyed(
    text + quip + mood,
    html`<p id="message" class="pop-in" data-mood=${mood}><strong>${unbroken(text)}</strong> <span>${quip}</span></p>`,
  );
}

function seat({ opening, lead }: View, play: PlayView, portraits: Portraits, send: Send) {
  const { name, about } = play.opponent;
  return html`${seatAvatar(play.opponent, portraits)}
    <strong class="seat-name">${name}</strong>
    <span id="seat-line">${opening ?? about}</span>
    <span id="lead" title=${_("Ahead in material")} data-side=${lead?.side} ?hidden=${!lead}>${lead?.text}</span>
    ${button(play.pause, send, "button pause")}`;
}

function tools({ undo, undo_note, hint }: View, viewSwitch: unknown, send: Send): TemplateResult {
  // A greyed tool can be pressed, and Python says why not.
  const tool = (id: string, { label, command, enabled }: Button, note: string | null = null) =>
    html`<button id=${id} type="button" class="button${note ? " restores" : ""}" title=${note ?? nothing}
      ?data-once=${id === "undo"} aria-disabled=${!enabled} @click=${() => send(command)}>
      ${icon(id)}<span>${label}</span>
    </button>`;
  return html`<div id="tools">
    ${tool("undo", undo, undo_note)}${hint && tool("hint", hint)}${viewSwitch}
    <button id="open-play" type="button" class="button is-main" data-opens="play">${_("Play")}</button>
    ${menuButton}
  </div>`;
}

const pills = (send: Send, flip: () => void) => html`
  <button type="button" class="dance button is-bright" data-closes @click=${() => send({ type: "Dance" })}>${_("Dance Party")}</button>
  <button type="button" class="flip button is-bright" data-closes data-once @click=${flip}>${_("Flip Camera")}</button>
  <button type="button" class="reset button is-bright" data-closes @click=${() => send({ type: "Reset" })}>${_("Reset Chaos")}</button>`;

const rulesPanel = ({ rules_text }: View) => html`
  <section id="rules" class="panel" aria-labelledby="rules-title">
    <h2 id="rules-title">${_("How to honk")}</h2>
    <p class="rules-text">${rules_text}</p>
  </section>`;

const rules = ({ rules_text }: View) => html`<h3>${_("How to honk")}</h3>
  <p class="rules-text">${rules_text}</p>
  <p>${_("You can drag a piece too. Drag anywhere else to orbit, and pinch or scroll to zoom. On the flat board, that drag draws an arrow, as does one with the right button or a second finger. A tap or any key skips BONK CAM.")}</p>
  <p class="note for-keys">${_("Keyboard: arrow keys move over the board, Enter picks, Escape lets go and M mutes.")}</p>`;

const QUALITIES = {
  auto: _("Automatic"),
  high: _("High"),
  medium: _("Medium"),
  low: _("Low"),
  lowest: _("Lowest"),
};

const graphics = html`<label>${_("Graphics")}
  <select data-setting="quality">
    ${Object.entries(QUALITIES).map(([word, label]) => html`<option value=${word}>${label}</option>`)}
  </select>
</label>`;

const promotions = ({ promotions }: View, send: Send) =>
  promotions.map(
    ({ symbol, button: { label, command } }, at) =>
      html`<button type="button" class="button is-bright" ?autofocus=${at === 0} @click=${() => send(command)}><i aria-hidden="true">${symbol}</i>${label}</button>`,
  );

function inPairs(lines: readonly LogLine[]): unknown {
  const rows = new Map<number, LogLine[]>();
  for (const line of lines) rows.set(line.number, [...(rows.get(line.number) ?? []), line]);
  const move = ({ side, san }: LogLine) => html`<span class="is-${side}">${san}</span>`;
  return repeat(
    rows,
    ([number]) => number,
    ([number, pair]) => html`<li><b>${number}.</b>${pair.map(move)}</li>`,
  );
}
