/** Everything round the board. */

import { find, setText } from "../../shell/dom.ts";
import type { Send, WholeView as View } from "../send.ts";
import { AccountDialog } from "./account.ts";
import { CodeForm } from "./code-form.ts";
import { showGuide } from "./guide.ts";
import { MoveList } from "./move-list.ts";
import { PowerPanel } from "./powers.ts";
import { Seat } from "./seat.ts";
import { TopBar } from "./top-bar.ts";

export class Hud {
  readonly seats = { red: new Seat("red"), black: new Seat("black") };
  readonly powers: PowerPanel;
  readonly codes: CodeForm;
  readonly #parts: { show(view: View): void }[];

  constructor(send: Send) {
    this.powers = new PowerPanel(send);
    this.codes = new CodeForm(send);
    this.#parts = [
      ...Object.values(this.seats),
      this.powers,
      this.codes,
      new MoveList(send),
      new TopBar(send),
      new AccountDialog(send),
    ];
  }

  show(view: View): void {
    const { classList } = find("#game");
    const practising = view.panel?.type === "ExerciseView";
    classList.toggle(
      "is-pure",
      view.setup.rules === "pure" && view.panel?.type !== "ReviewView" && !practising,
    );
    classList.toggle("teaches-powers", view.setup.rules === "powers" && practising);
    const status = find("#status");
    status.dataset.side = view.result ? (view.result.winner ?? "nobody") : view.turn;
    status.classList.toggle("is-urgent", view.urgent);
    setText(find("#headline"), view.headline);
    setText(find("#prompt"), view.prompt);
    showGuide(view.guide);
    for (const part of this.#parts) part.show(view);
  }
}
