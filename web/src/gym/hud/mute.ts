/** One switch over the arcade's two, for music and for effects. */

import { find } from "../../shell/dom.ts";
import { settings } from "../../shell/settings.ts";

const BOTH = [settings.music, settings.sounds];

const isMuted = () => BOTH.every((setting) => !setting.on);

export function toggleMute(): void {
  const word = isMuted() ? "on" : "off";
  for (const setting of BOTH) setting.choose(word);
}

export function wireMuteButton(): void {
  const button = find("#mute");
  button.addEventListener("click", toggleMute);
  for (const setting of BOTH)
    setting.watch(() => button.setAttribute("aria-pressed", String(isMuted())));
}
