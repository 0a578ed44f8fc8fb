/** The panels and buttons over the scene. */

import { html, nothing, type TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { repeat } from "lit-html/directives/repeat.js";
import { moveList } from "../board/move-list.ts";
import { type Portraits, panelBefore, seatAvatar } from "../board/parts.ts";
import type {
  Button,
  Caption,
  LogLine,
  OpponentView,
  PageView,
  View,
} from "../generated/gambit.ts";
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

/** Gives the function that draws it. */
export function hud({ flip, viewSwitch, send, portraits }: Parts): (screen: PageView) => void {
  const [card, promotion] = [find("#seat"), dialog("promotion")];
  const moves = moveList(inPairs, _("No moves yet"));
  let shown: View | undefined;
  const drawSeat = panel(card, seat);
  const panels = [
    panelBefore(card, (view: View) => [turn(view), message(view.message)]),
    panelBefore(find("#spoken"), (view: View) => controls(view, moves(view.log), send, flip)),
    panel(find("#help .settings"), viewSwitch),
    panel(find("#help .rules-text"), (view: View) => view.rules_text),
    panel(find(".choices", promotion), (view: View) => promotions(view, send)),
  ];
  promotion.addEventListener("close", () => {
    if (shown?.promotions.length) send({ type: "Pick", square: null });
  });
  return ({ game, play }) => {
    shown = game;
    document.body.classList.toggle("is-cinematic", game.bonk_cam);
    for (const draw of panels) draw(game);
    drawSeat(game, play.opponent, portraits, send);
    if (game.promotions.length === 0) promotion.close();
    else if (!promotion.open) promotion.showModal();
  };
}

const turn = ({ turn_text, turn_side, bot_thinking }: View) =>
  html`<p id="turn" class="panel${bot_thinking ? " is-thinking" : ""}" data-side=${turn_side}><span>${turn_text}</span></p>`;

function message({ text, quip, mood }: Caption): unknown {
  return keyed(
    text + quip + mood,
    html`<p id="message" class="pop-in" data-mood=${mood}><strong>${unbroken(text)}</strong> <span>${quip}</span></p>`,
  );
}

function seat({ opening, lead }: View, opponent: OpponentView, portraits: Portraits, send: Send) {
  const { name, about, offer } = opponent;
  return html`${seatAvatar(opponent, portraits)}
    <strong class="seat-name">${name}</strong>
    <span id="seat-line">${opening ?? about}</span>
    <span id="lead" title=${_("Ahead in material")} data-side=${lead?.side} ?hidden=${!lead}>${lead?.text}</span>
    ${button(offer, send, "pill offer")}`;
}

function controls(view: View, moves: unknown, send: Send, flip: () => void): TemplateResult {
  // A greyed tool can be pressed, and Python says why not.
  const tool = (id: string, { label, command, enabled }: Button, note: string | null = null) =>
    html`<button id=${id} type="button" class="tool${note ? " restores" : ""}" title=${note ?? nothing}
      ?data-once=${id === "undo"} aria-disabled=${!enabled} @click=${() => send(command)}>
      ${icon(id)}<span>${label}</span>
    </button>`;
  return html`<section id="rules" class="panel" aria-labelledby="rules-title">
      <h2 id="rules-title">${_("How to honk")}</h2>
      <p class="rules-text">${view.rules_text}</p>
      <p>${_("Drag to orbit. Scroll to zoom.")}</p>
    </section>
    <section id="moves" class="panel" aria-label=${_("Moves")}>${moves}</section>
    <div id="tools">
      ${tool("undo", view.undo, view.undo_note)}${view.hint && tool("hint", view.hint)}
      <button id="open-play" type="button" class="pill is-cyan" data-opens="play">${_("Play")}</button>
    </div>
    <div id="buttons">
      <button id="dance" type="button" class="pill" @click=${() => send({ type: "Dance" })}>${_("Dance Party")}</button>
      <button id="flip" type="button" class="pill" data-once @click=${flip}>${_("Flip Camera")}</button>
      <button id="reset" type="button" class="pill" @click=${() => send({ type: "Reset" })}>${_("Reset Chaos")}</button>
    </div>`;
}

const promotions = ({ promotions }: View, send: Send) =>
  promotions.map(
    ({ symbol, button: { label, command } }, at) =>
      html`<button type="button" class="pill" ?autofocus=${at === 0} @click=${() => send(command)}><i aria-hidden="true">${symbol}</i>${label}</button>`,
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
