/** The cake stand, its icing, the plate and the sprinkles. */

import {
  CapsuleGeometry,
  Color,
  ExtrudeGeometry,
  Float32BufferAttribute,
  Group,
  LatheGeometry,
  Mesh,
  MeshLambertMaterial,
  MeshPhongMaterial,
  Shape,
  SphereGeometry,
  Vector2,
} from "three";
import { scatter } from "../../shell/motion.ts";
import { assemble, type Part } from "../../stage/painting.ts";
import type { Quality } from "../../stage/quality.ts";
import { COLOURS, SPRINKLES } from "../palette.ts";
import { PLATE_Y } from "../squares.ts";
import { type Disco, rainbow } from "./disco.ts";

/** Half the stand's width, and the height of its top, which the tiles are sunk into. */
export const STAND_REACH = 4.42;
export const STAND_Y = -0.05;

const PLATE_WELL = 6.2;
const PLATE_RIM = 6.7;
const SPRINKLE_COUNT = 22;
const BEADS_A_SIDE = 26;

export class Dessert extends Group {
  readonly #stand = new MeshLambertMaterial({ color: COLOURS.stand });
  readonly #plate = new MeshLambertMaterial({ color: COLOURS.plate, vertexColors: true });
  readonly #party = new Color();

  constructor({ plain }: Quality) {
    super();
    const candy = new MeshPhongMaterial({ vertexColors: true, shininess: 60, specular: "#555" });
    const stand = new Mesh(standShape(), this.#stand);
    const plate = new Mesh(plateShape(plain ? 4 : 6), this.#plate);
    const toppings = new Mesh(
      assemble(plain ? sprinkles(5) : [...sprinkles(8), ...icing()]),
      candy,
    );
    stand.castShadow = toppings.castShadow = stand.receiveShadow = plate.receiveShadow = true;
    // Each is mostly hidden by the one before, and hidden pixels cost nothing if drawn later.
    [stand.renderOrder, plate.renderOrder] = [1, 2];
    this.add(stand, plate, toppings);
  }

  update({ seconds, level, calm }: Disco): void {
    const hue = seconds * (calm ? 0.03 : 0.12);
    rainbow(this.#stand.emissive, hue + 0.5, 0.9, 0.22).multiplyScalar(level);
    rainbow(this.#plate.emissive, hue + 0.85, 0.9, 0.3).multiplyScalar(level);
    rainbow(this.#party, hue + 0.85, 0.75, 0.72);
    this.#plate.color.set(COLOURS.plate).lerp(this.#party, 0.8 * level);
  }
}

function standShape(): ExtrudeGeometry {
  const [bevel, corner, depth] = [0.06, 0.36, 0.4];
  const inner = STAND_REACH - bevel - corner;
  const square = new Shape();
  for (let quarter = 0; quarter < 4; quarter++) {
    const start = (quarter * Math.PI) / 2;
    const [x, y] = [Math.cos, Math.sin].map((wave) => inner * Math.sign(wave(start + 1)));
    square.absarc(x ?? 0, y ?? 0, corner, start, start + Math.PI / 2);
  }
  const options = { depth, bevelSize: bevel, bevelThickness: bevel, curveSegments: 4 };
  return new ExtrudeGeometry(square, options).rotateX(Math.PI / 2).translate(0, STAND_Y - bevel, 0);
}

/** Flat in the middle, with a rim that rises into scallops. */
function plateShape(segmentsAScallop: number): LatheGeometry {
  const profile = [
    [PLATE_WELL, -0.3],
    [PLATE_RIM - 0.04, 0.02],
    [PLATE_RIM, 0.12],
    [PLATE_RIM - 0.08, 0.19],
    [PLATE_WELL + 0.16, 0.15],
    [PLATE_WELL, 0.01],
    [PLATE_WELL - 0.35, 0],
    [4, 0],
  ].map(([radius, height]) => new Vector2(radius, height));
  const plate = new LatheGeometry(profile, SPRINKLE_COUNT * segmentsAScallop);
  const position = plate.getAttribute("position");
  for (let index = 0; index < position.count; index++) {
    const [x, z] = [position.getX(index), position.getZ(index)];
    const scallop = 1 - Math.abs(Math.cos((Math.atan2(x, z) * SPRINKLE_COUNT) / 2));
    const scale = Math.hypot(x, z) > PLATE_WELL + 0.3 ? 1 - 0.025 * scallop : 1;
    position.setXYZ(index, x * scale, position.getY(index) + PLATE_Y, z * scale);
  }
  // The light is too flat to show the rim, so the well is shaded where it meets it.
  const shades = Array.from({ length: position.count }, (_, index) => {
    const shade = profile[index % profile.length]?.x === PLATE_WELL ? 0.66 : 0.97;
    return [shade ** 0.6, shade, shade];
  });
  return plate.setAttribute("color", new Float32BufferAttribute(shades.flat(), 3));
}

function sprinkles(segments: number): Part[] {
  const random = scatter(7);
  return Array.from({ length: SPRINKLE_COUNT }, (_, index) => [
    new CapsuleGeometry(0.085, 0.3, segments >> 1, segments)
      .rotateZ(Math.PI / 2)
      .rotateY(random(-0.9, 0.9))
      .translate(0, PLATE_Y + 0.24, random(6.32, 6.42))
      .rotateY((2 * Math.PI * index) / SPRINKLE_COUNT),
    SPRINKLES[index % SPRINKLES.length] ?? COLOURS.icing,
  ]);
}

/** A string of piped beads round the stand's foot. */
function icing(): Part[] {
  const spacing = (2 * STAND_REACH - 0.3) / BEADS_A_SIDE;
  return Array.from({ length: 4 * BEADS_A_SIDE }, (_, index) => {
    const place = index % BEADS_A_SIDE;
    const along = (place + 0.5 - BEADS_A_SIDE / 2) * spacing;
    const tuck = place === 0 || place === BEADS_A_SIDE - 1 ? 0.04 : 0;
    const bead = new SphereGeometry(0.175, 8, 3, 0, 2 * Math.PI, 0, Math.PI / 2)
      .translate(along, PLATE_Y, STAND_REACH - tuck)
      .rotateY((Math.floor(index / BEADS_A_SIDE) * Math.PI) / 2);
    return [bead, COLOURS.icing];
  });
}
