/** The Gauntlet's own figures: the tag that follows his bar, the racks' labels and the perks. */

import type { PerkCard, View } from "../../generated/gym.ts";
import { find, make, onChange } from "../../shell/dom.ts";
import { clamp } from "../../shell/motion.ts";
import type { Stage } from "../stage.ts";

const TAG_MARGIN_PX = 90;

export class GauntletHud {
  readonly #marks = find("#floor-labels");
  readonly #tag = find("#bar-tag");

  show({ gauntlet }: View): void {
    this.#showOffer(gauntlet?.offer ?? []);
    if (gauntlet?.offer.length)
      find("#offer").style.setProperty("--left", `${gauntlet.choice_percent}%`);
  }

  draw({ view, cast, lens }: Stage): void {
    if (!view?.gauntlet || !cast) return;
    const { floorPx, unitPx, squeeze } = lens.layout;
    this.#showFloor([floorPx, unitPx, unitPx * squeeze * (view.gauntlet.rack_x / view.unit + 1)]);
    const side = Math.trunc(view.body.x / (0.8 * view.gauntlet.rack_x));
    if (this.#marks.dataset.side !== String(side)) this.#marks.dataset.side = String(side);
    const furthest = lens.screen.width / 2 - TAG_MARGIN_PX;
    const across = clamp(cast.hero.position.x * unitPx, -furthest, furthest);
    this.#tag.style.setProperty("--across", `${across}px`);
  }

  readonly #showFloor = onChange(([floor, unit, rack]: number[]) => {
    this.#marks.style.setProperty("--floor", `${floor}px`);
    this.#marks.style.setProperty("--unit", `${unit}px`);
    this.#marks.style.setProperty("--rack", `${rack}px`);
  });

  readonly #showOffer = onChange((offer: readonly PerkCard[]) => {
    const cards = offer.map(({ icon, name, text, chosen }) =>
      make("li", chosen ? "is-chosen" : "", make("i", "", icon), make("b", "", name), text),
    );
    find("#offer").replaceChildren(...cards);
  });
}
