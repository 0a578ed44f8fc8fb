import { BoardPage } from "../board/board-page.ts";
import type { Command, GameEvent, PageView } from "../generated/gambit.ts";
import opening from "../generated/gambit-opening.json";
import { BoardGrid } from "../shell/board-grid.ts";
import { find } from "../shell/dom.ts";
import type { Host } from "../shell/host.ts";
import { NO_WEBGL, Screen } from "../stage/screen.ts";
import { Director } from "./director.ts";
import { hud } from "./hud.ts";
import { listenToKeys, listenToPointer } from "./input.ts";
import { targets } from "./picking.ts";
import portraits from "./rivals.svg?url";
import type { Send } from "./send.ts";
import { squareInCell } from "./squares.ts";
import { Stage } from "./stage.ts";
import { viewSwitch } from "./view-switch.ts";

/** About how long a remark would go unseen, while BONK CAM hides the HUD. */
const BONK_CAM_HIDES_MS = 2000;

export async function start(host: Host<Command, GameEvent, PageView>): Promise<void> {
  const holder = find("#scene");
  const screen = Screen.open(holder);
  if (!screen) return host.fail(NO_WEBGL);
  // Some textures are lettered. Without the font, they make do with another.
  await document.fonts.load("600 1em Fredoka").catch(() => {});
  const send: Send = (command) => host.send(command);
  const stage = new Stage(screen, holder, host.timeline);
  const { rig } = stage;
  const director = new Director(stage);
  const page = new BoardPage(host, {
    portraits,
    press: send,
    alarm: () => stage.band.play("error"),
  });
  const grid = new BoardGrid({ x: 4, y: 6 }, (cell) =>
    send({ type: "Pick", square: squareInCell(cell, rig.near) }),
  );
  listenToPointer(holder, stage, send);
  listenToKeys(stage, send);

  let labelledFor = rig.near;
  function labelGrid(): void {
    labelledFor = rig.near;
    grid.label((cell) => stage.view?.board.labels[squareInCell(cell, rig.near)] ?? "");
  }

  function flip(): void {
    send({ type: "Skip" });
    rig.swingTo(rig.near === "white" ? "black" : "white", false, host.timeline.now);
    stage.band.play("flip");
  }

  page.start({
    show: hud({ flip, viewSwitch, send, portraits: page.portraits }),
    direct(events, view, showResult) {
      director.present(events, view);
      if (events.some(({ type }) => type === "Rearranged")) page.speech.hush();
      page.tell(events, view.bonk_cam ? BONK_CAM_HIDES_MS : 0);
      showResult();
      labelGrid();
    },
    preview: {
      opening,
      settle(view) {
        stage.view = view;
        stage.cast.show(view.board);
      },
    },
    film: {
      picture: "#scene canvas",
      lettering: "#bonk-word",
      soundtrack: (seconds) => stage.band.soundtrack(seconds),
    },
    draw() {
      stage.draw(grid.focused ? squareInCell(grid.focused, rig.near) : null);
      if (labelledFor !== rig.near) labelGrid();
    },
    describe({ board }) {
      stage.aim();
      const camera = rig.camera.position.toArray().map((value) => Number(value.toFixed(2)));
      const particles = stage.particles.count;
      return {
        ...screen.describe(),
        camera,
        particles,
        targets: targets(rig, board),
      };
    },
  });
  stage.draw(null); // The empty board shows behind the loading card while Python starts.
}
