import { BoardPage } from "../board/board-page.ts";
import type { Command, GameEvent, PageView } from "../generated/gambit.ts";
import opening from "../generated/gambit-opening.json";
import { BoardGrid } from "../shell/board-grid.ts";
import type { Point } from "../shell/canvas.ts";
import { find } from "../shell/dom.ts";
import type { Host } from "../shell/host.ts";
import { filming } from "../shell/tape.ts";
import { Director } from "./director.ts";
import { FlatBoard } from "./flat/flat-board.ts";
import { hud } from "./hud.ts";
import { listenToKeys, listenToPointer } from "./input.ts";
import { Outfits } from "./looks/outfits.ts";
import portraits from "./rivals.svg?url";
import type { Send } from "./send.ts";
import { listenForSkips } from "./skips.ts";
import { Band } from "./sound/band.ts";
import { levelOf, moodOf } from "./sound/mood.ts";
import { squareInCell } from "./squares.ts";
import { Stage } from "./stage.ts";
import { ViewSwitch } from "./view-switch.ts";
import { voices } from "./voices.ts";

/** About how long a remark would go unseen, while BONK CAM hides the HUD. */
const BONK_CAM_HIDES_MS = 2000;

export async function start(host: Host<Command, GameEvent, PageView>): Promise<void> {
  // Both boards are lettered. Without the font, they make do with another.
  await document.fonts.load("600 1em Fredoka").catch(() => {});
  const send: Send = (command) => host.send(command);
  const band = new Band();
  const outfits = new Outfits();
  if (filming) await outfits.arrive(); // A clip's frames don't wait for a download.
  const { director, viewSwitch } = openBoards(host, band, outfits, send);
  const page = new BoardPage(host, {
    portraits,
    press: send,
    voices,
    voice: (sound) => band.voice(sound),
    alarm: () => band.play("error"),
  });
  const grid = keyboardGrid(director, send);
  function flip(): void {
    send({ type: "Skip" });
    director.flip();
  }
  const showHud = hud({ flip, viewSwitch: viewSwitch.button, send, portraits: page.portraits });

  const opened = page.start({
    show(screen) {
      viewSwitch.follow(screen);
      band.follow(moodOf(screen), levelOf(screen));
      outfits.follow(screen);
      showHud(screen);
    },
    direct(events, view, showResult) {
      director.present(events, view);
      if (events.some(({ type }) => type === "Rearranged")) page.speech.hush();
      page.tell(events, view.bonk_cam ? BONK_CAM_HIDES_MS : 0);
      showResult();
      grid.label();
    },
    preview: { opening, settle: (view) => director.board.settle(view) },
    film: {
      picture: "#scene > .is-shown > canvas",
      lettering: "#bonk-word",
      soundtrack: (seconds) => band.soundtrack(seconds),
    },
    draw() {
      grid.label();
      director.board.draw(grid.cursor());
    },
    describe: ({ board }) => ({
      ...director.board.describe(board),
      music: band.mood ?? null,
      worn: outfits.worn.map(({ things }) => things),
    }),
  });
  director.board.draw(null); // The empty board shows behind the loading card while Python starts.
  await opened;
  band.arrive();
}

/** With no WebGL there is only the flat one. */
function openBoards(
  { timeline }: Host<Command, GameEvent, PageView>,
  band: Band,
  outfits: Outfits,
  send: Send,
) {
  const scene = find("#scene");
  const stage = Stage.open(scene, band, timeline, outfits);
  const flat = new FlatBoard(scene, band, timeline, outfits);
  const director = new Director(flat, band, timeline);
  const viewSwitch = new ViewSwitch(stage !== undefined, (isFlat) =>
    director.use(stage && !isFlat ? stage : flat),
  );
  for (const board of stage ? [stage, flat] : [flat]) listenToPointer(board, send);
  listenForSkips(scene, director, send);
  listenToKeys(director, send);
  return { director, viewSwitch };
}

function keyboardGrid(director: Director, send: Send) {
  const squareIn = (cell: Point) => squareInCell(cell, director.board.near);
  const grid = new BoardGrid({ x: 4, y: 6 }, (cell) =>
    send({ type: "Pick", square: squareIn(cell) }),
  );
  let labelled: unknown[] = [];
  return {
    cursor: () => (grid.focused ? squareIn(grid.focused) : null),
    /** Afresh, if the position or the way round has changed. */
    label(): void {
      const { view, near } = director.board;
      if (labelled[0] === view && labelled[1] === near) return;
      labelled = [view, near];
      grid.label((cell) => view?.board.labels[squareIn(cell)] ?? "");
    },
  };
}
