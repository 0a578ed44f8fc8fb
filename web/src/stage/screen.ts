/** The WebGL canvas. It fills its holder, follows the quality, and outlives a lost context. */

import { type Camera, PCFShadowMap, type Scene, Vector2, WebGLRenderer } from "three";
import { manualClock } from "../shell/clock.ts";
import { _ } from "../shell/words.ts";
import { type Quality, QualityGovernor } from "./quality.ts";

export const NO_WEBGL = _(
  "This game needs WebGL 2, and this browser has it turned off or missing.",
);

/** How long the browser gets to restore a lost context before we ask for a new one. */
const RESTORE_PATIENCE_MS = 1500;

export class Screen {
  readonly #holder: HTMLElement;
  readonly #governor: QualityGovernor;
  readonly #size = new Vector2();
  #renderer: WebGLRenderer;
  #antialias: boolean;
  #lostMs = 0;

  /** Gives nothing if the browser has no WebGL. */
  static open(holder: HTMLElement): Screen | undefined {
    const governor = new QualityGovernor();
    const renderer = createRenderer(governor.quality.antialias);
    return renderer && new Screen(holder, governor, renderer);
  }

  private constructor(holder: HTMLElement, governor: QualityGovernor, renderer: WebGLRenderer) {
    this.#holder = holder;
    this.#governor = governor;
    this.#renderer = renderer;
    this.#antialias = governor.quality.antialias;
    holder.append(renderer.domElement);
  }

  get quality(): Quality {
    return this.#governor.quality;
  }

  /** The last frame's cost, shadows included, and what the GPU holds. */
  describe() {
    const { render, memory } = this.#renderer.info;
    const { calls: drawCalls, triangles } = render;
    return { drawCalls, triangles, ...memory, quality: this.quality.name };
  }

  render(scene: Scene, camera: Camera, elapsedMs: number): void {
    const { antialias, maxPixelRatio } = this.quality;
    this.#lostMs = this.#renderer.getContext().isContextLost() ? this.#lostMs + elapsedMs : 0;
    // A context can't change its antialiasing.
    if (antialias !== this.#antialias || this.#lostMs > RESTORE_PATIENCE_MS)
      this.#replace(antialias);

    const renderer = this.#renderer;
    const { clientWidth: width, clientHeight: height } = this.#holder;
    const ratio = Math.min(devicePixelRatio, maxPixelRatio);
    const size = renderer.getSize(this.#size);
    if (size.x !== width || size.y !== height || renderer.getPixelRatio() !== ratio) {
      renderer.setDrawingBufferSize(width, height, ratio);
    }
    renderer.info.reset();
    renderer.render(scene, camera);
    this.#governor.noteFrame(elapsedMs);
    if (manualClock) waitForFrame(renderer.getContext());
  }

  #replace(antialias: boolean): void {
    const [old, renderer] = [this.#renderer, createRenderer(antialias)];
    this.#antialias = antialias;
    this.#lostMs = 0;
    if (!renderer) return;
    old.domElement.replaceWith(renderer.domElement);
    old.dispose();
    if (!old.getContext().isContextLost()) old.forceContextLoss();
    this.#renderer = renderer;
  }
}

/** Nothing else holds a script back, so its frames would queue up in front of its next screenshot. */
function waitForFrame(gl: WebGLRenderingContext | WebGL2RenderingContext): void {
  gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
}

function createRenderer(antialias: boolean): WebGLRenderer | undefined {
  const canvas = document.createElement("canvas");
  const context = canvas.getContext("webgl2", { antialias, alpha: false, stencil: false });
  if (!context) return undefined;
  const renderer = new WebGLRenderer({ canvas, context });
  renderer.shadowMap.enabled = true;
  renderer.shadowMap.type = PCFShadowMap;
  renderer.info.autoReset = false; // Its own reset comes after the shadow pass.
  return renderer;
}
