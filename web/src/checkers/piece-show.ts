/** Acts out what happens to pieces. Each function starts at `at` and gives the time it takes. */

import type {
  BotAnnounced,
  Crowned,
  Jumped,
  Popped,
  Shifted,
  Stepped,
} from "../generated/checkers.ts";
import { settings } from "../shell/settings.ts";
import { vibrate } from "../shell/vibration.ts";
import { fallingCrown, impact, ripple, sights, sunburst } from "./board/bursts.ts";
import { capture, sounds } from "./sound/effects.ts";
import type { Stage } from "./stage.ts";

const STEP = { ms: 260, height: 0.22 };
const JUMP = { ms: 360, height: 0.5 };
const SLIDE = { ms: 380, height: 0.02 };
const DROP_MS = 90;
const CROWN_FALL_MS = 300;
const TAKING_AIM_MS = 900;

export function showStep(stage: Stage, event: Stepped, at: number): number {
  const ms = travel(stage, event, at, STEP);
  stage.cue(at + ms, (landed) => {
    stage.speaker.play(sounds.move);
    stage.scene.effects.add(landed, 320, ripple(stage.scene.centre(event.target)));
  });
  return ms;
}

export function showJump(stage: Stage, event: Jumped, at: number): number {
  const ms = travel(stage, event, at, JUMP);
  stage.cue(at + ms * 0.6, (hit) => {
    stage.speaker.play(capture(event.chain));
    burst(stage, event.victim, event.over, "#ff6a1e", hit);
  });
  return ms;
}

export function showShift(stage: Stage, event: Shifted, at: number): number {
  stage.cue(at, () => stage.speaker.play(sounds.slide));
  return travel(stage, event, at, SLIDE);
}

export function showPop(stage: Stage, event: Popped, at: number): number {
  stage.cue(at, () => {
    stage.speaker.play(sounds.pop);
    burst(stage, event.piece, event.square, "#ff5fc8", at);
  });
  return 300;
}

/** The bot takes aim before it pops, with its banner on the other half of the board. */
export function showBotPower(stage: Stage, event: BotAnnounced, at: number): number {
  const target = event.square === null ? null : stage.scene.centre(event.square);
  stage.cue(at, () => {
    stage.speaker.play(sounds.botPower);
    stage.announce(event, target ? (target.y < 4 ? "low" : "high") : "middle");
  });
  if (target) stage.scene.effects.add(at, TAKING_AIM_MS, sights(target));
  return target ? TAKING_AIM_MS : 0;
}

export function showCrowning(stage: Stage, event: Crowned, at: number): number {
  const { scene } = stage;
  const where = scene.centre(event.square);
  const calm = settings.reducedMotion.on;
  if (!calm) scene.effects.add(at, CROWN_FALL_MS, fallingCrown(where));
  stage.cue(at + CROWN_FALL_MS, (landed) => {
    scene.pieces.crown(event.piece);
    stage.speaker.play(sounds.crown);
    if (!calm) scene.effects.add(landed, 700, sunburst(where));
  });
  return CROWN_FALL_MS;
}

function travel(stage: Stage, event: Stepped | Jumped | Shifted, at: number, trip: typeof STEP) {
  const { scene } = stage;
  const ms = scene.pieces.isCarried(event.piece) ? DROP_MS : trip.ms;
  const height = settings.reducedMotion.on ? 0.01 : trip.height;
  stage.cue(at, () => scene.pieces.send(event.piece, scene.centre(event.target), at, ms, height));
  return ms;
}

function burst({ scene }: Stage, id: number, square: number, hex: string, at: number): void {
  vibrate("capture");
  const piece = scene.pieces.remove(id);
  const where = scene.centre(square);
  if (!settings.reducedMotion.on) scene.effects.add(at, 560, impact(where, hex));
  if (piece) scene.effects.add(at, 380, scene.vanishing(piece, where));
}
