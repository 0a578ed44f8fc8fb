/** A rival's voice: a few sung syllables, whose vowels and tune come from the line that it says. */

import type { Face } from "../generated/board.ts";
import type { Sound } from "../shell/speaker.ts";
import { pitch, tone } from "../shell/synth.ts";

export interface Voice {
  /** Its usual pitch, as a MIDI note. */
  note: number;
  wave: OscillatorType;
  syllablesASecond: number;
  /** In semitones: how far its tune wanders, and how far each syllable slides. */
  range: number;
  slide: number;
  /** It trembles this many times in each syllable. */
  shakes?: number;
}

const LONGEST_SECONDS = 0.9;
const LOUDNESS: Partial<Record<OscillatorType, number>> = { sawtooth: 0.085, square: 0.055 };
/** The resonances that make a, e, i, o and u, above the voice's own pitch. */
const VOWELS_HZ = [900, 1500, 2100, 550, 350];
/** Semitones higher at the start, and at the end. */
const MOODS: Record<Face, [number, number]> = {
  calm: [0, -1],
  happy: [1, 4],
  worried: [2, 0],
  shocked: [7, 3],
  scheming: [-3, -2],
  sad: [0, -6],
};

export function babble(voice: Voice, line: string, face: Face): Sound {
  const { note, wave, syllablesASecond, range, slide, shakes = 1 } = voice;
  const most = Math.max(Math.round(LONGEST_SECONDS * syllablesASecond), 2);
  const syllables = (line.match(/\p{L}{1,3}/gu) ?? []).slice(0, most);
  const [from, to] = MOODS[face];
  return (out, at) => {
    for (const [index, letters] of syllables.entries()) {
      const code = [...letters].reduce((sum, letter) => 31 * sum + letter.charCodeAt(0), 0);
      const isAsking = index === syllables.length - 1 && line.endsWith("?");
      const sung = note + from + ((to - from) * index) / most + range * ((code % 7) / 6 - 0.5);
      const vowel = pitch(sung) + (VOWELS_HZ[code % VOWELS_HZ.length] ?? 0);
      const length = 1 / syllablesASecond / shakes;
      for (let shake = 0; shake < shakes; shake++)
        tone(out, at + (index * shakes + shake) * length, {
          wave,
          hz: pitch(sung),
          glideTo: pitch(sung + (isAsking ? 6 : slide)),
          filter: { type: "lowpass", hz: [0.6 * vowel, vowel, 0.8 * vowel], q: 7 },
          gain: LOUDNESS[wave] ?? 0.11,
          attack: 0.3 * length,
          length: 1.4 * length,
        });
    }
  };
}
