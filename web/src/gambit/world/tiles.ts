/** The 64 squares, which double as the disco floor. */

import { BoxGeometry, Color, InstancedBufferAttribute, Matrix4, MeshLambertMaterial } from "three";
import { RoundedBoxGeometry } from "three/addons/geometries/RoundedBoxGeometry.js";
import { Batch } from "../../stage/batch.ts";
import type { Quality } from "../../stage/quality.ts";
import { COLOURS } from "../palette.ts";
import { centreOf, isLight, SQUARES } from "../squares.ts";
import { type Disco, rainbow } from "./disco.ts";

const WIDTH = 0.98;
const THICKNESS = 0.14;
const STEADY_GLOW = 0.18;
const PULSING_GLOW = 0.42;
/** Radians a second: under one pulse a second, well short of a flash. */
const PULSE_RATE = 4.5;

const LIGHT = new Color(COLOURS.lightSquare);
const DARK = new Color(COLOURS.darkSquare);
const TILES = SQUARES.map((square) => {
  const { x, z } = centreOf(square);
  return { x, z, light: isLight(square), matrix: new Matrix4().setPosition(x, -THICKNESS / 2, z) };
});

export class Tiles extends Batch {
  readonly #glow = new InstancedBufferAttribute(new Float32Array(TILES.length), 1);
  readonly #colour = new Color();
  readonly #party = new Color();

  constructor({ plain }: Quality) {
    const shape = plain
      ? new BoxGeometry(WIDTH, THICKNESS, WIDTH)
      : new RoundedBoxGeometry(WIDTH, THICKNESS, WIDTH, 1, 0.045);
    super(shape, glowing(), TILES.length);
    this.geometry.setAttribute("glow", this.#glow);
    this.receiveShadow = true;
  }

  /** Dark squares stay darker, so that the game can go on. */
  update({ seconds, level, calm }: Disco): void {
    this.empty();
    for (const { x, z, light, matrix } of TILES) {
      const hue = (x + z) * 0.06 + seconds * (calm ? 0.04 : 0.22) + (light ? 0 : 0.12);
      const pulse = calm ? 0.3 : (1 + Math.sin(seconds * PULSE_RATE - Math.hypot(x, z) * 1.4)) / 2;
      rainbow(this.#party, hue, 0.95, light ? 0.58 : 0.3);
      this.#glow.setX(this.count, level * (STEADY_GLOW + PULSING_GLOW * pulse));
      this.put(matrix, this.#colour.lerpColors(light ? LIGHT : DARK, this.#party, level));
    }
    this.#glow.needsUpdate = true;
  }
}

/** Each tile gives off its own colour, by its own amount. */
function glowing(): MeshLambertMaterial {
  const material = new MeshLambertMaterial();
  material.onBeforeCompile = (shader) => {
    shader.vertexShader =
      `attribute float glow; varying float vGlow;\n${shader.vertexShader}`.replace(
        "#include <begin_vertex>",
        "$&\nvGlow = glow;",
      );
    shader.fragmentShader = `varying float vGlow;\n${shader.fragmentShader}`.replace(
      "#include <emissivemap_fragment>",
      "totalEmissiveRadiance = diffuseColor.rgb * vGlow;",
    );
  };
  return material;
}
