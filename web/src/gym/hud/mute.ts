/** One switch over the arcade's two, for music and for effects. */

import { html } from "lit-html";
import { toggleMute } from "../../shell/audio.ts";
import { settings } from "../../shell/settings.ts";
import { icon } from "../../shell/templates.ts";
import { _ } from "../../shell/words.ts";

const BOTH = [settings.music, settings.sounds];

const isMuted = () => BOTH.every((setting) => !setting.on);

export function watchMute(show: (muted: boolean) => void): void {
  for (const setting of BOTH) setting.watch(() => show(isMuted()));
}

export const muteButton = (muted: boolean) =>
  html`<button id="mute" type="button" class="button is-square" aria-label=${_("Mute")} aria-pressed=${muted}
    @click=${toggleMute}>${icon(muted ? "muted" : "sound")}</button>`;
