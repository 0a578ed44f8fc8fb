/** A jointed figure in one draw call. Its light and its ink line are painted on. */

import {
  Bone,
  BufferAttribute,
  type BufferGeometry,
  type Color,
  type Material,
  Matrix4,
  MeshBasicMaterial,
  Skeleton,
  SkinnedMesh,
  Vector3,
} from "three";
import { mergeGeometries } from "three/addons/utils/BufferGeometryUtils.js";
import { assemble, outline, type Part } from "../../../stage/painting.ts";
import type { Triple } from "../shapes.ts";

const LINE = { colour: "#0d0b18", width: 0.09 };
const LIGHT = new Vector3(-0.45, 0.65, 0.6).normalize();

/** Its parts are placed from the joint itself. */
export interface Joint {
  /** The joint that carries it, which is listed earlier. */
  on?: string;
  at?: Triple;
  parts?: Part[];
  /** These have neither shade nor line. */
  marks?: Part[];
}

export type Joints = Record<string, Joint>;

export class Puppet extends SkinnedMesh<BufferGeometry, Material> {
  /** Its colours are multiplied by this, whichever material the quality gives it. */
  readonly #tint: Color;
  /** The colours of the last corners, which are never dimmed. */
  readonly #undimmed: Float32Array;
  readonly #joints = new Map<string, { bone: Bone; at: Triple }>();

  constructor(figure: Joints, undimmed: Joints) {
    const joints = { ...figure, ...undimmed };
    const shapes = Object.values(joints).flatMap(shapeOf);
    const paint = new MeshBasicMaterial({ vertexColors: true });
    super(mergeGeometries(shapes), paint);
    this.#tint = paint.color;
    this.#undimmed = Float32Array.from(
      Object.values(undimmed)
        .flatMap(shapeOf)
        .flatMap((shape) => [...shape.getAttribute("color").array]),
    );
    for (const [name, { on, at = [0, 0, 0] as Triple }] of Object.entries(joints)) {
      const bone = new Bone();
      (on ? this.joint(on) : this).add(bone);
      this.#joints.set(name, { bone, at });
    }
    const bones = [...this.#joints.values()].map(({ bone }) => bone);
    this.bind(
      new Skeleton(
        bones,
        bones.map(() => new Matrix4()),
      ),
      new Matrix4(),
    );
    this.frustumCulled = false;
  }

  /** Of a pair, `way` is -1 for the one on our left. */
  joint(name: string, way?: number): Bone {
    const found = this.#joints.get(`${name}${way ?? ""}`);
    if (!found) throw new Error(`There is no joint called ${name}`);
    return found.bone;
  }

  show(name: string, size: number | boolean, way?: number): void {
    this.joint(name, way).scale.setScalar(Number(size));
  }

  dim(light: number): void {
    if (light === this.#tint.r) return;
    const colours = this.geometry.getAttribute("color") as BufferAttribute;
    const from = colours.array.length - this.#undimmed.length;
    this.#tint.setScalar(light);
    colours.set(
      this.#undimmed.map((value) => value / light),
      from,
    ).needsUpdate = true;
  }

  rest(): void {
    for (const { bone, at } of this.#joints.values()) {
      bone.position.set(...at);
      bone.rotation.set(0, 0, 0);
      bone.scale.setScalar(1);
    }
  }

  release(): void {
    this.removeFromParent();
    for (const held of [this.geometry, this.material, this.skeleton]) held.dispose();
  }
}

/** Numbered joints, such as `key0` and `key1`, or a pair such as `arm-1` and `arm1`. */
export function several(name: string, numbers: number[], make: (n: number) => Joint): Joints {
  return Object.fromEntries(numbers.map((n) => [`${name}${n}`, make(n)]));
}

function shapeOf({ parts = [], marks = [] }: Joint, index: number): BufferGeometry[] {
  const lines = parts.map(([shape]): Part => [outline(shape, LINE.width), LINE.colour]);
  const flat = [...lines, ...marks];
  const shapes = [
    ...(parts.length ? [shaded(assemble(parts))] : []),
    ...(flat.length ? [assemble(flat)] : []),
  ];
  return shapes.map((shape) => {
    const inFours = (first: number) => {
      const length = 4 * shape.getAttribute("position").count;
      return new BufferAttribute(
        Float32Array.from({ length }, (_, at) => (at % 4 ? 0 : first)),
        4,
      );
    };
    return shape.setAttribute("skinIndex", inFours(index)).setAttribute("skinWeight", inFours(1));
  });
}

/** Its shadows are a little blue. */
function shaded(shape: BufferGeometry): BufferGeometry {
  const [normal, colour] = [shape.getAttribute("normal"), shape.getAttribute("color")];
  const facing = new Vector3();
  for (let at = 0; at < colour.count; at++) {
    const lit = (facing.fromBufferAttribute(normal, at).dot(LIGHT) + 1) / 2;
    const light = 0.14 + 0.9 * lit ** 2.2;
    colour.setXYZ(
      at,
      colour.getX(at) * light,
      colour.getY(at) * light,
      colour.getZ(at) * (light + 0.1 * (1 - lit)),
    );
  }
  return shape;
}
