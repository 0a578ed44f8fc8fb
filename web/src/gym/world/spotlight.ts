/** The shaft of light that follows him. It brightens, and turns gold, as he grows proud. */

import {
  AdditiveBlending,
  Color,
  Mesh,
  MeshBasicMaterial,
  PlaneGeometry,
  type Vector3,
} from "three";
import { mix } from "../../shell/motion.ts";
import { GOLD } from "../tuning.ts";

const HEIGHT = 13;
const WARM = new Color("#ffe6c4");
const PROUD = new Color(GOLD);

export class Spotlight extends Mesh<PlaneGeometry, MeshBasicMaterial> {
  constructor() {
    const look = { vertexColors: true, blending: AdditiveBlending, transparent: true };
    super(shaft(), new MeshBasicMaterial({ ...look, depthWrite: false }));
    this.renderOrder = -1;
  }

  follow({ x, z }: Vector3, pride: number): void {
    this.position.set(x, 0, z - 0.5);
    this.rotation.z = 0.03 * x;
    this.material.color.lerpColors(WARM, PROUD, pride).multiplyScalar(mix(0.035, 0.09, pride));
  }
}

/** Narrow at the top, and fading to nothing at every edge. */
function shaft(): PlaneGeometry {
  const shape = new PlaneGeometry(2, 1, 4, 4).translate(0, 0.5, 0);
  const position = shape.getAttribute("position");
  const colour = position.clone();
  for (let at = 0; at < position.count; at++) {
    const [across, up] = [position.getX(at), position.getY(at)];
    const light = Math.abs(across) < 1 && up > 0 ? 1.33 * (1 - up) : 0;
    position.setXY(at, across * mix(2.2, 0.4, up), HEIGHT * up ** 1.6);
    colour.setXYZ(at, light, light, light);
  }
  return shape.setAttribute("color", colour);
}
