/** Makes a reel into a video, or into a picture where the browser can't encode one. */

import {
  AudioBufferSource,
  BufferTarget,
  CanvasSource,
  canEncodeAudio,
  canEncodeVideo,
  Mp4OutputFormat,
  Output,
  WebMOutputFormat,
} from "mediabunny";
import type { Reel } from "../generated/share.ts";
import { Studio } from "./studio.ts";

const FRAMES_A_SECOND = 30;
const BITS_A_SECOND = { video: 3_000_000, audio: 128_000 };
/** The first is what phones' chat apps take best. */
const FORMATS = [
  { video: "avc", audio: "aac", Container: Mp4OutputFormat },
  { video: "avc", audio: "opus", Container: Mp4OutputFormat },
  { video: "vp8", audio: "opus", Container: WebMOutputFormat },
] as const;

/** `signal` cancels it. Abort it afterwards too, to put the studio away. */
export async function makeClip(
  reel: Reel,
  canvas: HTMLCanvasElement,
  signal: AbortSignal,
  progress: (done: number) => void,
): Promise<File> {
  const [studio, format] = await Promise.all([Studio.open(reel, canvas, signal), usable(canvas)]);
  if (!format) return picture(studio, reel, canvas);
  const [container, target] = [new format.Container(), new BufferTarget()];
  const output = new Output({ format: container, target });
  const video = new CanvasSource(canvas, { codec: format.video, bitrate: BITS_A_SECOND.video });
  const audio = new AudioBufferSource({ codec: format.audio, bitrate: BITS_A_SECOND.audio });
  output.addVideoTrack(video, { frameRate: FRAMES_A_SECOND });
  output.addAudioTrack(audio);
  await output.start();
  try {
    const frames = (reel.ms * FRAMES_A_SECOND) / 1000;
    for (let frame = 0; frame < frames; frame++) {
      signal.throwIfAborted();
      await studio.drawAt((1000 * frame) / FRAMES_A_SECOND);
      await video.add(frame / FRAMES_A_SECOND, 1 / FRAMES_A_SECOND);
      progress(frame / frames);
      await new Promise((next) => setTimeout(next)); // So that Cancel can be pressed.
    }
    await audio.add(await studio.soundtrack());
    await output.finalize();
  } catch (error) {
    await output.cancel();
    throw error;
  }
  const name = `bonkcade${container.fileExtension}`;
  return new File([target.buffer ?? ""], name, { type: container.mimeType });
}

async function usable({ width, height }: HTMLCanvasElement) {
  for (const format of FORMATS) {
    const can = [canEncodeVideo(format.video, { width, height }), canEncodeAudio(format.audio)];
    if ((await Promise.all(can)).every(Boolean)) return format;
  }
  return undefined;
}

async function picture(studio: Studio, reel: Reel, canvas: HTMLCanvasElement): Promise<File> {
  await studio.drawAt(reel.climax_ms);
  const type = "image/jpeg";
  const blob = await new Promise<Blob | null>((made) => canvas.toBlob(made, type, 0.9));
  return new File([blob ?? ""], "bonkcade.jpg", { type });
}
