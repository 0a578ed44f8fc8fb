/** Online play, for both board games. */

import type { OnlineEvent, OnlineView } from "../generated/online.ts";
import { find } from "../shell/dom.ts";
import { servedByServer, setReachable } from "../shell/server.ts";
import { headTitleWith } from "../shell/tab-title.ts";
import type { Ask } from "./ask.ts";
import dialog from "./dialog.html?raw";
import { MatchDialog } from "./dialog.ts";
import panel from "./panel.html?raw";
import { MatchPanel } from "./panel.ts";
import quick from "./quick.html?raw";
import { QuickDialog } from "./quick.ts";
import { Socket } from "./socket.ts";

const NO_SERVER = "That link is to a match, but this copy of the game has no server behind it.";

const namesMatch = new URLSearchParams(location.search).has("match");

export class Online {
  readonly #socket: Socket;
  readonly #panel: MatchPanel;
  readonly #dialog: MatchDialog;
  readonly #quick: QuickDialog;
  #stranded = namesMatch && !servedByServer;

  constructor(ask: Ask, carry: Ask) {
    find("#game").insertAdjacentHTML("beforeend", panel);
    document.body.insertAdjacentHTML("beforeend", dialog + quick);
    this.#socket = new Socket(carry);
    this.#panel = new MatchPanel(ask);
    this.#dialog = new MatchDialog(ask);
    this.#quick = new QuickDialog(ask);
  }

  present(events: readonly { type: string }[], view: OnlineView): void {
    const { match } = view;
    this.#socket.want(match || view.seeking ? view.dials : null);
    headTitleWith(match?.your_turn ? "Your turn" : view.seeking && "Looking for a match");
    if (match?.connected) {
      this.#socket.settle();
      setReachable(true);
    }
    for (const event of events as readonly OnlineEvent[]) {
      if (event.type === "Say") this.#socket.say(event.text);
      if (event.type === "Redial") this.#socket.redial();
      if (event.type === "Bubble") this.#panel.react(event);
    }
    this.#panel.show(match);
    this.#quick.show(view);
    this.#dialog.show(view);
    if (this.#stranded) this.#dialog.explain(NO_SERVER);
    else if (!view.problem) showInAddress(match?.id ?? null);
    this.#stranded = false;
  }
}

/** So that the address is the invitation, and a reload comes back to the match. */
function showInAddress(match: string | null): void {
  const address = new URL(location.href);
  if (address.searchParams.get("match") === match) return;
  if (match) address.searchParams.set("match", match);
  else address.searchParams.delete("match");
  history.replaceState(null, "", address);
}
