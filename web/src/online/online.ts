/** Online play, for both board games. */

import type { OnlineCommand, OnlineEvent, OnlineView, Terms } from "../generated/online.ts";
import { copyFrom } from "../shell/clipboard.ts";
import { dialog } from "../shell/dialogs.ts";
import { find } from "../shell/dom.ts";
import { servedByServer, setReachable } from "../shell/server.ts";
import { headTitleWith } from "../shell/tab-title.ts";
import { type Press, panel } from "../shell/templates.ts";
import { speak } from "../shell/toast.ts";
import { _ } from "../shell/words.ts";
import { friendDialog } from "./dialog.ts";
import { bubble, matchPanel, seekTag } from "./panel.ts";
import { quickDialog } from "./quick.ts";
import { type Carry, Socket } from "./socket.ts";
import type { Ask } from "./terms.ts";

const BUBBLE_MS = 2600;
const NO_SERVER = _("That link is to a match, but this copy of the game has no server behind it.");

const stranded = new URLSearchParams(location.search).has("match") && !servedByServer;

export class Online {
  readonly #game = find("#game");
  readonly #drawPanel = panel(this.#game, matchPanel);
  readonly #drawBubble = panel(this.#game, bubble);
  readonly #drawTag = panel(document.body, seekTag);
  readonly #drawFriend = panel(document.body, friendDialog);
  readonly #drawQuick = panel(document.body, quickDialog);
  readonly #press: Press<OnlineCommand>;
  readonly #ask: Ask;
  readonly #socket: Socket;
  #shown: { view: OnlineView; terms: Terms } | undefined;
  #copied: boolean | null = null;
  #bubbleTimer: number | undefined;

  constructor(press: Press<OnlineCommand>, carry: Carry) {
    this.#press = press;
    this.#ask = async (command) => {
      const { refusal } = await carry(command);
      return refusal?.reason === "not_downloaded" ? undefined : refusal?.text;
    };
    this.#socket = new Socket(carry);
    this.#drawPanel(null, press);
    addEventListener("close", () => this.#draw(null), { capture: true });
  }

  present(events: readonly { type: string }[], view: OnlineView, terms: Terms): void {
    this.#socket.want(view.socket_id);
    if (view.match?.connected) {
      this.#socket.settle();
      setReachable(true);
    }
    for (const event of events as readonly OnlineEvent[]) {
      if (event.type === "Say") this.#socket.say(event.text);
      if (event.type === "Reconnect") this.#socket.reconnect();
      if (event.type === "Bubble") {
        this.#drawBubble(event);
        speak(event.text);
        clearTimeout(this.#bubbleTimer);
        this.#bubbleTimer = window.setTimeout(this.#drawBubble, BUBBLE_MS, null);
      }
    }
    const before = this.#shown?.view;
    if (view === before) return;
    if (!view.match) this.#drawBubble(null);
    this.#shown = { view, terms };
    this.#draw(this.#copied);
    openAndCloseDialogs(view, before);
    headTitleWith(view.tab_title);
    if (!view.problem && !stranded) showInAddress(view.match?.id ?? null);
  }

  /** If the control with the focus goes, the focus stays in its panel or dialog. */
  #draw(copied: boolean | null): void {
    if (!this.#shown) return;
    const [{ view, terms }, focused] = [this.#shown, document.activeElement];
    const home = focused?.closest("#match, #friend, #quick");
    const copy = async () => this.#draw(await copyFrom(find("#invitation input")));
    this.#copied = copied;
    this.#drawPanel(view.match, this.#press);
    this.#drawTag(view.seeking);
    this.#drawFriend(
      view,
      terms,
      { problem: stranded ? NO_SERVER : null, copied, copy, ask: this.#ask },
      this.#press,
    );
    this.#drawQuick(view.seeking, terms, this.#press, this.#ask);
    if (home && !focused?.isConnected) find("#match-menu, [data-closes]", home).focus();
  }
}

/** The end of a search interrupts anything. An invitation shows until a friend has come. */
function openAndCloseDialogs({ match, seeking, problem }: OnlineView, before?: OnlineView): void {
  if (before?.seeking && (match || problem))
    for (const open of document.querySelectorAll<HTMLDialogElement>("dialog[open]")) open.close();
  const [friend, wasInviting] = [dialog("friend"), before?.match?.inviting];
  const hasNews = before ? problem && problem !== before.problem : problem || stranded;
  if ((hasNews || (match?.inviting && !wasInviting)) && !friend.open) friend.showModal();
  if (match && !match.inviting && wasInviting) friend.close();
  if (seeking && before?.match && !dialog("quick").open) dialog("quick").showModal();
}

/** So that the address is the invitation, and a reload comes back to the match. */
function showInAddress(match: string | null): void {
  const address = new URL(location.href);
  if (address.searchParams.get("match") === match) return;
  if (match) address.searchParams.set("match", match);
  else address.searchParams.delete("match");
  history.replaceState(null, "", address);
}
