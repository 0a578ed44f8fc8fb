/** Acts a reel out in a hidden copy of the page, and composes each frame with our name on it. */

import type { Reel } from "../generated/share.ts";
import { type Brush, brushOf } from "../shell/canvas.ts";
import type { Projector } from "../shell/projector.ts";
import { settings } from "../shell/settings.ts";

const PATIENCE_MS = 40_000;
const PEAK = 0.7;
const [INK, LEMON, CYAN] = ["#14103d", "#ffe14d", "#4fe8ff"];

export class Studio {
  readonly #frame: HTMLIFrameElement;
  readonly #projector: Projector;
  readonly #reel: Reel;
  readonly #brush: Brush;
  #ms = 0;
  #cues = 0;

  /** The clip has the size of `canvas`. */
  static async open(reel: Reel, canvas: HTMLCanvasElement, signal: AbortSignal): Promise<Studio> {
    const frame = Object.assign(document.createElement("iframe"), { className: "studio" });
    const density = Math.min(devicePixelRatio, 1.5);
    const chosen = settings.quality.value;
    const quality = chosen === "auto" ? "medium" : chosen;
    const mode = new URLSearchParams(location.search).get("mode") ?? "";
    frame.src = `${location.pathname}?${new URLSearchParams({ film: "", clock: "manual", quality, mode })}`;
    [frame.width, frame.height] = [`${canvas.width / density}`, `${canvas.height / density}`];
    frame.inert = true;
    signal.addEventListener("abort", () => frame.remove());
    await new Promise((ready, failed) => {
      frame.addEventListener("projecting", ready);
      signal.addEventListener("abort", () => failed(signal.reason));
      setTimeout(() => failed(new Error("The studio didn't start")), PATIENCE_MS);
      document.body.append(frame);
    });
    return new Studio(frame, reel, canvas);
  }

  private constructor(frame: HTMLIFrameElement, reel: Reel, canvas: HTMLCanvasElement) {
    this.#frame = frame;
    this.#projector = frame.contentWindow?.projector as Projector;
    this.#reel = reel;
    this.#brush = brushOf(canvas);
  }

  async drawAt(ms: number): Promise<void> {
    const { cues } = this.#reel;
    for (let cue = cues[this.#cues]; cue && cue.at_ms <= ms; cue = cues[++this.#cues]) {
      if (ms - cue.at_ms > 50) await this.#runTo(cue.at_ms);
      this.#projector.show(cue.update);
    }
    await this.#runTo(ms);
    this.#drawGame();
    this.#drawTitles();
  }

  /** A copy, as the encoder takes no buffer from another window. It is brought up to `PEAK`. */
  async soundtrack(): Promise<AudioBuffer> {
    const rendered = await this.#projector.soundtrack(this.#reel.ms / 1000);
    const copy = new AudioBuffer(rendered);
    const channels = [0, 1].map((channel) => rendered.getChannelData(channel));
    const peaks = channels.map((all) => all.reduce((most, one) => Math.max(most, Math.abs(one))));
    const gain = PEAK / Math.max(...peaks, 0.1);
    for (const [channel, samples] of channels.entries())
      copy.copyToChannel(
        samples.map((sample) => gain * sample),
        channel,
      );
    return copy;
  }

  async #runTo(ms: number): Promise<void> {
    await this.#projector.advance(Math.max(ms - this.#ms, 0));
    this.#ms = ms;
  }

  /** A scene fills the frame. A board is set in the middle of it. */
  #drawGame(): void {
    const [brush, page] = [this.#brush, this.#frame.contentDocument];
    const { width, height } = brush.canvas;
    const picture = page?.querySelector<HTMLCanvasElement>(this.#projector.picture);
    if (!page || !picture) return;
    const isBoard = picture.width === picture.height;
    const side = Math.min(0.96 * width, 0.76 * height);
    const [wide, tall] = isBoard ? [side, side] : [width, height];
    brush.fillStyle = INK;
    brush.fillRect(0, 0, width, height);
    brush.drawImage(picture, (width - wide) / 2, (height - tall) / 2, wide, tall);
    const scale = width / this.#frame.clientWidth;
    const { lettering } = this.#projector;
    for (const words of lettering ? page.querySelectorAll<HTMLElement>(lettering) : []) {
      const [box, style] = [words.getBoundingClientRect(), getComputedStyle(words)];
      if (!box.height || style.visibility === "hidden") continue;
      brush.globalAlpha = Number(style.opacity);
      const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
      this.#write(
        words.textContent,
        style.color,
        scale * Number.parseFloat(style.fontSize),
        scale * x,
        scale * y,
      );
    }
    brush.globalAlpha = 1;
  }

  #drawTitles(): void {
    const { width, height } = this.#brush.canvas;
    const [upright, size] = [height > width, 0.075 * Math.min(width, height)];
    const edge = (upright ? 0.13 : 0.065) * height;
    this.#brush.fillStyle = `${INK}d9`; // A scene may have lettering of its own there.
    this.#brush.fillRect(0, edge - 0.8 * size, width, 1.6 * size);
    this.#write(this.#reel.caption, "#fff", size, width / 2, edge);
    const score = this.#projector.score?.();
    // A wide scene has no floor to spare, so its score and our name share the caption's band.
    const inBand = score !== undefined && !upright;
    if (inBand) this.#write(score, LEMON, 1.1 * size, 0.6 * size, edge, "left");
    else if (score) this.#write(score, LEMON, 1.5 * size, width / 2, edge - 1.6 * size);
    const [x, y] = inBand ? [width - 2.3 * size, edge] : [width / 2, height - edge];
    const px = (inBand ? 0.75 : 1.1) * size;
    this.#write("BONK", LEMON, px, x, y, "right");
    this.#write("CADE", CYAN, px, x, y, "left");
  }

  #write(text: string, colour: string, px: number, x: number, y: number, textAlign = "center") {
    const brush = this.#brush;
    const pen = { strokeStyle: INK, lineWidth: px / 5, lineJoin: "round", textBaseline: "middle" };
    Object.assign(brush, pen, { font: `${px}px 'Lilita One'`, fillStyle: colour, textAlign });
    brush.wordSpacing = "0.12em"; // The outline would swallow a space before a j.
    brush.strokeText(text, x, y, 0.94 * brush.canvas.width);
    brush.fillText(text, x, y, 0.94 * brush.canvas.width);
  }
}
