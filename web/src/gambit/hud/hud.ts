/** The panels and buttons over the scene. */

import { moveList } from "../../board/move-list.ts";
import type { Portraits } from "../../board/portrait.ts";
import type { Caption, Kind, LogLine } from "../../generated/gambit.ts";
import { find, make, onChange, replay, setText } from "../../shell/dom.ts";
import type { Send, WholeView as View } from "../send.ts";
import type { Stage } from "../stage.ts";
import { Opponent } from "./opponent.ts";

export class Hud {
  readonly #opponent: Opponent;
  readonly #showMoves = moveList(inPairs);
  readonly #promotion = find<HTMLDialogElement>("#promotion");

  constructor(stage: Stage, send: Send, portraits: Portraits) {
    const { rig, timeline, band } = stage;
    const onClick = (selector: string, act: () => void) =>
      find(selector).addEventListener("click", act);
    const swing = (side: typeof rig.near, overhead: boolean) => {
      send({ type: "Skip" });
      rig.swingTo(side, overhead, timeline.now);
      band.play("flip");
      find("#overhead").ariaPressed = String(overhead);
    };
    this.#opponent = new Opponent(send, portraits);
    onClick("#dance", () => send({ type: "Dance" }));
    onClick("#reset", () => send({ type: "Reset" }));
    onClick("#undo", () => send({ type: "Undo" }));
    onClick("#hint", () => send({ type: "Hint" }));
    onClick("#flip", () => swing(rig.near === "white" ? "black" : "white", rig.isOverhead));
    onClick("#overhead", () => swing(rig.near, !rig.isOverhead));
    for (const choice of this.#promotion.querySelectorAll("[data-kind]")) {
      const kind = choice.getAttribute("data-kind") as Kind;
      choice.addEventListener("click", () => send({ type: "Promote", kind }));
    }
    this.#promotion.addEventListener("close", () => {
      if (stage.view?.promotions.length) send({ type: "Pick", square: null });
    });
  }

  show(view: View): void {
    const turn = find("#turn");
    setText(find("span", turn), view.turn_text);
    turn.dataset.side = view.outcome ? (view.outcome.winner ?? "") : view.turn;
    turn.classList.toggle("is-thinking", view.bot_thinking);
    document.body.classList.toggle("is-cinematic", view.bonk_cam);
    for (const text of document.querySelectorAll(".rules-text")) setText(text, view.rules_text);
    const undo = find("#undo");
    undo.ariaDisabled = String(!view.can_undo);
    undo.classList.toggle("restores", view.undo_restores);
    undo.title = view.undo_restores ? "Bring back the last game" : "";
    this.#showMessage(view.message);
    this.#opponent.show(view);
    const hint = find("#hint");
    hint.hidden = !view.setup.bot || view.panel?.type === "ReviewView";
    hint.ariaDisabled = String(!view.can_hint);
    this.#showMoves(view.log);
    if (view.promotions.length === 0) this.#promotion.close();
    else if (!this.#promotion.open) this.#promotion.showModal();
  }

  readonly #showMessage = onChange(({ text, quip, mood }: Caption) => {
    const box = find("#message");
    // A piece's symbol stays on one line with its name.
    const runs = text.split(/([♔-♙] \S+)/).map((run, at) => (at % 2 ? make("i", "", run) : run));
    find("strong", box).replaceChildren(...runs);
    setText(find("span", box), quip);
    box.dataset.mood = mood;
    replay(box, "pop-in");
  });
}

function inPairs(lines: readonly LogLine[]): HTMLElement[] {
  const rows = new Map<number, HTMLElement>();
  for (const { number, side, san } of lines) {
    const row = rows.get(number) ?? make("li", "", make("b", "", `${number}.`));
    row.append(make("span", `is-${side}`, san));
    rows.set(number, row);
  }
  return [...rows.values()];
}
