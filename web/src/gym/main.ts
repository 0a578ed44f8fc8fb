import type { Command, GameEvent, View } from "../generated/gym.ts";
import opening from "../generated/gym-opening.json";
import { Share } from "../share/share.ts";
import { find } from "../shell/dom.ts";
import type { Host } from "../shell/host.ts";
import { keepScreenOn } from "../shell/wake-lock.ts";
import { NO_WEBGL, Screen } from "../stage/screen.ts";
import { loadModels } from "./cast/models.ts";
import { Director } from "./director.ts";
import { Embedding } from "./embedding.ts";
import { GauntletHud } from "./hud/gauntlet.ts";
import { Hud } from "./hud/hud.ts";
import { Leaderboard } from "./hud/leaderboard.ts";
import { Wardrobe } from "./hud/wardrobe.ts";
import { gamepadPoller } from "./input/gamepad.ts";
import { listenToKeys } from "./input/keys.ts";
import { listenToTouches } from "./input/touch.ts";
import { takeRunFiles } from "./run-files.ts";
import type { Send } from "./send.ts";
import { Stage } from "./stage.ts";
import { HERO_HEIGHT } from "./tuning.ts";

export async function start(host: Host<Command, GameEvent, View>): Promise<void> {
  const holder = find("#scene");
  const screen = Screen.open(holder);
  if (!screen) return host.fail(NO_WEBGL);
  const loading = loadModels();
  // The posters are lettered. Without the font, they make do with another.
  await document.fonts.load("1em 'Lilita One'").catch(() => {});
  const stage = new Stage(screen, holder, host.timeline);
  let today: string | undefined;
  let opened = false;

  function tellDate(): void {
    const day = new Date().toISOString().slice(0, 10);
    if (day !== today) host.send({ type: "Today", day });
    today = day;
  }
  const send: Send = (command) => {
    if (!opened) return;
    tellDate();
    host.send(command);
  };
  const director = new Director(stage);
  const hud = new Hud(send);
  const gauntletHud = new GauntletHud();
  const wardrobe = new Wardrobe(send);
  const leaderboard = new Leaderboard(send, () => stage.view);
  const pollGamepads = gamepadPoller(send);
  const releaseKeys = listenToKeys(send);
  listenToTouches(holder, stage, send);
  const stepAway = () => {
    releaseKeys();
    send({ type: "Pause", toggle: false });
  };
  const embedding = new Embedding(send, stepAway);
  addEventListener("blur", stepAway);
  document.addEventListener("visibilitychange", () => document.hidden && stepAway());

  const prepared = loading.then((models) => stage.admit(models));
  const share = new Share((command) => host.send(command), {
    save: () => host.send({ type: "Download" }),
    advice: "To race you, your friend opens the file in the gym's Settings.",
  });
  const started = host.start(
    {
      present({ events }, view) {
        opened = true;
        if (stage.cast) director.present(events, view, stage.cast);
        keepScreenOn(view.mode === "playing");
        hud.show(view);
        gauntletHud.show(view);
        for (const event of events) if (event.type === "MissionsShown") wardrobe.show(event);
        leaderboard.present(events);
        embedding.announce(events, view);
        if (!today) tellDate();
      },
      preview: {
        opening,
        show: (events, view) => stage.cast && director.present(events, view, stage.cast),
      },
      film: {
        picture: "#scene canvas",
        lettering: "#floaters p, #tally strong, #combo",
        soundtrack: (seconds) => director.speaker.soundtrack(seconds),
      },
      draw() {
        pollGamepads();
        stage.draw();
        gauntletHud.draw(stage);
      },
      describe: (view) => ({
        ...screen.describe(),
        ...inWorldUnits(view, stage),
      }),
    },
    prepared,
  );
  started.then(() => {
    share.followLinks();
    takeRunFiles(
      (text) => host.send({ type: "OpenRun", text }),
      (problem) => {
        stepAway();
        share.explain("That file", problem);
      },
    );
  });
  stage.draw(); // The gym shows behind the loading card.
}

function inWorldUnits({ body, falling, unit }: View, { lens, sparks, cast }: Stage) {
  lens.frame();
  const listed = falling.map(({ id, kind, counts_as, x, y, next }) => {
    const spot = lens.onScreen(x / unit, 0);
    return {
      id,
      kind,
      counts_as,
      next,
      x: x / unit,
      y: y / unit,
      screen: [Math.round(spot.x), Math.round(spot.y)],
    };
  });
  const { squeeze, unitPx } = lens.layout;
  return {
    player: {
      x: body.x / unit,
      drawnX: cast && cast.hero.position.x / squeeze,
      height_px: cast && Math.round(HERO_HEIGHT * cast.hero.scale.y * unitPx),
    },
    weights: listed.filter(({ counts_as }) => counts_as === "weight"),
    hazards: listed.filter(({ counts_as }) => counts_as === "hazard"),
    prizes: listed.filter(({ counts_as }) => counts_as === "prize"),
    shakes: listed.filter(({ kind }) => kind === "shake"),
    camera: lens.camera.position.toArray().map((value) => Number(value.toFixed(2))),
    particles: sparks.live,
    fallbacks: cast?.fallbacks,
  };
}
