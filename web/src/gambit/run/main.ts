/** Bonk Run's page. It takes over Goofy Gambit's HTML, and needs no WebGL. */

import { Speech } from "../../board/speech.ts";
import type { Command, GameEvent, View } from "../../generated/gambit-run.ts";
import { Share } from "../../share/share.ts";
import { BoardGrid } from "../../shell/board-grid.ts";
import type { Point } from "../../shell/canvas.ts";
import { find } from "../../shell/dom.ts";
import { download } from "../../shell/download.ts";
import type { Host } from "../../shell/host.ts";
import { type Press, panel } from "../../shell/templates.ts";
import { speak, Toast } from "../../shell/toast.ts";
import { _ } from "../../shell/words.ts";
import { wardrobeIn } from "../../wardrobe/dialog.ts";
import { Band } from "../sound/band.ts";
import type { Mood } from "../sound/mood.ts";
import { voices } from "../voices.ts";
import { wear } from "./figures.ts";
import { notePanel, pressureBar, rivalSeat, scoreBar } from "./hud.ts";
import { listenToPointer } from "./input.ts";
import { nameAt } from "./layout.ts";
import { Menus } from "./menus.ts";
import { Scene } from "./scene.ts";
import { sheetName, sheetOver } from "./sheets.ts";
import { Show } from "./show.ts";
import "./styles/index.css";

type RunHost = Host<Command, GameEvent, View>;

const VOICES = {
  ...voices,
  chad: { note: 40, wave: "sawtooth", syllablesASecond: 4, range: 2, slide: -3 },
  friend: { note: 64, wave: "square", syllablesASecond: 9, range: 8, slide: 2 },
} as const;

export async function start(host: RunHost): Promise<void> {
  const page = new RunPage(host);
  const lettering = document.fonts.load("1em 'Lilita One'").catch(() => {});
  await host.start(
    {
      present: ({ events }, view) => page.present(events, view),
      draw: () => page.draw(),
      describe: (view) => page.describe(view),
      film: { picture: "#scene > canvas", soundtrack: (seconds) => page.band.soundtrack(seconds) },
    },
    lettering,
  );
  page.share.followLinks();
  page.band.arrive();
}

class RunPage {
  readonly band = new Band();
  readonly share: Share;
  readonly #host: RunHost;
  readonly #show: Show;
  readonly #scene: Scene;
  readonly #toast: Toast;
  readonly #speech: Speech;
  readonly #menus: Menus;
  readonly #wardrobe;
  readonly #drawPanels: (view: View) => void;
  readonly #grid = new BoardGrid({ x: 2, y: 3 }, (cell) => this.#pick(this.#squareIn(cell)));
  #view: View | undefined;
  #sheet = "";
  #previewStays = false;
  #cursor: string | null = null;

  constructor(host: RunHost) {
    const send = host.send.bind(host);
    const press: Press<Command> = async (command) => {
      const { refusal } = await send(command);
      if (refusal) this.#toast.show(refusal.text, "bad");
    };
    this.#host = host;
    this.#drawPanels = takeOverPage(press, () => this.#preview());
    this.#show = new Show(host.timeline, this.band);
    this.#scene = new Scene(this.#show);
    this.#toast = new Toast(host.timeline);
    this.#speech = new Speech(host.timeline, {
      voices: VOICES,
      voice: (it) => this.band.voice(it),
    });
    this.#menus = new Menus(press);
    this.share = new Share(send, {
      save: () => send({ type: "Export" }),
      advice: _("It is a record of the run. Only the link makes your army a boss."),
    });
    const remind = (text: string) => this.#toast.show(text, "good");
    this.#wardrobe = wardrobeIn(host.game, { send, remind, coversPlay: true });
    listenToPointer(this.#scene, {
      cake: () => this.#view?.cake,
      pick: (square) => this.#pick(square),
      point: (square, stays) => this.#point(square, stays),
    });
  }

  present(events: readonly GameEvent[], view: View): void {
    const before = this.#view;
    this.#view = view;
    wear(view.look);
    for (const event of events) this.#perform(event, view);
    const notices = events.filter((event) => event.type === "Notice");
    if (notices[0]) this.#toast.show(notices.map(({ text }) => text).join(" "), notices[0].tone);
    this.#show.follow(view.cake);
    if (view.cake.selected && view.cake.selected !== before?.cake.selected)
      this.band.play("select");
    this.band.follow(moodOf(view), 1);
    this.#drawPanels(view);
    this.#menus.show(view.menu);
    this.#wardrobe.show(view.wardrobe.closet, view.wardrobe.hidden);
    this.#grid.label((cell) => view.cake.labels[this.#squareIn(cell)] ?? "", view.cake.size);
    this.#moveFocus(view, before);
  }

  draw(): void {
    const cell = this.#grid.focused;
    const cursor =
      cell && document.activeElement?.matches(":focus-visible") ? this.#squareIn(cell) : null;
    if (cursor && this.#cursor !== cursor) this.#point(cursor);
    this.#cursor = cursor;
    if (this.#view) this.#scene.draw(this.#host.timeline.now, cursor, this.#view.look);
  }

  describe({ cake }: View): object {
    const { layout } = this.#scene;
    layout.measure(cake.size);
    const targets = (this.#sheet ? [] : cake.squares).map((square) => {
      const { x, y } = layout.pointOf(square);
      return [square, [Math.round(x), Math.round(y)]];
    });
    const acts = this.#show.acting.map(({ beat }) => [beat.deed, beat.gag]);
    return { targets: Object.fromEntries(targets), acts, music: this.band.mood ?? null };
  }

  #perform(event: GameEvent, { cake }: View): void {
    if (event.type === "Played") this.#show.play(event);
    if (event.type === "Said") this.#speech.say(event, 0);
    if (event.type === "Spoken") speak(event.text);
    if (event.type === "File") download(event);
    if (event.type === "Served") {
      this.#show.serve(cake);
      this.#speech.hush();
    }
    if (event.type === "Refused") {
      this.band.play("error");
      speak(event.text);
    }
  }

  /** A sheet takes the keyboard, and gives it back to the cake. So does a question. */
  #moveFocus(view: View, before: View | undefined): void {
    const [sheet, was] = [sheetName(view), this.#sheet];
    const [asks, asked] = [view.note.buttons[0]?.label, before?.note.buttons[0]?.label];
    this.#sheet = sheet;
    find("#frame").inert = sheet !== "";
    if (document.querySelector("dialog[open]")) return;
    if (sheet && sheet !== was) {
      find("#run-sheet-title").focus();
      this.band.play(was ? "select" : "flip");
    } else if (asks && !asked) find("#note").focus();
    else if ((was && !sheet) || (asked && !asks)) this.#grid.focus();
  }

  #pick(square: string | null): void {
    this.#host.send({ type: "Pick", square });
  }

  #point(square: string | null, stays = false): void {
    if (square === this.#scene.pointed && stays === this.#previewStays) return;
    [this.#scene.pointed, this.#previewStays] = [square, stays];
    if (this.#view) this.#drawPanels(this.#view);
  }

  #preview(): string | undefined {
    const cake = this.#view?.cake;
    const option = cake?.options.find(({ square }) => square === this.#scene.pointed);
    if (!cake || !option || cake.asked) return undefined;
    const isOurs = cake.pieces.some((it) => it.square === cake.selected && it.figure.is_ours);
    return isOurs && this.#previewStays ? `${option.text} ${_("Tap it to move.")}` : option.text;
  }

  #squareIn({ x, y }: Point): string {
    return nameAt({ x, y: y - (this.#view?.cake.size ?? 0) });
  }
}

/** Gives the function that draws the panels. */
function takeOverPage(press: Press, preview: () => string | undefined): (view: View) => void {
  const [game, seat] = [find("#game"), find("#seat")];
  game.classList.add("is-run");
  find("#title h1").textContent = "Bonk Run";
  seat.id = "run-rival";
  const drawSeat = panel(seat, rivalSeat);
  const drawRest = panel(game, (view: View) => [
    pressureBar(view),
    notePanel(view.note, preview(), press),
    sheetOver(view, press),
    scoreBar(view),
  ]);
  return (view) => {
    drawSeat(view.rival);
    drawRest(view);
  };
}

function moodOf({ phase, ending, cake, calm_percent, battle }: View): Mood | undefined {
  const cheerful = { isMinor: false, isAlarmed: false };
  if (ending) return ending === "won" ? { arrangement: "disco", ...cheerful } : undefined;
  if (phase !== "battle") return { arrangement: "study", ...cheerful };
  const isAlarmed = cake.pieces.some((it) => it.is_threatened && it.figure.kind === "king");
  const arrangement = calm_percent ? (battle > 2 ? "middle" : "opening") : "brawl";
  return { arrangement, isMinor: isAlarmed || !calm_percent, isAlarmed };
}
