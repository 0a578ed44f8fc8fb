/** Acts a move out, beat by beat, on its own copy of the cake, and then settles on the view. */

import type {
  CakeView,
  Deed,
  Figure,
  Happening,
  Peel,
  Played,
} from "../../generated/gambit-run.ts";
import type { Point } from "../../shell/canvas.ts";
import { between } from "../../shell/motion.ts";
import { filming } from "../../shell/tape.ts";
import type { Timeline } from "../../shell/timeline.ts";
import { vibrate } from "../../shell/vibration.ts";
import { Cues } from "../cues.ts";
import { Sparks } from "../flat/sparks.ts";
import type { Band } from "../sound/band.ts";
import { ACTS, type Act, type Beat } from "./acts.ts";
import { GAG_ACTS } from "./gag-acts.ts";
import { placeOf } from "./layout.ts";

export interface Actor {
  figure: Figure;
  at: Point;
}

/** An act under way. `start` is its beat's. */
export interface Acting {
  act: Act;
  beat: Beat;
  start: number;
}

const EXITS: Deed[] = ["bonked", "fell"];
const PEAKS: Deed[] = [...EXITS, "charmed", "again"];
/** These blows are struck from where the piece stands. */
const FROM_AFAR = ["cannon", "pie"];
const ARMS_LENGTH = 0.62;
const STEP_BACK_MS = 180;

export class Show {
  readonly sparks = new Sparks();
  /** The view that it last settled on. */
  cake: CakeView | undefined;
  actors = new Map<number, Actor>();
  squares: readonly string[] = [];
  peels: readonly Peel[] = [];
  acting: Acting[] = [];
  cheer: { text: string; points: number; at: number; place: Point } | undefined;
  /** In a clip, the camera closes in on the move that was aimed. */
  closeUp: { place: Point; at: number; ms: number } | undefined;
  servedAt = Number.NEGATIVE_INFINITY;
  shakenAt = Number.NEGATIVE_INFINITY;
  isOn = false;
  #latest: CakeView | undefined;
  readonly #timeline: Timeline;
  readonly #cues: Cues;
  readonly #band: Band;

  constructor(timeline: Timeline, band: Band) {
    [this.#timeline, this.#cues, this.#band] = [timeline, new Cues(timeline), band];
  }

  /** A player who picks a piece up doesn't wait for the rest of the show. */
  follow(cake: CakeView): void {
    this.#latest = cake;
    if (!this.isOn || cake.selected) this.#settle();
  }

  serve(cake: CakeView): void {
    [this.#latest, this.acting, this.cheer] = [cake, [], undefined];
    this.actors.clear();
    this.sparks.clear();
    this.servedAt = this.#timeline.now;
    this.#settle();
  }

  /** Call it before `follow`. */
  play({ happenings, ms, cheer, points }: Played): void {
    const { now } = this.#timeline;
    this.#settle();
    this.isOn = true;
    if (filming && this.cake?.selected && happenings[0])
      this.closeUp = { place: placeOf(happenings[0].target), at: now, ms };
    for (const happening of happenings) this.#schedule(happening, now + happening.at_ms);
    const peaks = happenings.filter(({ deed }) => PEAKS.includes(deed));
    const peak = peaks.findLast(({ piece }) => !piece?.is_ours) ?? peaks.at(-1);
    if (cheer || points)
      this.#cues.at(now + (peak?.at_ms ?? 0), (at) => {
        this.cheer = { text: cheer ?? "", points, at, place: placeOf(peak?.target ?? "a1") };
        if (cheer) this.#celebrate(at);
      });
    this.#cues.at(now + ms, () => this.#settle());
  }

  retire(now: number): void {
    this.acting = this.acting.filter(({ start, beat }) => now < start + beat.ms);
    this.sparks.retire(now);
  }

  #schedule(happening: Happening, start: number): void {
    const { deed, gag, origin, target, ms } = happening;
    const act = { ...ACTS[deed], ...GAG_ACTS[gag ?? ""]?.[deed] };
    const beat = {
      ...happening,
      from: placeOf(origin),
      to: placeOf(target),
      stood: placeOf(origin),
    };
    this.#cues.at(start - (act.windUpMs ?? 0), () => this.acting.push({ act, beat, start }));
    this.#cues.at(start, () => this.#begin(beat, start));
    for (const [sound, t] of act.sounds ?? [])
      this.#cues.at(start + t * ms, () => this.#band.play(sound));
    if (deed === "bite") this.#cues.at(start + 0.55 * ms, (at) => this.#bite(beat, at));
    if (deed === "weight") this.#cues.at(start + ms, (at) => this.#shake(at));
  }

  /** The piece is at once where the beat leaves it. Its act shows it on the way there. */
  #begin(beat: Beat, at: number): void {
    const { deed, piece, from, to, gag, target } = beat;
    if (deed === "peel") {
      const is_ours = this.acting.findLast((each) => each.beat.deed === "move")?.beat.piece
        ?.is_ours;
      this.peels = [...this.peels, { square: target, is_ours: is_ours ?? true }];
    } else this.peels = this.peels.filter(({ square }) => square !== target || deed === "move");
    if (!piece) return;
    beat.stood = this.actors.get(piece.id)?.at ?? to;
    if (EXITS.includes(deed)) {
      this.actors.delete(piece.id);
      if (deed === "bonked") this.#bonk(to, at, piece.kind === "king");
      return;
    }
    const short = FROM_AFAR.includes(gag ?? "")
      ? 1
      : ARMS_LENGTH / Math.hypot(to.x - from.x, to.y - from.y);
    const end = deed === "strike" ? between(to, from, short) : beat.stood;
    this.actors.set(piece.id, {
      figure: piece,
      at: deed === "move" || deed === "shoved" ? to : end,
    });
  }

  #bonk(place: Point, at: number, isHeavy: boolean): void {
    this.sparks.confetti(place, at);
    vibrate(isHeavy ? "heavy" : "capture");
    if (isHeavy) this.#shake(at);
  }

  #bite({ target, to }: Beat, at: number): void {
    this.squares = this.squares.filter((square) => square !== target);
    this.sparks.confetti(to, at);
  }

  #shake(at: number): void {
    this.shakenAt = at;
  }

  #celebrate(at: number): void {
    const weWon = this.#latest?.we_won ?? null;
    this.#shake(at);
    if (weWon !== null) this.#band.play(weWon ? "victory" : "reset");
    for (const [index, actor] of [...(weWon ? this.actors.values() : [])].entries())
      if (actor.figure.is_ours) this.sparks.confetti(actor.at, at + 300 + 120 * index);
  }

  /** Whoever struck a blow and didn't follow it up steps back. */
  #settle(): void {
    const [cake, start, before] = [this.#latest, this.#timeline.now, this.actors];
    this.#cues.drop();
    this.isOn = false;
    if (!cake) return;
    [this.cake, this.squares, this.peels, this.actors] = [
      cake,
      cake.squares,
      cake.peels,
      new Map(),
    ];
    for (const { figure, square } of cake.pieces) {
      const [to, stood] = [placeOf(square), before.get(figure.id)?.at];
      this.actors.set(figure.id, { figure, at: to });
      if (!stood || (stood.x === to.x && stood.y === to.y)) continue;
      const step = {
        deed: "move",
        piece: figure,
        origin: square,
        target: square,
        gag: null,
      } as const;
      const beat = { ...step, at_ms: 0, ms: STEP_BACK_MS, from: stood, to, stood };
      this.acting.push({ act: ACTS.shoved, beat, start });
    }
  }
}
