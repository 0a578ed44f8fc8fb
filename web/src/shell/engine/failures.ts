import { _ } from "../words.ts";
import type { Failure, Progress } from "./protocol.ts";

export const NOT_DOWNLOADED = _("The game couldn't be downloaded. Check your connection.");
export const PART_NOT_DOWNLOADED = _(
  "That part of the game couldn't be downloaded. Check your connection.",
);

export const FAILURES: Record<Failure | "unsupported", string> = {
  not_downloaded: NOT_DOWNLOADED,
  unsupported: _("This browser can't run the game, because WebAssembly is turned off."),
  too_old: _("This browser can't run the game. It may be too old: an iPhone needs iOS 16.4."),
  no_memory: _("There isn't enough free memory to start the game. Close some tabs."),
  crashed: _("The game hit a snag and stopped. It will resume from its last save."),
};

export const DOING: Record<Progress["stage"], string> = {
  downloading: _("Downloading…"),
  starting: _("Warming up…"),
  importing: _("Setting up the game…"),
};

/** By what the start is waiting for. It goes on waiting. */
export const STALLED = {
  network: _("The download has stopped. Check your connection."),
  device: _("The game has downloaded, but this device is slow to start it. It is still trying."),
};
