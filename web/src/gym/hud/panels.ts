/** Where each of the view's panels is drawn. */

import type { View } from "../../generated/gym.ts";
import { find } from "../../shell/dom.ts";
import { panel } from "../../shell/templates.ts";
import { listenToStick } from "../input/touch.ts";
import type { Send } from "../send.ts";
import type { Stage } from "../stage.ts";
import { card } from "./cards.ts";
import { floorLabels, hud, pauseButton } from "./hud.ts";
import { leaderboard } from "./leaderboard.ts";
import { muteButton, watchMute } from "./mute.ts";
import { wardrobe } from "./wardrobe.ts";

export function openPanels(send: Send) {
  const [game, over, corner] = [find("#game"), find("#hud"), find("#corner")];
  const [drawFloor, drawHud] = [panel(over, floorLabels), panel(over, hud)];
  const [drawCard, drawPause] = [panel(find("#cards"), card), panel(corner, pauseButton)];
  const drawWardrobe = dialogPanel("wardrobe", wardrobe);
  const drawLeaderboard = dialogPanel("leaderboard", leaderboard);
  const stick = (drawn?: Element) => drawn instanceof HTMLElement && listenToStick(drawn, send);
  watchMute(panel(corner, muteButton));
  return {
    show(view: View): void {
      if (game.dataset.mode !== view.mode) game.dataset.mode = view.mode;
      drawHud(view, send, stick);
      drawCard(view.card, send);
      drawPause(view.hud?.pause, send);
      drawWardrobe(view.wardrobe, send);
      drawLeaderboard(view.leaderboard, send);
    },
    /** On every frame, as the floor's labels follow the camera and the hero. */
    follow: (stage: Stage) => drawFloor(stage),
  };
}

function dialogPanel<Part>(id: string, template: (part: Part, send: Send) => unknown) {
  const holder = find(`#${id} .card`);
  const [draw, dialog] = [panel(holder, template), holder.closest("dialog")];
  return (part: Part | null, send: Send) => (part ? draw(part, send) : dialog?.close());
}
