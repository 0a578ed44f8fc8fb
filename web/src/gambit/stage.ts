/** The parts that events are acted out on, and the drawing of a frame. */

import type { View } from "../generated/gambit.ts";
import { approach, scatter } from "../shell/motion.ts";
import { settings } from "../shell/settings.ts";
import type { Timeline } from "../shell/timeline.ts";
import { Particles } from "../stage/particles.ts";
import type { Quality } from "../stage/quality.ts";
import type { Screen } from "../stage/screen.ts";
import { BonkCam } from "./acts/bonk-cam.ts";
import { Carry } from "./acts/carry.ts";
import type { Theatre } from "./acts/theatre.ts";
import { CameraRig } from "./camera.ts";
import { Cast } from "./cast/cast.ts";
import { Props } from "./props.ts";
import { Band } from "./sound/band.ts";
import { Lettering } from "./world/lettering.ts";
import { Marks } from "./world/marks.ts";
import { Room } from "./world/room.ts";

export class Stage implements Theatre {
  readonly cast = new Cast();
  readonly particles = new Particles();
  readonly bonkCam = new BonkCam(this);
  readonly carry = new Carry(this);
  readonly band = new Band();
  readonly random = scatter(5);
  readonly rig: CameraRig;
  readonly timeline: Timeline;
  view: View | undefined;
  /** When BONK CAM last ended, on the game's clock. */
  cinemaEndedAt = Number.NEGATIVE_INFINITY;
  readonly #screen: Screen;
  readonly #room = new Room();
  readonly #lettering = new Lettering();
  readonly #marks = new Marks();
  #props: Props | undefined;
  #party = 0;
  #drawnAt = 0;
  /** Counts the times that the stage was cleared. A cue from an earlier act is dropped. */
  #act = 0;

  constructor(screen: Screen, holder: HTMLElement, timeline: Timeline) {
    this.#screen = screen;
    this.rig = new CameraRig(holder);
    this.timeline = timeline;
    this.#room.add(this.#lettering, this.#marks, this.cast, this.particles, this.bonkCam);
  }

  cue(at: number, run: (at: number) => void): void {
    const act = this.#act;
    this.timeline.at(at, () => act === this.#act && run(at));
  }

  /** Drops everything that is playing or waiting to play. */
  clear(): void {
    this.#act++;
    this.bonkCam.cut();
    this.carry.putBack();
    this.particles.empty();
    for (const actor of this.cast.actors.values()) actor.act = undefined;
  }

  aim(elapsedMs = 0): void {
    const { now } = this.timeline;
    this.rig.update(now, elapsedMs, () => this.bonkCam.closeUp(now));
  }

  /** `cursor` is the square that the keyboard is on. */
  draw(cursor: number | null): void {
    const { rig, view } = this;
    const [{ now }, { quality }] = [this.timeline, this.#screen];
    const props = this.#propsFor(quality);
    const elapsedMs = now - this.#drawnAt;
    this.#drawnAt = now;
    this.#party = approach(this.#party, Number(view?.dancing ?? false), 160, elapsedMs);
    const disco = { seconds: now / 1000, level: this.#party, calm: settings.reducedMotion.on };

    this.aim(elapsedMs);
    this.carry.update(elapsedMs);
    const [seatsAtEnds, cinematic] = [rig.isUpright, view?.bonk_cam ?? false];
    const moment = { now, elapsedMs, disco, ...rig.viewpoint, seatsAtEnds, cinematic };
    this.#room.update(disco, rig.distance, quality);
    props.dessert.update(disco);
    props.tiles.update(disco);
    this.#lettering.face(rig.near);
    const pointed = { cursor, landing: this.carry.over };
    this.#marks.update(cinematic ? undefined : view?.board, pointed, disco.seconds);
    this.cast.update(moment, props, rig.camera.quaternion);
    this.bonkCam.update(now);
    this.particles.update(now);
    this.#screen.render(this.#room, rig.camera, elapsedMs);
  }

  #propsFor(quality: Quality): Props {
    if (this.#props?.quality === quality) return this.#props;
    this.#props?.discard();
    this.#props = new Props(quality);
    this.#room.add(this.#props);
    return this.#props;
  }
}
