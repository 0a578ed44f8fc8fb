/** Where each of the view's panels is drawn. */

import type { View } from "../../generated/gym.ts";
import { find } from "../../shell/dom.ts";
import { panel } from "../../shell/templates.ts";
import { listenToStick } from "../input/touch.ts";
import type { Send } from "../send.ts";
import type { Stage } from "../stage.ts";
import { sceneLabels, stageNotes } from "./gauntlet.ts";
import { hud } from "./hud.ts";
import { openScreens } from "./screens.ts";

export function openPanels(send: Send) {
  const [game, over] = [find("#game"), find("#hud")];
  const [drawFloor, drawHud] = [panel(over, sceneLabels), panel(over, hud)];
  const drawNotes = panel(over, stageNotes);
  const stick = (drawn?: Element) => drawn instanceof HTMLElement && listenToStick(drawn, send);
  const drawScreens = openScreens(send);
  return {
    show(view: View): void {
      if (game.dataset.mode !== view.mode) game.dataset.mode = view.mode;
      drawHud(view, send, stick);
      drawNotes(view);
      drawScreens(view);
    },
    /** On every frame, as the floor's labels follow the camera and the hero. */
    follow: (stage: Stage) => drawFloor(stage),
  };
}
