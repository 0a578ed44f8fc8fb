/** Any number of one model, each faded on its own, in a draw call for each of the model's meshes. */

import {
  Group,
  InstancedBufferAttribute,
  Matrix4,
  MeshStandardMaterial,
  type Object3D,
} from "three";
import { Batch } from "../../stage/batch.ts";
import { meshesOf } from "./models.ts";

const CAPACITY = 24;

export class Copies extends Group {
  readonly #parts: { batch: Batch; within: Matrix4 }[];
  readonly #opacities = new InstancedBufferAttribute(new Float32Array(CAPACITY), 1);
  readonly #matrix = new Matrix4();

  /** It glows a little with `colour`, so that it stands out against the wall. */
  constructor(model: Object3D, colour: string) {
    super();
    model.updateMatrixWorld(true);
    this.#parts = meshesOf(model).map((mesh) => {
      const material = [mesh.material].flat()[0]?.clone() ?? new MeshStandardMaterial();
      if (material instanceof MeshStandardMaterial)
        material.emissive.set(colour).multiplyScalar(0.16);
      material.transparent = true;
      material.onBeforeCompile = fadeEach;
      const shape = mesh.geometry.clone().setAttribute("fade", this.#opacities);
      return { batch: new Batch(shape, material, CAPACITY), within: mesh.matrixWorld };
    });
    this.add(...this.#parts.map(({ batch }) => batch));
  }

  empty(): void {
    for (const { batch } of this.#parts) batch.empty();
  }

  put(place: Matrix4, opacity: number): void {
    for (const { batch, within } of this.#parts) {
      this.#opacities.setX(batch.count, opacity).needsUpdate = true;
      batch.put(this.#matrix.multiplyMatrices(place, within));
    }
  }
}

function fadeEach(shader: { vertexShader: string; fragmentShader: string }): void {
  shader.vertexShader = shader.vertexShader.replace(
    "void main() {",
    "attribute float fade; varying float vFade; void main() { vFade = fade;",
  );
  shader.fragmentShader = `varying float vFade;\n${shader.fragmentShader}`.replace(
    "#include <color_fragment>",
    "$&\ndiffuseColor.a *= vFade;",
  );
}
