import type { Command, GameEvent, View } from "../generated/gym.ts";
import opening from "../generated/gym-opening.json";
import { Share } from "../share/share.ts";
import { dialog } from "../shell/dialogs.ts";
import { find } from "../shell/dom.ts";
import type { Host } from "../shell/host.ts";
import { languageSetting } from "../shell/language-setting.ts";
import { keepScreenOn } from "../shell/wake-lock.ts";
import { _ } from "../shell/words.ts";
import { NO_WEBGL, Screen } from "../stage/screen.ts";
import { wardrobeIn } from "../wardrobe/dialog.ts";
import { loadModels } from "./cast/models.ts";
import { Director } from "./director.ts";
import { Embedding } from "./embedding.ts";
import { fetched } from "./hud/leaderboard.ts";
import { openPanels } from "./hud/panels.ts";
import { dialogIsOpen } from "./input/dialogs.ts";
import { gamepadPoller } from "./input/gamepad.ts";
import { listenToKeys } from "./input/keys.ts";
import { listenToDrags } from "./input/touch.ts";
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
  const panels = openPanels(send);
  find("#settings .settings").append(languageSetting());
  const wardrobe = wardrobeIn(host.game, {
    send: (command) => host.send(command),
    remind: (text) => director.toast.show(text, "good"),
  });
  const pollGamepads = gamepadPoller(send);
  const releaseKeys = listenToKeys(send);
  listenToDrags(holder, stage, send);
  const stepAway = () => {
    releaseKeys();
    send({ type: "Pause", toggle: false });
  };
  const embedding = new Embedding(send, stepAway);
  addEventListener("online", () => send({ type: "Reconnected" }));
  addEventListener("blur", stepAway);
  document.addEventListener("visibilitychange", () => document.hidden && stepAway());

  const prepared = loading.then((models) => stage.admit(models));
  const share = new Share((command) => host.send(command), {
    save: () => host.send({ type: "Download" }),
    advice: _("To race you, your friend opens the file in the gym's Settings."),
  });
  const started = host.start(
    {
      present({ events }, view) {
        opened = true;
        if (stage.cast) director.present(events, view, stage.cast);
        keepScreenOn(view.mode === "playing");
        panels.show(view);
        if (view.wardrobe) wardrobe.show(view.wardrobe.closet);
        for (const event of events) {
          if (event.type === "Began") dialog("leaderboard").close();
          if (event.type === "Leave") location.assign(event.address);
          if (event.type === "Fetch")
            fetched(event).then((said) => send({ type: "Fetched", ticket: event.ticket, ...said }));
        }
        if (view.mode === "playing" && dialogIsOpen()) stepAway();
        embedding.announce(events, view);
        if (!today) tellDate();
      },
      preview: {
        opening,
        show: (events, view) => stage.cast && director.present(events, view, stage.cast),
      },
      film: {
        picture: "#scene canvas",
        lettering: "#floaters p",
        score: () => _("{n:,}", { n: stage.view?.score ?? 0 }),
        soundtrack: (seconds) => director.speaker.soundtrack(seconds),
      },
      draw() {
        pollGamepads();
        stage.draw();
        panels.follow(stage);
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
        share.explain(_("That file"), problem);
      },
    );
  });
  stage.draw(); // The gym shows behind the loading card.
}

function inWorldUnits({ body, falling, unit }: View, { lens, sparks, cast }: Stage) {
  lens.frame();
  const listed = falling.map(({ id, kind, counts_as, next, x, y }) => {
    const spot = lens.onScreen(x / unit, 0);
    const screen = [Math.round(spot.x), Math.round(spot.y)];
    return { id, kind, counts_as, next, x: x / unit, y: y / unit, screen };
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
