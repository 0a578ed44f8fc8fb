/** Connects a game's page to Python, storage and the clock. */

import type {
  Launch,
  OfferedCommand,
  Status,
  StorageChanged,
  StorageFailing,
  Tick,
  Update,
  Wake,
} from "../generated/shell.ts";
import { type Driven, manualClock, runInRealTime, stepper } from "./clock.ts";
import { isCookie, ProgressCookies } from "./cookies.ts";
import { wireDialogs } from "./dialogs.ts";
import { find } from "./dom.ts";
import { noteDownload } from "./engine/download-note.ts";
import { Engine } from "./engine/engine.ts";
import { PART_NOT_DOWNLOADED } from "./engine/failures.ts";
import type { Code } from "./engine/protocol.ts";
import { fadeIntoGame, showFailure, showProgress } from "./loading.ts";
import { lobbyAddress } from "./lobby-address.ts";
import { keepOffline } from "./offline.ts";
import { painted } from "./painted.ts";
import { type Filmed, openProjector } from "./projector.ts";
import { keepSavesSafe } from "./safekeeping.ts";
import { servedByServer, showOnlineParts } from "./server.ts";
import { wireSettings } from "./settings.ts";
import { GameStorage, saving } from "./storage.ts";
import { filming } from "./tape.ts";
import { panel } from "./templates.ts";
import { Timeline } from "./timeline.ts";
import { _, parseWithWords } from "./words.ts";

declare global {
  interface Window {
    advanceTime(ms: number): Promise<void>;
    render_game_to_text(): string;
  }
}

export interface Page<Event, View> {
  /** `view` is the latest, also when the update carries none. */
  present(update: Update<Event, View>, view: View): void;
  draw(): void;
  /** What `render_game_to_text` adds to the view. */
  describe(view: View): object;
  /** Sets the scene from the update that a first visit opens with, while Python is on its way. */
  preview?: { opening: unknown; show(events: readonly Event[], view: View): void };
  film?: Filmed;
}

/** A slow device draws the waiting scene less often, so that Python isn't held up. */
const PREVIEW_SHARE = 0.2;

export class Host<Command, Event, View extends { mode: Status }> {
  readonly game: string;
  readonly timeline = new Timeline();
  readonly #storage: GameStorage;
  readonly #engine = new Engine<
    Command | OfferedCommand | Tick | StorageChanged | StorageFailing | Wake,
    Update<Event, View>
  >({
    progress: showProgress,
    update: (update) => this.#present(update),
    waiting: (arrives) => this.#wait(arrives),
    failure: showFailure,
  });
  readonly #warn = panel(
    find("#save-warning"),
    (cause: string | null) => cause && _("Can't save: {cause}.", { cause }),
  );
  readonly #cookies: ProgressCookies;
  readonly #fromCookies: Promise<Record<string, string>>;
  readonly #booted: Promise<void>;
  #onOpened = (_step: Window["advanceTime"]) => {};
  #page: Page<Event, View> | undefined;
  #view: View | undefined;
  #storageFailing = false;

  /** Python starts as soon as the loading card is up. */
  constructor(game: string, code: Code) {
    this.game = game;
    if (filming) this.#engine.close();
    this.#booted = painted.then(() => this.#engine.boot(game, code));
    const stepping = new Promise<Window["advanceTime"]>((resolve) => {
      this.#onOpened = resolve;
    });
    window.advanceTime = (ms) => stepping.then((step) => step(ms));
    window.render_game_to_text = () => JSON.stringify(this.#describe());
    this.#cookies = new ProgressCookies([game]);
    this.#fromCookies = filming ? Promise.resolve({}) : this.#cookies.fetch();
    this.#storage = new GameStorage(game, {
      changedElsewhere: (change) => this.#engine.send(change),
      trouble: (cause) => {
        saving.trouble = cause;
        if (cause) this.#cookies.storageFailed();
        if (this.#view) this.#tellOfStorage(cause !== null);
        this.#warn(cause);
      },
    });
  }

  /** Until the game has opened, which the loading card says, a command comes to nothing. */
  send(command: Command | OfferedCommand): Promise<Update<Event, View>> {
    return this.#view && !filming ? this.#engine.send(command) : new Promise(() => {});
  }

  fail(message: string): void {
    this.#engine.fail(message);
  }

  /** The game opens once Python is up and `prepared` has resolved. */
  async start(page: Page<Event, View>, prepared?: Promise<unknown>): Promise<void> {
    this.#page = page;
    if (filming && page.film) {
      await prepared;
      const show = (update: string) => this.#present(parseWithWords(update));
      openProjector(page.film, this.timeline, { show, draw: () => page.draw() });
      return new Promise(() => {});
    }
    this.#preview(page, prepared);
    wireDialogs();
    wireSettings();
    showOnlineParts();
    addEventListener("pointerdown", () => focus()); // In a frame, keys go elsewhere until then.
    for (const sign of ["focus", "pointerdown", "keydown"]) {
      addEventListener(sign, () => {
        if (this.#view?.mode === "paused") this.#engine.send({ type: "Wake" });
      });
    }
    const driven: Driven = {
      tick: (ms) => this.#engine.send({ type: "Tick", ms }),
      catchUp: () => this.#engine.finish(),
      animate: (ms) => this.timeline.advance(ms),
      draw: () => page.draw(),
    };
    const step = stepper(driven);
    await Promise.all([this.#booted, prepared]);
    await this.#engine.open(this.#launch(await this.#fromCookies));
    this.#onOpened(step);
    forgetStart();
    driven.animate(0);
    page.draw();
    fadeIntoGame();
    if (!manualClock) runInRealTime(driven);
    keepSavesSafe();
    keepOffline(); // Only now, so that the other games don't hold this one up.
  }

  async #preview({ preview, draw }: Page<Event, View>, prepared: unknown): Promise<void> {
    await prepared;
    const opening: Update<Event, View> | undefined =
      preview && parseWithWords(JSON.stringify(preview.opening));
    if (!opening?.view || this.#view || manualClock) return;
    preview?.show(opening.events, opening.view);
    for (let last = performance.now(); !this.#view; ) {
      const began = performance.now();
      this.timeline.advance(began - last);
      last = began;
      draw();
      await new Promise(requestAnimationFrame);
      if (performance.getEntriesByName("scene").length === 0) performance.mark("scene");
      const tookMs = performance.now() - began;
      if (tookMs > 25) await new Promise((rested) => setTimeout(rested, tookMs / PREVIEW_SHARE));
    }
  }

  #launch(fromCookies: Record<string, string>): Launch {
    const query = new URLSearchParams(location.search);
    const [entropy = 0] = crypto.getRandomValues(new Uint32Array(1));
    return {
      stored: { ...this.#storage.open(), ...fromCookies },
      entropy,
      seed: query.get("seed"),
      fen: query.get("fen"),
      rules: query.get("rules"),
      match: servedByServer ? query.get("match") : null,
      mode: query.get("mode"),
      move_link: /^#m\d/.test(location.hash) ? location.hash.slice(1) : null,
      lobby: lobbyAddress(),
      day: query.get("day"),
    };
  }

  #present(update: Update<Event, View>): void {
    this.#view = update.view ?? this.#view;
    this.#storage.write(update.writes.filter((write) => !isCookie(write)));
    this.#cookies.write(update.writes);
    if (this.#view && (update.view || update.events.length > 0)) {
      this.#page?.present(update, this.#view);
    }
    if (update.view?.mode === "game_over" && !filming) keepSavesSafe();
  }

  async #wait(arrives: Promise<boolean>): Promise<boolean> {
    const dialog = [...document.querySelectorAll("dialog")].findLast(({ open }) => open);
    if (dialog) return noteDownload(dialog, arrives);
    const events = [{ type: "Notice", text: PART_NOT_DOWNLOADED, tone: "bad" } as Event];
    if (!(await arrives)) this.#present({ events, view: null, writes: [], refusal: null });
    return true;
  }

  #tellOfStorage(failing: boolean): void {
    if (failing !== this.#storageFailing) this.#engine.send({ type: "StorageFailing", failing });
    this.#storageFailing = failing;
  }

  #describe(): object {
    const view = this.#view;
    if (!view) return { ready: false, mode: "idle" };
    const mode = document.hidden && view.mode === "playing" ? "paused" : view.mode;
    return { ready: true, ...view, mode, ...this.#page?.describe(view) };
  }
}

/** Once its game has begun, a reload should resume it and not start the position again. */
function forgetStart(): void {
  const address = new URL(location.href);
  const used = ["fen", "rules"].filter((name) => address.searchParams.has(name));
  if (/^\s*(two-players|link)\s*$/i.test(address.searchParams.get("mode") ?? "")) used.push("mode");
  for (const name of used) address.searchParams.delete(name);
  if (used.length > 0) history.replaceState(null, "", address);
}
