/** A player's card: who they are, their token bank and what they have captured. */

import { html, type TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { clockFace } from "../../board/clocks.ts";
import { type Portraits, seatAvatar } from "../../board/parts.ts";
import type { PlayView, PowerView, SeatView } from "../../generated/checkers.ts";
import { button, icon } from "../../shell/templates.ts";
import { _ } from "../../shell/words.ts";
import type { Send } from "../send.ts";
import { tokens } from "./powers.ts";

interface Extras {
  /** Tokens that are earned, but still flying towards its bank. */
  inFlight: number;
  isPointedAt: boolean;
  portraits: Portraits;
  send: Send;
}

export function seat(
  view: SeatView,
  { opponent, pause }: PlayView,
  { inFlight, isPointedAt, portraits, send }: Extras,
): TemplateResult {
  const { side, avatar, is_bot, captured } = view;
  const [player, banked] = [side === "red" ? 0 : 1, Math.max(view.tokens - inFlight, 0)];
  const rival = is_bot ? opponent.rival : null;
  const full = view.goal ? 100 * Math.min(banked / view.goal, 1) : 0;
  return html`<section id="seat-${side}" data-side=${side} data-player=${player} aria-label=${view.label}
    class="seat panel${rival ? " has-rival" : ""}${view.to_move ? " is-to-move" : ""}${view.is_frozen ? " is-frozen" : ""}"
    data-place=${view.is_near ? "near" : "far"}>
    ${seatAvatar({ ...opponent, avatar, rival }, portraits)}
    <strong class="seat-name">${view.name}</strong>
    <span class="tray" role="img" aria-label=${_("{n} captured", { n: captured })}>${Array.from({ length: captured }, () => html`<i></i>`)}</span>
    ${clockFace(player)}
    <p class="bank ${isPointedAt ? "is-pointed-at" : ""}" ?hidden=${!view.has_bank} .style=${`--full: ${full}%`}>
      ${icon("coin")} ${tokens(banked, "bank-count")}
    </p>
    <ul class="prices" aria-label=${_("The bot's powers and prices")} data-words=${_("Bot powers")}
      ?hidden=${!view.goal}>${is_bot ? view.powers.map(priceTag) : []}</ul>
    <p class="seat-line">${rival && opponent.about}</p>
    ${view.is_near ? null : button(pause, send, "button pause")}
    ${view.scheme && scheme(view.scheme)}
  </section>`;
}

const priceTag = ({ power, name, cost, available }: PowerView) =>
  html`<li class=${available ? "is-affordable" : ""} data-power=${power}
    title=${_("Bot {power} costs the bot {n} tokens", { power: name, n: cost })}
    >${icon(power)}<span class="spoken-only">${_("Bot {power}:", { power: name })} </span>${cost}</li>`;

const scheme = ({ power, name }: PowerView) =>
  keyed(
    power,
    html`<span class="scheme power-art" role="img" data-power=${power}
      title=${_("The bot has {power} ready", { power: name })}>${icon(power)}</span>`,
  );
