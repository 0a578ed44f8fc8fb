/** Drawn on the floor: his reach, where each drop will land, shockwaves, and his contact shadow. */

import {
  AdditiveBlending,
  Color,
  Group,
  Matrix4,
  MeshBasicMaterial,
  PlaneGeometry,
  RingGeometry,
  type Texture,
  Vector3,
} from "three";
import type { Falling, GauntletScene, View } from "../../generated/gym.ts";
import { type Brush, glow } from "../../shell/canvas.ts";
import { during, easeOut, mix } from "../../shell/motion.ts";
import { settings } from "../../shell/settings.ts";
import { Batch } from "../../stage/batch.ts";
import { texture } from "../../stage/painting.ts";
import { beatsIn, throb } from "../beat.ts";
import { drawnHeight, heightOf } from "../cast/loads.ts";
import type { Layout } from "../layout.ts";
import { ARENA, COOL, EFFECTS, FALL, FISTS_Y, GOLD, KINDS, RED } from "../tuning.ts";

const LIMELIGHT = "#ffe6c4";
const ARROW = new Vector3(0.2, 0.65, 1);
const SHIELD = new Vector3(2.3, 1, 2.5);

export class FloorMarks extends Group {
  readonly #rings = light(new RingGeometry(0.86, 1, 32).rotateX(-Math.PI / 2));
  readonly #discs = light(new RingGeometry(0, 1, 32).rotateX(-Math.PI / 2));
  /** Soft, so that none is taken for a landing mark. */
  readonly #ripples = light(
    new RingGeometry(0.4, 1, 32).rotateX(-Math.PI / 2),
    texture(128, 2, ripple),
  );
  /** Up from the next landing spot, because much of the fall can be above the screen. */
  readonly #beams = light(new PlaneGeometry(1, 1).translate(0, 0.5, 0));
  readonly #shadow = new Batch(
    new PlaneGeometry(3.4, 2.2).rotateX(-Math.PI / 2),
    new MeshBasicMaterial({
      map: texture(64, 2, (brush) => glow(brush, { x: 1, y: 1 }, 1, "#0a0a12")),
      transparent: true,
      opacity: 0.7,
      depthWrite: false,
    }),
    32,
  );
  readonly #matrix = new Matrix4();
  readonly #colour = new Color();
  /** Marks are squashed or stretched along z, to look alike from near and far. */
  #depth = 1;
  #squeeze = 1;
  #waves: { x: number; colour: string; at: number }[] = [];

  constructor() {
    super();
    this.#shadow.renderOrder = -2;
    this.add(this.#shadow, this.#ripples, this.#rings, this.#discs, this.#beams);
  }

  shockwave(x: number, colour: string, at: number): void {
    this.#waves.push({ x, colour, at });
  }

  update(view: View, hero: Vector3, layout: Layout, now: number): void {
    this.#depth = (0.36 * layout.eye.z) / layout.eye.y;
    this.#squeeze = layout.squeeze;
    for (const batch of [this.#rings, this.#discs, this.#ripples, this.#beams, this.#shadow])
      batch.empty();
    this.#shadow.put(this.#matrix.makeTranslation(hero.x, 0.03, hero.z));
    if (view.mode === "playing" || view.mode === "paused") this.#markReach(view, hero);
    for (const drop of view.falling) if (!drop.unseen) this.#markLanding(drop, view, layout);
    if (view.gauntlet?.boss) this.#setOff(view, layout);
    const { ms, radius } = EFFECTS.shockwave;
    this.#waves = this.#waves.filter(({ at }) => now < at + ms);
    for (const { x, colour, at } of this.#waves) {
      const t = during(now, at, at + ms);
      const reach = mix(0.5, radius, easeOut(t)) * layout.propScale;
      this.#put(this.#ripples, x, [reach, 1, reach], colour, 0.85 * (1 - t));
    }
  }

  /** A mark whose middle is in his pool of light is within his reach. The Gauntlet's beats show. */
  #markReach(view: View, hero: Vector3): void {
    const { gauntlet, unit } = view;
    const [beat, reach] = [throb(view), (this.#squeeze * view.reach) / unit];
    const calm = settings.reducedMotion.on ? 0.3 : 1;
    this.#put(
      this.#discs,
      hero.x / this.#squeeze,
      [reach, 1, reach],
      LIMELIGHT,
      0.3 + 0.2 * calm * beat,
    );
    if (!gauntlet) return;
    const across = 2 * (ARENA + 2) * this.#squeeze;
    this.#put(
      this.#beams,
      0,
      [across, 0.06 + 0.14 * calm * beat, 1],
      LIMELIGHT,
      0.22 + 0.45 * calm * beat,
      FISTS_Y,
    );
    for (const way of [-1, 1]) {
      const [x, glow] = [way * (gauntlet.rack_x / unit + 1), way === gauntlet.rack_way ? 0.8 : 0.3];
      this.#put(this.#discs, x, [this.#squeeze, 1, 0.8], GOLD, glow);
    }
    if (gauntlet.rack_way) this.#pointToRack(gauntlet, view, hero);
    this.#markKit(gauntlet, view, hero);
  }

  /** A shadow behind each weight sets it off from the boss. */
  #setOff(view: View, layout: Layout): void {
    for (const drop of view.falling) {
      const [{ size, above = 0 }, y] = [
        KINDS[drop.kind],
        drawnHeight(heightOf(drop, view), view, layout),
      ];
      if (drop.unseen || drop.counts_as === "hazard" || size > 4 || y < FISTS_Y + 1) continue;
      const scale = new Vector3(0.5 + 0.3 * size, 1, 1.4).multiplyScalar(layout.propScale);
      this.#matrix.makeRotationX(Math.PI / 2).scale(scale);
      this.#matrix.setPosition(
        (layout.squeeze * drop.x) / view.unit,
        y + above * layout.propScale,
        -0.5,
      );
      for (let coat = 0; coat < 2; coat++) this.#shadow.put(this.#matrix);
    }
  }

  /** Arrows run from him to a rack, which is lit up. */
  #pointToRack({ rack_way: way, rack_x }: GauntletScene, view: View, hero: Vector3): void {
    const rack = rack_x / view.unit + 1;
    const [end, apart] = [rack * this.#squeeze - 0.5, 0.75];
    const flow = settings.reducedMotion.on ? 0.5 : (2 * beatsIn(view)) % 1;
    for (let out = end - apart * (1 - flow); out > way * hero.x + 0.7; out -= apart) {
      for (const up of [-1, 1]) {
        this.#matrix.makeRotationZ(way * (Math.PI / 2 - 0.85 * up)).scale(ARROW);
        this.#beams.put(
          this.#matrix.setPosition(way * out, 1.3 - 0.05 * up, 0.3),
          this.#colour.set(GOLD),
        );
      }
    }
  }

  /** A wider ring for prizes, streaks for a sprint, and a shield while he is planted. */
  #markKit({ kit }: GauntletScene, { body, unit, tick, falling }: View, hero: Vector3): void {
    const [x, prizes] = [hero.x / this.#squeeze, (this.#squeeze * kit.prize_reach) / unit];
    if (prizes) this.#put(this.#ripples, x, [1.15 * prizes, 1, 0.5 * prizes], GOLD, 0.45);
    if (kit.planted && falling.some(({ counts_as }) => counts_as === "hazard")) {
      this.#matrix
        .makeRotationX(Math.PI / 2)
        .scale(SHIELD)
        .setPosition(hero.x, 1.9, -0.5);
      this.#ripples.put(this.#matrix, this.#colour.set(COOL).multiplyScalar(0.22));
    }
    const way = Math.sign(body.x - body.previous_x);
    for (const y of kit.sprinting && way ? [0.5, 1.1, 1.7, 2.3] : []) {
      const long = 1.5 + 0.5 * Math.sin(tick / 3 + 5 * y);
      this.#put(
        this.#beams,
        x - (way * (0.6 + long / 2)) / this.#squeeze,
        [long, 0.09, 1],
        COOL,
        0.9,
        y,
      );
    }
  }

  #markLanding(
    { kind, counts_as, next, ...drop }: Falling,
    { unit, gauntlet }: View,
    layout: Layout,
  ): void {
    const [x, y, { colour }] = [drop.x / unit, drop.y / unit, KINDS[kind]];
    const fallen = during(y, FALL.top, FALL.catch);
    if (counts_as === "hazard") {
      const reach = (layout.squeeze * drop.reach) / unit;
      this.#put(this.#discs, x, [reach, 1, 0.8 * layout.propScale], RED, 0.7 * fallen ** 2);
      return;
    }
    const radius = (next ? 1.5 : 0.85) * layout.squeeze ** 0.85;
    this.#put(this.#rings, x, [radius, 1, radius], colour, next ? 1 : 0.4);
    // The disc fills its ring at the moment that the catch counts.
    const filled = radius * mix(0.1, 0.86, fallen);
    this.#put(this.#discs, x, [filled, 1, filled], colour, next ? 0.4 : 0.14);
    const eye = next ? (layout.squeeze * (gauntlet?.kit.bullseye ?? 0)) / unit : 0;
    if (eye) this.#put(this.#discs, x, [eye, 1, eye], "#ffffff", 1);
    if (eye) this.#put(this.#beams, x, [2 * eye, FISTS_Y, 1], "#ffffff", 0.3);
    if (next) this.#put(this.#beams, x, [0.09, y, 1], colour, 0.3);
  }

  /** `x` is the arena's, and `scale` is as it is drawn. */
  #put(
    batch: Batch,
    x: number,
    scale: [number, number, number],
    colour: string,
    strength: number,
    y = 0.04,
  ) {
    const tint = this.#colour.set(colour).multiplyScalar(strength ** 2);
    const [wide, tall, deep] = scale;
    const place = this.#matrix.makeScale(wide, tall, deep * this.#depth);
    batch.put(place.setPosition(x * this.#squeeze, y, 0), tint);
  }
}

function ripple(brush: Brush): void {
  const shade = brush.createRadialGradient(1, 1, 0.4, 1, 1, 1);
  shade.addColorStop(0, "#000");
  shade.addColorStop(0.75, "#fff");
  shade.addColorStop(1, "#000");
  brush.fillStyle = shade;
  brush.fillRect(0, 0, 2, 2);
}

/** Added to what is behind it, so a dimmer colour is a fainter mark. */
function light(shape: PlaneGeometry | RingGeometry, map: Texture | null = null): Batch {
  const material = new MeshBasicMaterial({
    map,
    blending: AdditiveBlending,
    transparent: true,
    depthWrite: false,
  });
  return Object.assign(new Batch(shape, material, 64), { renderOrder: -1 });
}
