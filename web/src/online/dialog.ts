/** Making a match, its invitation, and its menu. */

import type { MatchView, OnlineView } from "../generated/online.ts";
import { copyFrom } from "../shell/clipboard.ts";
import { find, make, onChange, setText } from "../shell/dom.ts";
import { addressAt, REACH_WARNINGS } from "../shell/public-address.ts";
import { api, servedByServer } from "../shell/server.ts";
import type { Ask } from "./ask.ts";
import { deedButton, reactionButton } from "./buttons.ts";
import { chip, TermsForm } from "./terms.ts";

const QR_RETRY_MS = 5000;

export class MatchDialog {
  readonly #dialog = find<HTMLDialogElement>("#friend");
  readonly #form = find<HTMLFormElement>("#new-match");
  readonly #link = find<HTMLInputElement>("#invitation input");
  readonly #ask: Ask;
  readonly #terms: TermsForm;
  #view: OnlineView | undefined;

  constructor(ask: Ask) {
    this.#ask = ask;
    this.#terms = new TermsForm(this.#form, (terms) => {
      const side = this.#terms.value("side");
      const player = side === "either" ? Math.round(Math.random()) : Number(side);
      ask({ type: "CreateMatch", ...terms, player });
    });
    const sides = Object.entries({ 0: "I go first", 1: "I go second", either: "Either" });
    find("#match-side").append(...sides.map(([side, words], at) => chip("side", side, !at, words)));
    find("#last-match").addEventListener("click", () =>
      ask({ type: "JoinMatch", match: this.#view?.last_match ?? "" }),
    );
    find("#leave-match").addEventListener("click", () => ask({ type: "LeaveMatch" }));
    find("#copy-link").addEventListener("click", () => this.#copy());
    const code = find<HTMLImageElement>("#invitation img");
    const askAgain = () => this.#view?.match?.inviting && Object.assign(code, { src: code.src });
    code.addEventListener("error", () => setTimeout(askAgain, QR_RETRY_MS));
    this.#link.addEventListener("focus", () => this.#link.select());
    this.#dialog.addEventListener("close", () => setText(find("#copy-link"), "Copy link"));
  }

  show(view: OnlineView): void {
    const [{ match, problem }, before] = [view, this.#view];
    this.#view = view;
    this.#form.hidden = match !== null || !servedByServer;
    find("#in-match").hidden = !match;
    find("#last-match").hidden = !view.last_match;
    this.#terms.show({ rules: view.rules, clocks: view.clocks });
    this.#showUnfinished(view.unfinished.filter(({ id }) => id !== view.last_match));
    if (problem !== (before?.problem ?? null)) this.explain(problem);
    setText(find("#friend-title"), match?.id && !match.inviting ? "This match" : "Play a friend");
    if (!match) return;
    find("#copy-link").classList.toggle("is-main", match.inviting);
    if (match.inviting && !before?.match?.inviting) this.#open();
    if (!match.inviting && before?.match?.inviting) this.#dialog.close();
    setText(find("#match-terms"), match.terms);
    setText(find("#match-status"), match.status);
    find("#local-only").hidden = !(match.local_only && match.id);
    find("#invitation img").hidden = match.local_only;
    find("#invitation").hidden = !match.id;
    const use = match.inviting ? "The first person to open this link plays you." : null;
    const limit = addressAt(match.site).reach === "network" ? ` ${REACH_WARNINGS.network}` : "";
    setText(find("#link-for"), (use ?? "Anyone else who opens this link can watch.") + limit);
    if (match.id) this.#showLink(linkTo(match));
    this.#showButtons({ deeds: match.deeds, reactions: match.reactions });
  }

  explain(problem: string | null): void {
    setText(find("#friend-problem"), problem ?? "");
    if (problem) this.#open();
  }

  #open(): void {
    if (!this.#dialog.open) this.#dialog.showModal();
  }

  async #copy(): Promise<void> {
    const copied = await copyFrom(this.#link);
    setText(find("#copy-link"), copied ? "Copied!" : "Copy it from the box");
  }

  readonly #showLink = onChange((link: string) => {
    this.#link.value = link;
    find<HTMLImageElement>("#invitation img").src = api(`qr?${new URLSearchParams({ link })}`).href;
  });

  readonly #showUnfinished = onChange((matches: OnlineView["unfinished"]) => {
    const items = matches.map(({ id, opponent, terms }) => {
      const words = [make("b", "", opponent ?? "Nobody has joined"), make("span", "", terms)];
      const button = Object.assign(make("button", "study-item", ...words), { type: "button" });
      button.addEventListener("click", () => {
        this.#dialog.close();
        this.#ask({ type: "JoinMatch", match: id });
      });
      return make("li", "", button);
    });
    find("#own-matches").replaceChildren(...items);
  });

  readonly #showButtons = onChange(({ deeds, reactions }: Pick<MatchView, "deeds" | "reactions">) =>
    find("#all-buttons").replaceChildren(
      ...reactions.map((each) => reactionButton(each, this.#ask)),
      ...deeds.map((each) => deedButton(each, this.#ask)),
    ),
  );
}

function linkTo({ id, site }: MatchView): string {
  return `${addressAt(site).address}?match=${id}`;
}
