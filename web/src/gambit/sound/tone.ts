/** Tone.js, without its main module, which opens an audio context before anyone has touched the page. */

export { Context } from "tone/build/esm/core/context/Context.js";
export { setContext } from "tone/build/esm/core/context/GlobalContext.js";
export { FMSynth } from "tone/build/esm/instrument/FMSynth.js";
export { MembraneSynth } from "tone/build/esm/instrument/MembraneSynth.js";
export { MetalSynth } from "tone/build/esm/instrument/MetalSynth.js";
export { PolySynth } from "tone/build/esm/instrument/PolySynth.js";
export { Synth } from "tone/build/esm/instrument/Synth.js";
