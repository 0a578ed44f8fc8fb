import {
  type BufferGeometry,
  type Color,
  DynamicDrawUsage,
  InstancedBufferAttribute,
  InstancedMesh,
  type Material,
  type Matrix4,
} from "three";

/** Copies of one shape in one draw call, listed afresh for each frame. */
export class Batch extends InstancedMesh {
  constructor(geometry: BufferGeometry, material: Material, capacity: number) {
    super(geometry, material, capacity);
    this.instanceMatrix.setUsage(DynamicDrawUsage);
    // From the start, so that a first tint doesn't need another shader.
    this.instanceColor = new InstancedBufferAttribute(new Float32Array(3 * capacity).fill(1), 3);
    this.frustumCulled = false;
    this.empty();
  }

  empty(): void {
    this.count = 0;
    this.visible = false;
  }

  put(matrix: Matrix4, tint?: Color): void {
    if (this.count === this.instanceMatrix.count) return;
    if (tint && this.instanceColor) {
      this.setColorAt(this.count, tint);
      this.instanceColor.needsUpdate = true;
    }
    this.setMatrixAt(this.count++, matrix);
    this.instanceMatrix.needsUpdate = this.visible = true;
  }
}

/** Three.js has a colour for each instance, but no opacity. */
export class FadingBatch extends Batch {
  readonly #opacities: InstancedBufferAttribute;

  constructor(geometry: BufferGeometry, material: Material, capacity: number) {
    super(geometry, material, capacity);
    this.#opacities = new InstancedBufferAttribute(new Float32Array(capacity), 1);
    geometry.setAttribute("fade", this.#opacities);
    material.transparent = true;
    material.onBeforeCompile = (shader) => {
      shader.vertexShader = shader.vertexShader.replace(
        "void main() {",
        "attribute float fade; varying float vFade; $& vFade = fade;",
      );
      shader.fragmentShader = `varying float vFade;\n${shader.fragmentShader}`.replace(
        "#include <color_fragment>",
        "$&\ndiffuseColor.a *= vFade;",
      );
    };
  }

  override put(matrix: Matrix4, tint?: Color, opacity = 1): void {
    this.#opacities.setX(this.count, opacity).needsUpdate = true;
    super.put(matrix, tint);
  }
}
