/** The leaderboard's dialog, and the requests that Python asks for. */

import type { BoardShown, Fetch, GameEvent, Standing, View } from "../../generated/gym.ts";
import { onConfirmed } from "../../shell/confirm.ts";
import { find, make, setText } from "../../shell/dom.ts";
import { askServer, servedByServer } from "../../shell/server.ts";
import type { Send } from "../send.ts";

const UNANSWERED = { ok: false, text: "" };
const NO_SERVER = {
  ok: false,
  text: JSON.stringify({ reason: "no_server", text: "This copy of the game has no leaderboard." }),
};

export class Leaderboard {
  readonly #dialog = find<HTMLDialogElement>("#leaderboard");
  readonly #name = find<HTMLInputElement>("#post-score input");
  readonly #send: Send;
  readonly #view: () => View | undefined;

  /** A card's button opens the board of the run on show. */
  constructor(send: Send, view: () => View | undefined) {
    this.#send = send;
    this.#view = view;
    for (const button of document.querySelectorAll<HTMLElement>("[data-board]")) {
      button.addEventListener("click", () => {
        const board = button.dataset.board || (view()?.gauntlet ? "week" : "today");
        send({ type: "ShowBoard", board: board as BoardShown["board"] });
      });
    }
    onConfirmed(find("#delete-scores"), "Delete for good?", () => send({ type: "DeleteScores" }));
    addEventListener("online", () => send({ type: "Reconnected" }));
    find("#post-score").addEventListener("submit", (event) => {
      event.preventDefault();
      send({ type: "PostScore", name: this.#name.value });
    });
  }

  present(events: readonly GameEvent[]): void {
    for (const event of events) {
      if (event.type === "Fetch") this.#fetch(event);
      if (event.type === "BoardShown") this.#show(event);
      if (event.type === "Began") this.#dialog.close();
    }
  }

  async #fetch({ ticket, path, secret, body, deletes }: Fetch): Promise<void> {
    if (!servedByServer) return this.#send({ type: "Fetched", ticket, ...NO_SERVER });
    if (!navigator.onLine) return this.#send({ type: "Fetched", ticket, ...UNANSWERED });
    const answer = await askServer(path, {
      method: deletes ? "DELETE" : body === null ? "GET" : "POST",
      headers: { "X-Player": secret },
      body,
    })
      .then(async (response) => ({ ok: response.ok, text: await response.text() }))
      .catch(() => UNANSWERED);
    this.#send({ type: "Fetched", ticket, ...answer });
  }

  #show({ standings, name, post_label, problem, board, loading }: BoardShown): void {
    for (const tab of this.#dialog.querySelectorAll<HTMLElement>("[data-board]"))
      tab.ariaPressed = String(tab.dataset.board === board);
    setText(find("#board-problem"), problem ?? "");
    find("#post-score").hidden = post_label === null;
    setText(find("#post-score button"), post_label ?? "");
    this.#name.value ||= name;
    const own = standings?.rows.find((row) => row.own);
    find("#delete-scores").hidden = !own && !name;
    const count = standings?.players ?? 0;
    const place = own
      ? `You are number ${own.rank} of ${count}.`
      : `Finish a ${board === "week" ? "weekly Gauntlet" : "Daily run"} to get on it.`;
    const summary = count ? place : "Nobody has lifted yet. The top spot is yours for the taking.";
    const told = standings && (own || !count || !post_label) ? summary : "";
    setText(find("#board-summary"), loading ? "Asking the server…" : told);
    const rows = standings?.rows.map((row) => this.#row(row, board === "all-time")) ?? [];
    find("ol", this.#dialog).replaceChildren(...rows);
  }

  #row({ id, rank, name, score, day, own }: Standing, dated: boolean): HTMLElement {
    const buttons = ["Watch", "Race"].map((label) => {
      const button = make("button", "button", label);
      button.ariaLabel = `${label} ${name}`;
      const [race, view] = [label === "Race", this.#view()];
      const costsARun = race && (view?.unfinished || (view?.mode === "paused" && !view.watching));
      const question = costsARun ? "End yours?" : null;
      onConfirmed(button, question, () => this.#send({ type: "PlayPosted", id, race }));
      return button;
    });
    const notes = [own && "You", dated && day].filter(Boolean).join(" · ");
    const who = make("span", "", make("bdi", "", name), make("small", "", notes));
    const figures = [make("i", "", String(rank)), who, make("b", "", String(score))];
    return make("li", own ? "is-own" : "", ...figures, ...buttons);
  }
}
