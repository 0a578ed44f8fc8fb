export const NOT_DOWNLOADED = "The game couldn't be downloaded. Check your connection.";
export const UNSUPPORTED = "This browser can't run the game, because WebAssembly is turned off.";
export const TOO_OLD =
  "This browser can't run the game. It may be too old: an iPhone needs iOS 16.4.";
export const NO_MEMORY = "There isn't enough free memory to start the game. Close some tabs.";
export const CRASHED = "The game hit a snag and stopped. It will resume from its last save.";

/** By what the start is waiting for. It goes on waiting. */
export const STALLED = {
  network: "The download has stopped. Check your connection.",
  device: "The game has downloaded, but this device is slow to start it. It is still trying.",
};

/** Its message is for the player, and its cause for the console. */
export class StartError extends Error {}
