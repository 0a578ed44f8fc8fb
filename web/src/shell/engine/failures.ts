export const NOT_DOWNLOADED = "The game couldn't be downloaded. Check your connection.";
export const STALLED = "The game is taking too long to start. Check your connection.";
export const UNSUPPORTED = "This browser can't run the game, because WebAssembly is turned off.";
export const CRASHED = "The game hit a snag and stopped. It will resume from its last save.";
