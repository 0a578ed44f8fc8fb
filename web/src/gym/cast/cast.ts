/** The hero, his ghost, his bar, what falls on them, and the boss who throws it. */

import { Group, MeshBasicMaterial } from "three";
import type { Body, View } from "../../generated/gym.ts";
import { approach, mix } from "../../shell/motion.ts";
import { TICKS_A_SECOND } from "../beat.ts";
import type { Layout } from "../layout.ts";
import { PRIDE } from "../tuning.ts";
import { Boss } from "./bosses/boss.ts";
import { Hero } from "./hero.ts";
import { Ironwork } from "./ironwork.ts";
import { DRIFT_Y, Loads } from "./loads.ts";
import { type Models, meshesOf } from "./models.ts";

const ARMS_UP_MS = 150;

export class Cast extends Group {
  readonly hero: Hero;
  readonly loads: Loads;
  readonly ironwork = new Ironwork();
  readonly boss = new Boss();
  /** The names of the models that primitives stand in for. */
  readonly fallbacks: string[];
  readonly #ghost: Hero;

  constructor(models: Models) {
    super();
    this.fallbacks = Object.entries(models).flatMap(([name, model]) =>
      model.fallback ? [name] : [],
    );
    this.hero = new Hero(models.gigachad);
    this.loads = new Loads(models);
    const mist = new MeshBasicMaterial({ color: "#8fd8ff", transparent: true, opacity: 0.28 });
    this.#ghost = new Hero(models.gigachad, mist);
    for (const mesh of meshesOf(this.hero)) mesh.castShadow = true;
    this.add(this.hero, this.#ghost, this.loads, this.ironwork, this.boss);
  }

  update(view: View, layout: Layout, now: number, elapsedMs: number): void {
    const { hero } = this;
    const over = view.mode === "game_over";
    const low = view.falling.filter(
      (it) => it.y < DRIFT_Y * view.unit && it.counts_as !== "hazard",
    );
    if (low.some(({ in_reach }) => in_reach) || this.boss.held) reachUp(hero, now);
    const pride = over ? 0 : Math.sqrt(Math.min(view.combo / PRIDE.fullCombo, 1));
    hero.carrying = !over && view.gauntlet !== null;
    hero.build(view.gauntlet?.kit, view.unit);
    hero.pride = approach(hero.pride, pride, 160, elapsedMs);
    follow(hero, view.body, view, layout, now, elapsedMs);
    this.loads.update(view, hero, layout, now, elapsedMs);
    this.boss.update(view, hero.position.x, layout, now, elapsedMs);
    this.ironwork.update(over ? null : view.gauntlet, hero, layout, view.unit, now);

    const ghost = over ? null : view.ghost?.body;
    this.#ghost.visible = Boolean(ghost);
    if (!ghost) return;
    if (low.length > 0) reachUp(this.#ghost, now);
    follow(this.#ghost, ghost, view, layout, now, elapsedMs);
    this.#ghost.position.z = -1.2;
  }
}

function reachUp(hero: Hero, now: number): void {
  const end = now + ARMS_UP_MS;
  hero.gesture ??= { name: "lift", start: Infinity, end };
  if (hero.gesture.name === "lift") hero.gesture.end = Math.max(hero.gesture.end, end);
}

function follow(hero: Hero, body: Body, view: View, layout: Layout, now: number, ms: number): void {
  const moving = view.mode === "playing" && !view.count_in;
  const speed = moving ? ((body.x - body.previous_x) * TICKS_A_SECOND) / view.unit : 0;
  const x = mix(body.previous_x, body.x, view.blend / 1000) / view.unit;
  hero.update(x * layout.squeeze, speed, now, ms);
}
