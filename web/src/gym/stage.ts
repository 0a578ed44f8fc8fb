/** The parts that events are acted out on, and the drawing of a frame. */

import type { View } from "../generated/gym.ts";
import { during } from "../shell/motion.ts";
import { settings } from "../shell/settings.ts";
import type { Timeline } from "../shell/timeline.ts";
import { shadePlainly } from "../stage/plain.ts";
import type { Screen } from "../stage/screen.ts";
import { GymCamera } from "./camera.ts";
import { Cast } from "./cast/cast.ts";
import type { Models } from "./cast/models.ts";
import { Overlay } from "./effects/overlay.ts";
import { Sparks } from "./effects/sparks.ts";
import { EFFECTS, ENTRANCE, HERO_HEIGHT } from "./tuning.ts";
import { FloorMarks } from "./world/floor-marks.ts";
import { Hall } from "./world/hall.ts";

const KNEELING_HEIGHT = 2.55;

export class Stage {
  readonly marks = new FloorMarks();
  readonly sparks = new Sparks();
  readonly overlay = new Overlay();
  readonly lens: GymCamera;
  readonly timeline: Timeline;
  /** Missing until the models have loaded. */
  cast: Cast | undefined;
  view: View | undefined;
  litAt = Number.NEGATIVE_INFINITY;
  readonly #screen: Screen;
  readonly #hall = new Hall();
  #drawnAt = 0;

  constructor(screen: Screen, holder: HTMLElement, timeline: Timeline) {
    this.#screen = screen;
    this.lens = new GymCamera(holder);
    this.timeline = timeline;
    this.#hall.add(this.marks, this.sparks);
  }

  admit(models: Models): void {
    this.cast = new Cast(models);
    this.#hall.add(this.cast);
  }

  draw(): void {
    const { cast, view } = this;
    const [{ now }, { quality }] = [this.timeline, this.#screen];
    const elapsedMs = now - this.#drawnAt;
    this.#drawnAt = now;
    if (cast && view) {
      cast.update(view, now, elapsedMs);
      this.marks.update(view, cast.hero.position, this.lens.frame().eye, now);
      shadePlainly(cast.hero, quality.plain);
    }
    const arrived = cast !== undefined && now > cast.hero.enteredAt + 0.6 * ENTRANCE.ms;
    const close = view?.mode === "game_over" || (view?.mode === "idle" && arrived);
    const height = view?.result?.ending === "no_lives" ? KNEELING_HEIGHT : HERO_HEIGHT;
    this.lens.update({ x: cast?.hero.position.x ?? 0, height }, close, now, elapsedMs);

    const pulse = settings.reducedMotion.on ? 0 : 1 - during(now - this.litAt, 0, EFFECTS.light.ms);
    this.#hall.update(EFFECTS.light.extra * pulse, quality);
    this.sparks.update(now);
    this.overlay.update(now);
    this.#screen.render(this.#hall, this.lens.camera, elapsedMs);
  }
}
