/** The title, pause and results cards. */

import { html } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import type * as Gym from "../../generated/gym.ts";
import { lobbyAddress } from "../../shell/lobby-address.ts";
import { button } from "../../shell/templates.ts";
import { _ } from "../../shell/words.ts";
import type { Send } from "../send.ts";
import { missionList } from "./wardrobe.ts";

const lobby = lobbyAddress();
const LOBBY = lobby && html`<a class="button" href=${lobby}>${_("Lobby")}</a>`;
const SETTINGS = html`<button type="button" class="button" data-opens="settings">${_("Settings")}</button>`;

export function card(shown: Gym.View["card"], send: Send) {
  if (shown?.type === "TitleCard") return title(shown, send);
  if (shown?.type === "PauseCard") return paused(shown, send);
  return shown && results(shown, send);
}

const title = (card: Gym.TitleCard, send: Send) => html`<section id="title" class="card">
  <h1>Gigachad Sim</h1>
  ${card.resume ? bigButton(card.resume, send, "is-gold is-resume") : hints(_("`←` `→` or `A` `D` to move. `Space` to flex as you catch."))}
  ${bigButton(card.endless, send, card.endless.button.main ? "is-gold" : "")}
  ${bigButton(card.gauntlet, send, card.daily.main ? "" : "is-hot")}
  <div class="card-row is-dated">${button(card.daily, send, "button")}${button(card.weekly, send, "button")}</div>
  <div class="card-row">
    <button type="button" class="button" data-opens="wardrobe">${_("Missions")}</button>
    ${boardButton(card.leaderboard, send)}
  </div>
  <div class="card-row">${LOBBY}${SETTINGS}${button(card.last_run, send, "button")}</div>
  ${postingNote(card.posting)}
</section>`;

const paused = (card: Gym.PauseCard, send: Send) => html`<section id="paused" class="card">
  <h2>${card.heading}</h2>
  ${card.past && html`<p>${card.past}</p>`}
  ${card.challenge && html`<div class="challenge"><p>${card.challenge}</p>${hints(_("`←` `→` to move. `Space` to flex as you catch."))}</div>`}
  ${card.perks && html`<p id="perk-names">${card.perks}</p>`}
  ${button(card.go, send, "button is-gold")}${button(card.give_up, send, "button")}
  ${otherRuns(card.exits, send)}
  <div class="card-row">${LOBBY}${button(card.exits.menu, send, "button")}${SETTINGS}</div>
</section>`;

const results = (card: Gym.ResultsCard, send: Send) => html`<section id="results" class="card">
  <h2>${card.heading}</h2>
  <p>${card.verdict}</p>
  <table>
    <tr><td></td><th>${_("This run")}</th><th>${_("Best")}</th><th>${_("All time")}</th></tr>
    <tr class="scores"><th>${_("Score")}</th>${card.bests.map(({ score }) => html`<td>${score}</td>`)}</tr>
    <tr><th>${_("Best combo")}</th>${card.bests.map(({ combo }) => html`<td>${combo}</td>`)}</tr>
  </table>
  ${card.missions && missionList(card.missions)}${postingNote(card.posting)}
  ${button(card.again, send, "button is-gold")}${otherRuns(card.exits, send)}
  <div class="card-row">
    ${button(card.exits.menu, send, "button")}
    <button type="button" class="button" data-shares>${_("Share")}</button>
    ${card.files.map((each) => button(each, send, "button"))}
  </div>
</section>`;

export const postingNote = (text: string | null) => text && html`<p class="posting">${text}</p>`;

/** A button that comes to mean another run is made afresh, so that it loses the focus. */
const otherRuns = ({ back, other_run, leaderboard }: Gym.Exits, send: Send) =>
  other_run && leaderboard
    ? html`<div class="card-row is-others">
        ${keyed(other_run.label, button(other_run, send, "button"))}${boardButton(leaderboard, send)}
      </div>`
    : button(back, send, "button is-resume");

const bigButton = ({ button, line }: Gym.BigButton, send: Send, look: string) =>
  html`<button type="button" class="button is-mode ${look}${button.main ? " is-main" : ""}"
    @click=${() => send(button.command)}>${button.label}<small aria-hidden="true">${line}</small></button>`;

const boardButton = ({ label, command, main }: Gym.Button, send: Send) =>
  html`<button type="button" class="button${main ? " is-main" : ""}" data-opens="leaderboard"
    data-online hidden @click=${() => send(command)}>${label}</button>`;

/** Keys are between backticks. */
const hints = (keys: string) =>
  html`<p class="with-keys">${keys.split("`").map((part, at) => (at % 2 ? html`<kbd>${part}</kbd>` : part))}</p>
    <p class="with-touch">${_("Drag to move. Tap FLEX as you catch.")}</p>`;
