/** A player's card: who they are, their token bank and what they have captured. */

import { showSeat } from "../../board/seat.ts";
import type { PowerView, SeatView, Side, View } from "../../generated/checkers.ts";
import { find, make, onChange, replay, setText } from "../../shell/dom.ts";
import { icon } from "../../shell/icon.ts";

export class Seat {
  readonly card: HTMLElement;
  readonly bank: HTMLElement;
  readonly #side: Side;
  #tokens = 0;
  /** Earned, but still flying towards the bank. */
  #inFlight = 0;

  constructor(side: Side) {
    this.#side = side;
    this.card = find(`#seat-${side}`);
    this.bank = find(".bank", this.card);
  }

  show(view: View): void {
    const seat = view.seats[this.#side];
    showSeat(this.card, seat, view.setup.side === this.#side);
    this.card.classList.toggle("is-frozen", view.board.frozen.includes(this.#side));
    this.bank.hidden = !view.setup.powers;
    this.#tokens = seat.tokens;
    this.#showTokens();
    this.#showCaptured(seat.captured);
    this.#showPrices(seat.is_bot ? seat.powers : []);
  }

  expect(amount: number): void {
    this.#inFlight += amount;
  }

  receive(amount: number): void {
    this.#inFlight -= amount;
    this.#showTokens();
    replay(this.bank, "pulse");
  }

  forgetExpected(): void {
    this.#inFlight = 0;
  }

  #showTokens(): void {
    setText(find(".bank-count", this.bank), String(Math.max(this.#tokens - this.#inFlight, 0)));
  }

  readonly #showCaptured = onChange((count: SeatView["captured"]) => {
    const tray = find(".tray", this.card);
    tray.ariaLabel = `${count} captured`;
    tray.replaceChildren(...Array.from({ length: count }, () => make("i")));
  });

  readonly #showPrices = onChange((powers: readonly PowerView[]) => {
    const tags = powers.map(({ power, name, cost, available }) => {
      const tag = make("li", "", icon(power), make("span", "spoken-only", `Bot ${name}: `));
      tag.append(String(cost));
      tag.title = `Bot ${name} costs the bot ${cost} tokens`;
      tag.dataset.power = power;
      tag.classList.toggle("is-affordable", available);
      return tag;
    });
    const list = find(".prices", this.card);
    list.replaceChildren(...tags);
    list.hidden = tags.length === 0;
  });
}
