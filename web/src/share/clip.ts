/** Makes a reel into a video, or into a picture where the browser can't encode one. */

import {
  AudioBufferSource,
  type AudioCodec,
  BufferTarget,
  CanvasSource,
  canEncodeAudio,
  canEncodeVideo,
  Mp4OutputFormat,
  Output,
  WebMOutputFormat,
} from "mediabunny";
import type { Reel } from "../generated/share.ts";
import { _ } from "../shell/words.ts";
import { Studio } from "./studio.ts";

const FRAMES_A_SECOND = 30;
const BITS_A_SECOND = { video: 3_000_000, audio: 128_000 };
/** What phones' chat apps take best. Many players are silent on an MP4 with any other sound. */
const MP4 = { video: "avc", audio: "aac", Container: Mp4OutputFormat } as const;
const WEBM = { video: "vp8", audio: "opus", Container: WebMOutputFormat } as const;
const CANT_ENCODE = _("This browser can't make a video here, so it is a picture.");
const NO_ENCODER = _("The sound for a video couldn't be downloaded, so it is a picture.");

export interface Clip {
  file: File;
  /** Why it is only a picture, if it is. */
  shortfall: string | null;
}

/** `signal` cancels it. Abort it afterwards too, to put the studio away. */
export async function makeClip(
  reel: Reel,
  canvas: HTMLCanvasElement,
  signal: AbortSignal,
  progress: (done: number) => void,
): Promise<Clip> {
  const [studio, format] = await Promise.all([Studio.open(reel, canvas, signal), usable(canvas)]);
  if (typeof format === "string")
    return { file: await picture(studio, reel, canvas), shortfall: format };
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
  const file = new File([target.buffer ?? ""], name, { type: container.mimeType });
  return { file, shortfall: null };
}

/** Gives a format, or why there is none. */
async function usable({ width, height }: HTMLCanvasElement) {
  const hasAvc = await canEncodeVideo(MP4.video, { width, height });
  if (hasAvc && ((await encodesSound(MP4.audio)) || (await fetchAacEncoder()))) return MP4;
  if ((await canEncodeVideo(WEBM.video, { width, height })) && (await encodesSound(WEBM.audio)))
    return WEBM;
  return hasAvc ? NO_ENCODER : CANT_ENCODE;
}

/** WebKit for Linux says that it can, and then crashes the tab. */
async function encodesSound(codec: AudioCodec): Promise<boolean> {
  const crashes = navigator.vendor.startsWith("Apple") && navigator.platform.startsWith("Linux");
  return !crashes && canEncodeAudio(codec);
}

/** For Firefox, for Linux, and for an iPhone before iOS 26, which encodes no sound at all. */
async function fetchAacEncoder(): Promise<boolean> {
  const encoder = await import("@mediabunny/aac-encoder").catch(() => null);
  encoder?.registerAacEncoder();
  return encoder !== null;
}

async function picture(studio: Studio, reel: Reel, canvas: HTMLCanvasElement): Promise<File> {
  await studio.drawAt(reel.climax_ms);
  const type = "image/jpeg";
  const blob = await new Promise<Blob | null>((made) => canvas.toBlob(made, type, 0.9));
  return new File([blob ?? ""], "bonkcade.jpg", { type });
}
