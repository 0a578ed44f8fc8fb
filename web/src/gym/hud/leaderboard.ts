/** The leaderboard's dialog, and the requests that Python asks for. */

import type { BoardShown, Fetch, GameEvent, Standing } from "../../generated/gym.ts";
import { find, make, setText } from "../../shell/dom.ts";
import { api, servedByServer } from "../../shell/server.ts";
import type { Send } from "../send.ts";

const PATIENCE_MS = 15_000;

export class Leaderboard {
  readonly #dialog = find<HTMLDialogElement>("#leaderboard");
  readonly #name = find<HTMLInputElement>("#post-score input");
  readonly #send: Send;

  constructor(send: Send) {
    this.#send = send;
    for (const button of document.querySelectorAll<HTMLElement>("[data-board]")) {
      const all_time = button.dataset.board === "all-time";
      button.addEventListener("click", () => send({ type: "ShowBoard", all_time }));
    }
    find("#post-score").addEventListener("submit", (event) => {
      event.preventDefault();
      send({ type: "PostScore", name: this.#name.value });
    });
  }

  present(events: readonly GameEvent[]): void {
    for (const event of events) {
      if (event.type === "Fetch" && servedByServer && navigator.onLine) this.#fetch(event);
      if (event.type === "BoardShown") this.#show(event);
      if (event.type === "Began") this.#dialog.close();
    }
  }

  async #fetch({ ticket, path, secret, body }: Fetch): Promise<void> {
    const answer = await fetch(api(path), {
      method: body === null ? "GET" : "POST",
      headers: { "X-Player": secret },
      body,
      signal: AbortSignal.timeout(PATIENCE_MS),
    })
      .then(async (response) => ({ ok: response.ok, text: await response.text() }))
      .catch(() => ({ ok: false, text: "" }));
    this.#send({ type: "Fetched", ticket, ...answer });
  }

  #show({ standings, name, post_label, problem }: BoardShown): void {
    const allTime = standings?.day === null;
    for (const tab of this.#dialog.querySelectorAll<HTMLElement>("[data-board]"))
      tab.ariaPressed = String(allTime === (tab.dataset.board === "all-time"));
    setText(find("#board-problem"), problem ?? "");
    find("#post-score").hidden = post_label === null;
    setText(find("#post-score button"), post_label ?? "");
    this.#name.value ||= name;
    const own = standings?.rows.find((row) => row.own);
    const count = standings?.players ?? 0;
    const place = own
      ? `You are number ${own.rank} of ${count}.`
      : "Finish a Daily run to get on it.";
    const summary = count ? place : "Nobody has lifted yet. The top spot is yours for the taking.";
    setText(find("#board-summary"), standings && (own || !count || !post_label) ? summary : "");
    const rows = standings?.rows.map((row) => this.#row(row, allTime)) ?? [];
    find("ol", this.#dialog).replaceChildren(...rows);
  }

  #row({ id, rank, name, score, day, own }: Standing, dated: boolean): HTMLElement {
    const buttons = ["Watch", "Race"].map((label) => {
      const button = make("button", "button", label);
      button.ariaLabel = `${label} ${name}`;
      button.onclick = () => this.#send({ type: "PlayEntry", id, race: label === "Race" });
      return button;
    });
    const notes = [own && "You", dated && day].filter(Boolean).join(" · ");
    const who = make("span", "", make("bdi", "", name), make("small", "", notes));
    const figures = [make("i", "", String(rank)), who, make("b", "", String(score))];
    return make("li", own ? "is-own" : "", ...figures, ...buttons);
  }
}
