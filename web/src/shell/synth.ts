/** Two voices that every sound is built from. Times are in seconds. */

interface Envelope {
  gain: number;
  length: number;
  attack?: number;
}

export interface Tone extends Envelope {
  hz: number;
  glideTo?: number;
  wave?: OscillatorType;
  /** Its frequency moves through `hz`, evenly over the tone's length. */
  filter?: { type: BiquadFilterType; hz: number[]; q?: number };
}

export interface Hiss extends Envelope {
  hz: number;
  glideTo?: number;
  q?: number;
}

const noiseBuffers = new WeakMap<BaseAudioContext, AudioBuffer>();

/** The frequency of a MIDI note. */
export function pitch(note: number): number {
  return 440 * 2 ** ((note - 69) / 12);
}

export function tone(out: AudioNode, at: number, voice: Tone): void {
  const source = new OscillatorNode(out.context, { type: voice.wave ?? "sine" });
  glide(source.frequency, at, voice);
  filtered(source, at, voice).connect(envelope(out, at, voice));
  source.start(at);
  source.stop(at + voice.length);
}

function filtered(source: AudioNode, at: number, { filter, length }: Tone): AudioNode {
  if (!filter) return source;
  const node = new BiquadFilterNode(source.context, { type: filter.type, Q: filter.q ?? 1 });
  for (const [index, hz] of filter.hz.entries()) {
    if (index === 0) node.frequency.setValueAtTime(hz, at);
    else node.frequency.linearRampToValueAtTime(hz, at + (length * index) / (filter.hz.length - 1));
  }
  return source.connect(node);
}

/** Noise through a band-pass filter. */
export function hiss(out: AudioNode, at: number, voice: Hiss): void {
  const source = new AudioBufferSourceNode(out.context, { buffer: noise(out.context), loop: true });
  const filter = new BiquadFilterNode(out.context, { type: "bandpass", Q: voice.q ?? 1 });
  glide(filter.frequency, at, voice);
  source.connect(filter).connect(envelope(out, at, voice));
  source.start(at);
  source.stop(at + voice.length);
}

function glide(frequency: AudioParam, at: number, { hz, glideTo, length }: Tone | Hiss): void {
  frequency.setValueAtTime(hz, at);
  if (glideTo) frequency.exponentialRampToValueAtTime(glideTo, at + length);
}

function envelope(out: AudioNode, at: number, { gain, length, attack = 0.003 }: Envelope) {
  const node = new GainNode(out.context, { gain: 0 });
  node.gain.setValueAtTime(0, at);
  node.gain.linearRampToValueAtTime(gain, at + attack);
  node.gain.exponentialRampToValueAtTime(gain / 100, at + length);
  node.connect(out);
  return node;
}

function noise(context: BaseAudioContext): AudioBuffer {
  let buffer = noiseBuffers.get(context);
  if (!buffer) {
    buffer = context.createBuffer(1, context.sampleRate, context.sampleRate);
    const samples = Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1);
    buffer.copyToChannel(samples, 0);
    noiseBuffers.set(context, buffer);
  }
  return buffer;
}
