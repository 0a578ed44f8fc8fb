/** In a copy of the page that is being filmed, sounds are noted down instead of being played. */

export const filming = new URLSearchParams(location.search).has("film");

export const SAMPLE_RATE = 48_000;

/** Seconds into the clip. The projector moves it on. */
export const tape = { now: 0 };
