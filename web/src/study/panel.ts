/** Stepping through a game under review. */

import type { Mistake, ReviewView } from "../generated/study.ts";
import { find, make, onChange, setText } from "../shell/dom.ts";
import type { Ask } from "./ask.ts";
import { drawGraph } from "./graph.ts";

const KEYS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, Home: -1e6, End: 1e6 };

export class ReviewPanel {
  readonly #panel = find("#review");
  readonly #slider = find<HTMLInputElement>("#graph input");
  readonly #ask: Ask;
  #review: ReviewView | null = null;

  constructor(ask: Ask) {
    this.#ask = ask;
    const onClick = (selector: string, act: () => unknown) =>
      find(selector).addEventListener("click", act);
    const step = (index: number) => ask({ type: "GoTo", index, relative: true });
    for (const by of [-1, 1]) onClick(`[data-steps="${by}"]`, () => step(by));
    onClick("#next-mistake", () => this.#goTo(this.#review?.next_mistake ?? null));
    onClick("#analyse", () => ask({ type: "Analyse", on: !this.#review?.analysing }));
    onClick("#show-line", () => ask({ type: "ShowLine" }));
    onClick("#play-on", () => ask({ type: "PlayOn" }));
    this.#slider.addEventListener("input", () => this.#goTo(this.#slider.valueAsNumber));
    const onKey = (event: KeyboardEvent) => {
      const by = KEYS[event.key];
      const taken = event.target instanceof Element && event.target.closest("dialog[open], input");
      if (!this.#review || !by || taken || event.altKey || event.metaKey) return;
      event.preventDefault();
      event.stopPropagation(); // Or the board's cursor would take it.
      step(by);
    };
    addEventListener("keydown", onKey, { capture: true });
  }

  show(review: ReviewView | null): void {
    this.#review = review;
    this.#panel.hidden = !review;
    if (!review) return;
    const { index, labels, percent, mistakes } = review;
    const allow = (selector: string, allowed: boolean) => {
      find(selector).ariaDisabled = String(!allowed);
    };
    setText(find("#review h2"), review.title);
    setText(find("#review-result"), review.result ?? "");
    setText(find("#review-problem"), review.problem ?? "");
    const flawless = percent === 100 && !mistakes.length;
    setText(find("#next-mistake"), flawless ? "No big mistakes" : "Next mistake");
    setText(find("#review-sentence"), review.sentence);
    setText(find("#review-accuracy"), review.accuracy ?? "");
    const badge = find("#review-badge");
    setText(badge, review.badge?.text ?? labels[index] ?? "");
    badge.dataset.kind = review.badge?.kind ?? "";
    find("#try-again").hidden = !review.can_try_again;
    find("#show-line").ariaPressed = String(review.showing_line);
    allow("#show-line", review.can_show_line);
    this.#showMistakes([mistakes, index]);
    drawGraph(review);
    Object.assign(this.#slider, { max: labels.length - 1, ariaValueText: labels[index] });
    if (!this.#slider.matches(":active")) this.#slider.valueAsNumber = index;
    const analyse = find("#analyse");
    analyse.hidden = percent === 100;
    analyse.style.setProperty("--done", `${percent}%`);
    setText(analyse, `${review.analysing ? "Stop analysis" : "Analyse"} (${percent}%)`);
    allow('[data-steps="-1"]', index > 0);
    allow('[data-steps="1"]', index < labels.length - 1);
    allow("#next-mistake", review.next_mistake !== null);
    allow("#play-on", review.can_play_on);
  }

  #goTo(index: number | null): void {
    if (index !== null) this.#ask({ type: "GoTo", index, relative: false });
  }

  readonly #showMistakes = onChange(([mistakes, shown]: [readonly Mistake[], number]) => {
    const list = find("#mistakes");
    const hadFocus = list.contains(document.activeElement);
    const buttons = mistakes.map(({ index, label, first_player, verdict }) => {
      const button = make(
        "button",
        `study-item is-${first_player ? "first" : "second"}`,
        `${label}${verdict === "blunder" ? "??" : "?"}`,
      );
      button.ariaCurrent = String(index === shown);
      button.addEventListener("click", () => this.#goTo(index));
      return button;
    });
    list.replaceChildren(...buttons.map((button) => make("li", "", button)));
    if (hadFocus) (buttons.find((each) => each.ariaCurrent === "true") ?? this.#panel).focus();
  });
}
