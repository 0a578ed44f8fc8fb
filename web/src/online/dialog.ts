/** Making a match, its invitation, and its menu. */

import { root } from "virtual:python";
import type { MatchView, OnlineView } from "../generated/online.ts";
import { find, make, onChange, setText } from "../shell/dom.ts";
import { api, servedByServer } from "../shell/server.ts";
import type { Ask } from "./ask.ts";
import { deedButton, reactionButton } from "./buttons.ts";

export class MatchDialog {
  readonly #dialog = find<HTMLDialogElement>("#friend");
  readonly #form = find<HTMLFormElement>("#new-match");
  readonly #link = find<HTMLInputElement>("#invitation input");
  readonly #ask: Ask;
  #view: OnlineView | undefined;

  constructor(ask: Ask) {
    this.#ask = ask;
    this.#form.addEventListener("submit", (event) => {
      event.preventDefault();
      ask({ type: "CreateMatch", rules: String(new FormData(this.#form).get("rules")) });
    });
    find("#last-match").addEventListener("click", () =>
      ask({ type: "JoinMatch", match: this.#view?.last_match ?? "" }),
    );
    find("#leave-match").addEventListener("click", () => ask({ type: "LeaveMatch" }));
    find("#copy-link").addEventListener("click", () => this.#copy());
    this.#link.addEventListener("focus", () => this.#link.select());
    this.#dialog.addEventListener("close", () => setText(find("#copy-link"), "Copy link"));
  }

  show(view: OnlineView): void {
    const [{ match, problem }, before] = [view, this.#view];
    this.#view = view;
    this.#form.hidden = match !== null || !servedByServer;
    find("#in-match").hidden = !match;
    find("#last-match").hidden = !view.last_match;
    this.#showRules(view.rules);
    if (problem !== (before?.problem ?? null)) this.explain(problem);
    setText(find("#friend-title"), match?.id && !match.inviting ? "This match" : "Play a friend");
    if (!match) return;
    find("#copy-link").classList.toggle("is-main", match.inviting);
    if (match.inviting && !before?.match?.inviting) this.#open();
    if (!match.inviting && before?.match?.inviting) this.#dialog.close();
    setText(find("#match-status"), match.status);
    find("#local-only").hidden = !(match.local_only && match.inviting);
    find("#invitation").hidden = !match.id;
    const use = match.inviting ? "The first person to open this link plays you." : null;
    setText(find("#link-for"), use ?? "Anyone else who opens this link can watch.");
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

  /** Plain http has no clipboard API, but it still has the old way. */
  async #copy(): Promise<void> {
    this.#link.select();
    const copied = await Promise.resolve()
      .then(() => navigator.clipboard.writeText(this.#link.value))
      .then(
        () => true,
        () => document.execCommand("copy"),
      );
    setText(find("#copy-link"), copied ? "Copied!" : "Copy it from the box");
  }

  readonly #showLink = onChange((link: string) => {
    this.#link.value = link;
    find<HTMLImageElement>("#invitation img").src = api(`qr?${new URLSearchParams({ link })}`).href;
  });

  readonly #showRules = onChange((rules: OnlineView["rules"]) => {
    const choices = Object.entries(rules).map(([value, about], index) => {
      const radio = Object.assign(make("input"), { type: "radio", name: "rules", value });
      radio.checked = index === 0;
      return make("label", "study-item", radio, make("b", "", value), make("span", "", about));
    });
    find("fieldset", this.#form).replaceChildren(...choices);
  });

  readonly #showButtons = onChange(({ deeds, reactions }: Pick<MatchView, "deeds" | "reactions">) =>
    find("#all-buttons").replaceChildren(
      ...reactions.map((each) => reactionButton(each, this.#ask)),
      ...deeds.map((each) => deedButton(each, this.#ask)),
    ),
  );
}

function linkTo({ id, site }: MatchView): string {
  const page = `${location.origin}${location.pathname}`;
  return `${site ? page.replace(root, site) : page}?match=${id}`;
}
