/** The card that says whom you are playing, or else offers the next rival. */

import type { Portraits } from "../../board/portrait.ts";
import { seatCard } from "../../board/seat.ts";
import type { Offer } from "../../generated/gambit.ts";
import { find, setText } from "../../shell/dom.ts";
import type { Send, WholeView as View } from "../send.ts";

export class Opponent {
  readonly #card = find("#seat");
  readonly #button = find("#offer");
  readonly #showSitter: ReturnType<typeof seatCard>;
  #offer: Offer | null = null;

  constructor(send: Send, portraits: Portraits) {
    this.#showSitter = seatCard(this.#card, portraits);
    this.#button.addEventListener("click", () => this.#offer && send(this.#offer.start));
  }

  show({ play, setup, log, opponent, opening, lead }: View): void {
    this.#offer = !setup.bot && log.length === 0 && play.can_start ? play.next : null;
    const rival = play.rivals.find(({ id }) => id === (this.#offer?.start.opponent ?? play.seated));
    const [name, face] = this.#offer
      ? (["Nobody to play?", "happy"] as const)
      : [opponent, play.face];
    this.#showSitter({ name, face, rival: rival?.id ?? null, avatar: setup.bot ? "🤖" : "🤝" });
    setText(find("#seat-line"), opening ?? (this.#offer ? "" : rival?.about) ?? "");
    this.#button.hidden = !this.#offer;
    setText(this.#button, this.#offer?.label ?? "");
    const chip = find("#lead");
    chip.hidden = !lead;
    chip.dataset.side = lead?.side;
    setText(chip, lead?.text ?? "");
  }
}
