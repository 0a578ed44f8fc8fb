/** Stand-ins for models that didn't load. The box man has the real one's bone and clip names. */

import {
  AnimationClip,
  BoxGeometry,
  CylinderGeometry,
  Group,
  Mesh,
  MeshStandardMaterial,
  NumberKeyframeTrack,
  type Object3D,
  SphereGeometry,
  TorusGeometry,
} from "three";
import { assemble, type Part } from "../../stage/painting.ts";
import { KINDS } from "../tuning.ts";

export type Model = { scene: Object3D; animations: AnimationClip[] };

const [SKIN, HAIR, SHORTS, SHOES, STEEL] = ["#d4a574", "#2a1a0a", "#1a1a2e", "#333333", "#c8ccd8"];
const SIDES = [
  ["left", 1],
  ["right", -1],
] as const;

export const PRIMITIVES = {
  gigachad: boxMan,
  dumbbell: () => still(loadedBar(1.6, [0.45], KINDS.dumbbell.colour)),
  barbell: () => still(loadedBar(3.4, [0.55, 0.55, 0.42], KINDS.barbell.colour)),
  kettlebell: () =>
    still([
      [new SphereGeometry(0.55, 16, 12), KINDS.kettlebell.colour],
      [
        new TorusGeometry(0.36, 0.09, 8, 12, Math.PI).translate(0, 0.42, 0),
        KINDS.kettlebell.colour,
      ],
    ]),
  shake: () =>
    still([
      [new CylinderGeometry(0.36, 0.3, 1, 14), KINDS.shake.colour],
      [new CylinderGeometry(0.3, 0.39, 0.22, 14).translate(0, 0.6, 0), "#ffffff"],
    ]),
};

export function solid(parts: Part[]): Mesh {
  return new Mesh(
    assemble(parts),
    new MeshStandardMaterial({ vertexColors: true, roughness: 0.5 }),
  );
}

function still(parts: Part[]): Model {
  return { scene: solid(parts), animations: [] };
}

function loadedBar(length: number, plates: number[], colour: string): Part[] {
  const along = (radius: number, thick: number, x: number) =>
    new CylinderGeometry(radius, radius, thick, 16).rotateZ(Math.PI / 2).translate(x, 0, 0);
  const loads = SIDES.flatMap(([, way]) =>
    plates.map(
      (radius, at): Part => [
        along(radius, 0.2, way * (length / 2 - 0.24 * (plates.length - at))),
        colour,
      ],
    ),
  );
  return [[along(0.07, length, 0), STEEL], ...loads];
}

function block(width: number, height: number, depth: number, y: number, colour: string): Part {
  return [new BoxGeometry(width, height, depth).translate(0, y, 0), colour];
}

function joint(name: string, x: number, y: number, parts: Part[]): Group {
  const group = Object.assign(new Group(), { name });
  group.position.set(x, y, 0);
  return parts.length > 0 ? group.add(solid(parts)) : group;
}

function boxMan(): Model {
  const scene = joint("body", 0, 0, [
    block(0.8, 0.45, 0.55, 1.15, SHORTS),
    block(0.75, 0.5, 0.5, 1.6, SKIN),
    block(1.3, 0.75, 0.72, 2.17, SKIN),
    block(0.36, 0.4, 0.38, 2.73, SKIN),
    block(0.4, 0.12, 0.42, 2.94, HAIR),
  ]);
  for (const [side, way] of SIDES) {
    const forearm = joint(`forearm_${side}`, 0, -0.62, [block(0.32, 0.7, 0.34, -0.33, SKIN)]);
    forearm.add(joint(`hand_${side}`, 0, -0.65, []));
    scene.add(
      joint(`arm_${side}`, 0.8 * way, 2.35, [block(0.42, 0.8, 0.46, -0.22, SKIN)]).add(forearm),
      joint(`thigh_${side}`, 0.22 * way, 1, [
        block(0.34, 0.85, 0.38, -0.42, SKIN),
        block(0.38, 0.16, 0.56, -0.92, SHOES),
      ]),
    );
  }
  const arms = (name: string, raised: number, elbow: number) =>
    new AnimationClip(
      name,
      0.5,
      SIDES.flatMap(([side, way]) => [
        new NumberKeyframeTrack(`arm_${side}.rotation[z]`, [0], [way * raised]),
        new NumberKeyframeTrack(`forearm_${side}.rotation[z]`, [0], [way * elbow]),
      ]),
    );
  const stride = (name: string, seconds: number, reach: number) =>
    new AnimationClip(
      name,
      seconds,
      SIDES.map(([side, way]) => {
        const swings = [way * reach, -way * reach, way * reach];
        return new NumberKeyframeTrack(
          `thigh_${side}.rotation[x]`,
          [0, seconds / 2, seconds],
          swings,
        );
      }),
    );
  const poses = [
    arms("idle", 0.08, 0),
    arms("lift", 3, 0),
    arms("flex", 1.6, 1.7),
    arms("defeat", 2.6, 1.9),
  ];
  return { scene, animations: [...poses, stride("walk", 0.9, 0.4), stride("run", 0.46, 0.9)] };
}
