/** The leaderboard's dialog, and the requests that Python asks for. */

import { html } from "lit-html";
import type { BoardRow, BoardView, Button, Fetch, RowButton } from "../../generated/gym.ts";
import { confirmButton } from "../../shell/confirm.ts";
import { askServer, servedByServer } from "../../shell/server.ts";
import { _ } from "../../shell/words.ts";
import type { Send } from "../send.ts";
import { postingNote } from "./cards.ts";

const UNANSWERED = { ok: false, text: "" };
const NO_SERVER = JSON.stringify({
  reason: "no_server",
  text: _("This copy of the game has no leaderboard."),
});

export async function fetched({ path, secret, body, deletes }: Fetch) {
  if (!servedByServer) return { ok: false, text: NO_SERVER };
  if (!navigator.onLine) return UNANSWERED;
  const method = deletes ? "DELETE" : body === null ? "GET" : "POST";
  return askServer(path, { method, headers: { "X-Player": secret }, body })
    .then(async (response) => ({ ok: response.ok, text: await response.text() }))
    .catch(() => UNANSWERED);
}

export function leaderboard(board: BoardView, send: Send) {
  const { delete: erase } = board;
  const asking = { id: "delete-scores", look: "button is-quiet", question: _("Delete for good?") };
  function post(event: SubmitEvent): void {
    event.preventDefault();
    const typed = new FormData(event.target as HTMLFormElement).get("player");
    send({ type: "PostScore", name: String(typed) });
  }
  return html`<div class="tabs">${board.tabs.map((each) => tab(each, send))}</div>
    <form id="post-score" ?hidden=${!board.post} @submit=${post}>
      <input class="field" name="player" value=${board.name} aria-label=${_("Your name")}
        placeholder=${_("Your name")} autocomplete="nickname" spellcheck="false">
      <button type="submit" class="button is-main">${board.post}</button>
      <small class="note">${_("Your name and run will be public. Later bests are posted for you.")}</small>
    </form>
    <p id="board-problem" class="problem" role="alert">${board.problem}</p>
    ${postingNote(board.posting === board.problem ? null : board.posting)}
    <p id="board-summary" role="status">${board.summary}</p>
    <ol aria-label=${_("Standings")}>${board.rows.map((each) => row(each, send))}</ol>
    ${erase && confirmButton({ ...asking, label: erase.label }, () => send(erase.command))}`;
}

const tab = ({ label, command, main }: Button, send: Send) =>
  html`<button type="button" aria-pressed=${main} @click=${() => send(command)}>${label}</button>`;

const row = ({ standing: { rank, name, score, own }, notes, buttons }: BoardRow, send: Send) =>
  html`<li class=${own ? "is-own" : ""}>
    <i>${rank}</i><span><bdi>${name}</bdi><small>${notes}</small></span><b>${_("{n:,}", { n: score })}</b>
    ${buttons.map((each) => rowButton(each, send))}
  </li>`;

const rowButton = ({ button, spoken }: RowButton, send: Send) =>
  html`<button type="button" class="button" aria-label=${spoken}
    @click=${() => send(button.command)}>${button.label}</button>`;
