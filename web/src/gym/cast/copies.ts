/** Any number of one model, each faded on its own, in a draw call for each of the model's meshes. */

import { Group, Matrix4, MeshStandardMaterial, type Object3D } from "three";
import { FadingBatch } from "../../stage/batch.ts";
import { meshesOf } from "./models.ts";

const CAPACITY = 24;

export class Copies extends Group {
  readonly #parts: { batch: FadingBatch; within: Matrix4 }[];
  readonly #matrix = new Matrix4();

  /** It glows a little with `colour`, so that it stands out against the wall. */
  constructor(model: Object3D, colour: string) {
    super();
    model.updateMatrixWorld(true);
    this.#parts = meshesOf(model).map((mesh) => {
      const material = [mesh.material].flat()[0]?.clone() ?? new MeshStandardMaterial();
      if (material instanceof MeshStandardMaterial)
        material.emissive.set(colour).multiplyScalar(0.16);
      const batch = new FadingBatch(mesh.geometry.clone(), material, CAPACITY);
      return { batch, within: mesh.matrixWorld };
    });
    this.add(...this.#parts.map(({ batch }) => batch));
  }

  empty(): void {
    for (const { batch } of this.#parts) batch.empty();
  }

  put(place: Matrix4, opacity: number): void {
    for (const { batch, within } of this.#parts)
      batch.put(this.#matrix.multiplyMatrices(place, within), undefined, opacity);
  }
}
