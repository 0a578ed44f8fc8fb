/** Acts out tokens being earned and spent. */

import type { Earned, Spent, View } from "../generated/checkers.ts";
import type { Point } from "../shell/canvas.ts";
import { find, replay } from "../shell/dom.ts";
import { clamp } from "../shell/motion.ts";
import { COIN_FLIGHT_MS } from "./sky.ts";
import { sounds } from "./sound/effects.ts";
import type { Stage } from "./stage.ts";

/** The bot's income is shown small and in silence, so that the player's own stands out. */
export function showEarned(stage: Stage, event: Earned, view: View, at: number): void {
  const { hud, scene, sky } = stage;
  const seat = hud.seats[event.side];
  const bank = centreOf(find(".icon", seat.bank));
  const isBot = view.seats[event.side].is_bot;
  const text = `+${event.amount} ${event.reward}`;
  const source =
    event.reward === "secret code"
      ? centreOf(hud.codes.element)
      : scene.toScreen(event.square ? scene.centre(event.square) : { x: 4, y: 4 });

  if (isBot) sky.label(text, centreOf(seat.bank), "bot");
  else sky.label(text, event.reward === "playtime" ? centreOf(seat.bank) : source, "earned");
  sky.coins(source, bank, isBot ? event.amount : clamp(3 + event.amount, 4, 22), at);
  stage.cue(at + COIN_FLIGHT_MS, () => {
    seat.receive(event.amount);
    if (!isBot) stage.speaker.play(sounds.coin);
  });
}

export function showSpent(stage: Stage, event: Spent, view: View, at: number): void {
  const { hud, sky } = stage;
  const { bank } = hud.seats[event.side];
  const seat = view.seats[event.side];
  const name = seat.powers.find(({ power }) => power === event.power)?.name;
  const text = `−${event.amount} ${name}`;
  replay(bank, "pulse");
  if (seat.is_bot) {
    sky.label(text, centreOf(bank), "bot");
    sky.sparks(centreOf(bank), stage.scene.toScreen({ x: 4, y: 4 }), "#ff7ad9", at);
    return;
  }
  const button = hud.powers.button(event.power);
  if (!button) return;
  const colour = getComputedStyle(button).getPropertyValue("--hue").trim();
  sky.label(text, centreOf(button), "spent");
  sky.sparks(centreOf(bank), centreOf(find(".power-art", button)), colour, at);
  stage.speaker.play(sounds.power);
  stage.cue(at + 400, () => replay(button, "pulse"));
}

function centreOf(element: Element): Point {
  const box = element.getBoundingClientRect();
  return { x: box.left + box.width / 2, y: box.top + box.height / 2 };
}
