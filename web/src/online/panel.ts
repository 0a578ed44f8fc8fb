/** The strip beside the board: who is there, and the buttons that matter now. */

import type { Bubble, MatchView } from "../generated/online.ts";
import { find, onChange, replay, setText } from "../shell/dom.ts";
import { speak } from "../shell/toast.ts";
import type { Ask } from "./ask.ts";
import { deedButton, reactionButton } from "./buttons.ts";

const BUBBLE_MS = 2600;

export class MatchPanel {
  readonly #panel = find("#match");
  readonly #ask: Ask;
  #hiding: number | undefined;

  constructor(ask: Ask) {
    this.#ask = ask;
  }

  show(match: MatchView | null): void {
    this.#panel.hidden = !match;
    if (!match) return;
    this.#panel.classList.toggle("is-troubled", match.troubled || match.inviting);
    setText(find("[role=status]", this.#panel), match.status);
    find("#invite").hidden = !match.inviting;
    this.#showButtons({
      deeds: match.deeds.filter(({ urgent }) => urgent),
      reactions: match.reactions,
    });
  }

  react({ emoji, text }: Bubble): void {
    const bubble = find("#bubble");
    setText(find("i", bubble), emoji);
    setText(find("span", bubble), text);
    bubble.hidden = false;
    replay(bubble, "pop-in");
    speak(text);
    clearTimeout(this.#hiding);
    this.#hiding = window.setTimeout(() => Object.assign(bubble, { hidden: true }), BUBBLE_MS);
  }

  readonly #showButtons = onChange(
    ({ deeds, reactions }: Pick<MatchView, "deeds" | "reactions">) => {
      const row = find("#quick-buttons");
      if (row.contains(document.activeElement)) find("#match-menu").focus();
      row.replaceChildren(
        ...deeds.map((each) => deedButton(each, this.#ask)),
        ...(deeds.length > 0 ? [] : reactions).map((each) => reactionButton(each, this.#ask)),
      );
    },
  );
}
