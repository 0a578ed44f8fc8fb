import { type Color, SRGBColorSpace } from "three";

/** The state of the party, which everything that dances or glows reads. */
export interface Disco {
  seconds: number;
  /** From 0 with no party to 1 in full swing. */
  level: number;
  /** Reduced motion: colours drift, and nothing pulses. */
  calm: boolean;
}

export function rainbow(into: Color, hue: number, saturation: number, lightness: number): Color {
  return into.setHSL(hue, saturation, lightness, SRGBColorSpace);
}
