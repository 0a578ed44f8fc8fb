/** The backdrop, the tablecloth, the fog and the lights. */

import {
  Color,
  DirectionalLight,
  Fog,
  HemisphereLight,
  Mesh,
  MeshBasicMaterial,
  PointLight,
  RepeatWrapping,
  RingGeometry,
  Scene,
} from "three";
import { disc } from "../../shell/canvas.ts";
import { mix } from "../../shell/motion.ts";
import { texture } from "../../stage/painting.ts";
import type { Quality } from "../../stage/quality.ts";
import { castShadows } from "../../stage/shadows.ts";
import { COLOURS } from "../palette.ts";
import { PLATE_Y } from "../squares.ts";
import { type Disco, rainbow } from "./disco.ts";

const SKY_LIGHT = 1.6;
const SUN_LIGHT = 2.15;
const DISCO_LIGHT = 2.2;
const CLOTH_RADIUS = 34;

export class Room extends Scene {
  readonly #haze = new Fog(COLOURS.background);
  readonly #sky = new HemisphereLight("#fff3e6", "#c98aa6");
  readonly #sun = new DirectionalLight("#fff6ea");
  readonly #roamers = [COLOURS.discoPink, COLOURS.discoCyan].map(
    (colour) => new PointLight(colour, 0, 8, 0),
  );
  readonly #cloth = tablecloth();
  readonly #party = new Color();

  constructor() {
    super();
    this.fog = this.#haze;
    this.background = this.#haze.color;
    this.#sun.position.set(-7.5, 12, 3.5);
    const bounds = { left: -7, right: 7, top: 7, bottom: -7, near: 5, far: 22 };
    Object.assign(this.#sun.shadow.camera, bounds);
    Object.assign(this.#sun.shadow, { radius: 5, normalBias: 0.03, intensity: 1 });
    this.add(this.#sky, this.#sun, this.#cloth, ...this.#roamers);
  }

  /** The fog starts behind the board, however far back the camera is. */
  update({ seconds, level, calm }: Disco, cameraDistance: number, quality: Quality): void {
    Object.assign(this.#haze, { near: cameraDistance + 3, far: cameraDistance + 17 });
    const sway = seconds * (calm ? 0.3 : 1.5);
    rainbow(this.#party, 0.82 + 0.08 * Math.sin(sway), 0.62, 0.2);
    this.#haze.color.set(COLOURS.background).lerp(this.#party, level);
    this.#cloth.material.color.copy(this.#haze.color).multiplyScalar(mix(1.55, 2, level));
    this.#sky.intensity = SKY_LIGHT * mix(1, 0.8, level);
    this.#sun.intensity = SUN_LIGHT * mix(1, 0.6, level);
    for (const [index, light] of this.#roamers.entries()) {
      const angle = sway + index * Math.PI;
      light.position.set(3.2 * Math.cos(angle), 2.8, 3.2 * Math.sin(angle));
      light.intensity = DISCO_LIGHT * level;
      light.visible = level > 0.01;
    }
    this.#cloth.visible = !quality.plain;
    castShadows(this.#sun, quality.shadows);
  }
}

/** Polka dots, darker toward the plate, where its shadow would be. */
function tablecloth() {
  const map = texture(128, 4, (brush) => {
    brush.fillStyle = "#d8d8d8";
    brush.fillRect(0, 0, 4, 4);
    for (const at of [1, 3]) disc(brush, at, at, 0.45, "#fff");
  });
  map.wrapS = map.wrapT = RepeatWrapping;
  map.repeat.setScalar(CLOTH_RADIUS * 0.8);
  const shape = new RingGeometry(5.5, CLOTH_RADIUS, 32, 14).rotateX(-Math.PI / 2);
  const shade = shape.getAttribute("position").clone();
  for (let index = 0; index < shade.count; index++) {
    const light = Math.hypot(shade.getX(index), shade.getZ(index)) < 6 ? 0 : 1;
    shade.setXYZ(index, light, light, light);
  }
  const material = new MeshBasicMaterial({ map, vertexColors: true });
  const cloth = new Mesh(shape.setAttribute("color", shade), material);
  cloth.position.y = PLATE_Y - 0.3;
  cloth.renderOrder = 3;
  return cloth;
}
