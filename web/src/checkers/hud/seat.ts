/** A player's card: who they are, their token bank and what they have captured. */

import { seatCard } from "../../board/seat.ts";
import type { PowerView, SeatView, Side } from "../../generated/checkers.ts";
import { find, make, onChange, replay, setText } from "../../shell/dom.ts";
import { icon } from "../../shell/icon.ts";
import { portraits } from "../portraits.ts";
import type { WholeView as View } from "../send.ts";

export class Seat {
  readonly card: HTMLElement;
  readonly bank: HTMLElement;
  readonly #side: Side;
  readonly #showSitter: ReturnType<typeof seatCard>;
  #tokens = 0;
  /** The bot's bank fills toward its cheapest power. */
  #goal = Number.POSITIVE_INFINITY;
  /** Earned, but still flying towards the bank. */
  #inFlight = 0;

  constructor(side: Side) {
    this.#side = side;
    this.card = find(`#seat-${side}`);
    this.bank = find(".bank", this.card);
    this.#showSitter = seatCard(this.card, portraits);
  }

  show(view: View): void {
    const seat = view.seats[this.#side];
    const { name, avatar, is_bot, powers } = seat;
    this.#showSitter({
      name,
      avatar,
      rival: is_bot ? view.play.seated : null,
      face: view.play.face,
    });
    this.card.dataset.place = view.setup.side === this.#side ? "near" : "far";
    this.card.classList.toggle("is-to-move", seat.to_move);
    this.#goal = Math.min(...(is_bot ? powers : []).map(({ cost }) => cost));
    this.#showScheme(powers.find(({ imminent }) => imminent) ?? null);
    this.card.classList.toggle("is-frozen", view.board.frozen.includes(this.#side));
    this.bank.hidden = view.setup.rules === "pure";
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
    const shown = Math.max(this.#tokens - this.#inFlight, 0);
    setText(find(".bank-count", this.bank), String(shown));
    this.bank.style.setProperty("--full", `${100 * Math.min(shown / this.#goal, 1)}%`);
  }

  readonly #showScheme = onChange((power: PowerView | null) => {
    this.card.querySelector(".scheme")?.remove();
    if (!power) return;
    const badge = make("span", "scheme power-art", icon(power.power));
    Object.assign(badge, { role: "img", title: `The bot has ${power.name} ready` });
    badge.dataset.power = power.power;
    this.card.append(badge);
  });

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
