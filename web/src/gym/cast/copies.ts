/** Any number of one model, each faded on its own, in a draw call for each of the model's meshes. */

import { Color, Group, type Material, Matrix4, MeshStandardMaterial, type Object3D } from "three";
import { FadingBatch } from "../../stage/batch.ts";
import { meshesOf } from "./models.ts";

const CAPACITY = 60;
const grey = (light: number) => new Color(light, light, light);
/** White copies, each a little way off, make a rim. Their tint's green and blue say which way. */
const RIM = [-1, 1].map((way) => new Color(9, way, way));
const TINTS = { plain: [grey(1)], shaded: [grey(0.45)], rimmed: [grey(1.5), ...RIM] };
/** What is bright slides toward the eye, to pass in front of any hazard. */
const STAND_OUT = `
  vRim = step(5.0, instanceColor.r);
  mvPosition.xy += 0.075 * vRim * instanceColor.gb;
  if (instanceColor.r > 1.0) mvPosition.xyz *= 0.86 + 0.08 * vRim;
  gl_Position = projectionMatrix * mvPosition;`;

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
      allowRims(material);
      return { batch, within: mesh.matrixWorld };
    });
    this.add(...this.#parts.map(({ batch }) => batch));
  }

  empty(): void {
    for (const { batch } of this.#parts) batch.empty();
  }

  put(place: Matrix4, opacity: number, look: keyof typeof TINTS): void {
    for (const { batch, within } of this.#parts)
      for (const tint of TINTS[look])
        batch.put(this.#matrix.multiplyMatrices(place, within), tint, opacity);
  }
}

function allowRims(material: Material): void {
  const fade = material.onBeforeCompile;
  material.onBeforeCompile = (shader, renderer) => {
    const after = (code: string, chunk: string, more: string) =>
      `varying float vRim;\n${code}`.replace(`<${chunk}>`, `$&\n${more}`);
    fade(shader, renderer);
    shader.vertexShader = after(shader.vertexShader, "project_vertex", STAND_OUT);
    shader.fragmentShader = after(
      shader.fragmentShader,
      "dithering_fragment",
      "if (vRim > 0.5) gl_FragColor.rgb = vec3(1.0);",
    );
  };
}
