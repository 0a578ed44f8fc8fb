/** Draws every body: a batch for each build, with its ink line and its contact shadow. */

import { Color, Group, Matrix4, MeshBasicMaterial, MeshPhongMaterial, PlaneGeometry } from "three";
import type { Side } from "../../generated/gambit.ts";
import { glow } from "../../shell/canvas.ts";
import { during } from "../../shell/motion.ts";
import { Batch } from "../../stage/batch.ts";
import { assemble, outline, texture } from "../../stage/painting.ts";
import { CHOSEN_PAINT } from "../../stage/plain.ts";
import type { Quality } from "../../stage/quality.ts";
import { COLOURS, TEAMS } from "../palette.ts";
import { PLATE_Y, squareUnder } from "../squares.ts";
import type { Actor } from "./actor.ts";
import { BUILDS, type Build, buildOf, partsOf } from "./shapes.ts";
import { scaleOf } from "./sizes.ts";

const MOST_OF_A_BUILD = 32;
const INK_WIDTH = 0.024;
const INK = new Color(COLOURS.ink);
/** In a steep view, as a phone's is, Black is seen against dark squares and needs a pale line. */
const STEEP_LINES = { white: INK, black: new Color("#cdeeff") };
const SIDE_TINTS = { white: new Color("#fff"), black: new Color("#000") };

export class Bodies extends Group {
  readonly #shadows = contactShadows();
  readonly #bodies = new Map<Build, Batch>();
  readonly #lines = new Map<Build, Batch>();
  readonly #line = new Color();
  readonly #matrix = new Matrix4();

  constructor({ detail, plain }: Quality) {
    super();
    const [skin, ink] = [teamSkin(), new MeshBasicMaterial({ vertexColors: true, fog: false })];
    for (const build of BUILDS) {
      const parts = partsOf(build, detail);
      const inked = parts.filter(([, paint]) => !plain || paint === "body");
      // Only the line round the body takes a tint. Trim is pale already.
      const line = assemble(
        inked.map(([part, paint]) => [outline(part, INK_WIDTH), paint === "body" ? "#fff" : INK]),
      );
      const lines = new Batch(line, ink, MOST_OF_A_BUILD);
      lines.renderOrder = 1; // Behind the bodies, most of it needn't be drawn.
      this.#lines.set(build, lines);
      const painted = (side: Side) => {
        const paints = { ...TEAMS[side], gold: COLOURS.gold, ink: COLOURS.ink };
        return assemble(parts.map(([part, paint]) => [part, paints[paint]]));
      };
      const shape = painted("white").setAttribute(
        "otherColor",
        painted("black").getAttribute("color"),
      );
      const body = new Batch(shape, skin, MOST_OF_A_BUILD);
      body.castShadow = body.receiveShadow = true;
      this.#bodies.set(build, body);
    }
    this.add(this.#shadows, ...this.#bodies.values(), ...this.#lines.values());
  }

  empty(): void {
    for (const batch of this.children) (batch as Batch).empty();
  }

  put({ piece, pose, matrix }: Actor, overhead: number): void {
    const build = buildOf(pose.kind);
    this.#bodies.get(build)?.put(matrix, SIDE_TINTS[piece.side]);
    this.#line.lerpColors(INK, STEEP_LINES[piece.side], during(overhead, 0.15, 0.4));
    this.#lines.get(build)?.put(matrix, this.#line);
    const { x, y, z } = pose.position;
    const ground = squareUnder(pose.position) === null ? PLATE_Y : 0;
    const size = (1.25 * pose.size * scaleOf(pose.kind)) / (1 + 0.5 * Math.max(y - ground, 0));
    this.#shadows.put(this.#matrix.makeScale(size, 1, size).setPosition(x, ground + 0.008, z));
  }
}

/** Glossy, and lit from the player's side. A pale rim lifts Black off the dark squares. */
export function sweetSkin(): MeshPhongMaterial {
  const material = new MeshPhongMaterial({ vertexColors: true, shininess: 45, specular: "#444" });
  material.onBeforeCompile = (shader) => {
    shader.fragmentShader = shader.fragmentShader.replace(
      "#include <emissivemap_fragment>",
      `float facing = saturate(dot(normal, normalize(vViewPosition)));
      totalEmissiveRadiance = vec3(0.14, 0.16, 0.26) * pow(1.0 - facing, 3.5) * sign(facing);
      totalEmissiveRadiance += 0.34 * facing * diffuseColor.rgb;`,
    );
  };
  return material;
}

/** A copy's tint chooses between the two sides' paints, so that one draw call has both. */
function teamSkin(): MeshPhongMaterial {
  const material = sweetSkin();
  const sweeten = material.onBeforeCompile;
  material.onBeforeCompile = (shader, renderer) => {
    sweeten(shader, renderer);
    shader.vertexShader = `attribute vec3 otherColor;\n${shader.vertexShader}`.replace(
      "#include <color_vertex>",
      `#include <color_vertex>\nvColor.rgb = ${CHOSEN_PAINT};`,
    );
  };
  return material;
}

function contactShadows(): Batch {
  const map = texture(64, 2, (brush) => glow(brush, { x: 1, y: 1 }, 1, COLOURS.ink));
  const material = new MeshBasicMaterial({
    map,
    transparent: true,
    opacity: 0.6,
    depthWrite: false,
  });
  const shadows = new Batch(new PlaneGeometry().rotateX(-Math.PI / 2), material, 32);
  shadows.renderOrder = -20;
  return shadows;
}
