/** How to move and how to flex, for each kind of device. The style sheet shows the one that fits. */

import { html, nothing } from "lit-html";
import type { View } from "../../generated/gym.ts";
import { _ } from "../../shell/words.ts";
import { picture } from "./pictures.ts";

/** Keys and buttons are between backticks. */
const WORDS = {
  move: { keys: _("`←` `→` to move"), touch: _("Drag to move"), pad: _("Left stick to move") },
  flex: {
    keys: _("`Space` as you catch"),
    touch: _("Tap as you catch"),
    pad: _("`A` as you catch"),
  },
};

export const tip = (shown: View["tip"]) =>
  html`<div id="tip" role="status" data-tip=${shown ?? nothing}
    >${shown && Object.entries(WORDS[shown]).map(([device, words]) => line(device, words, shown))}</div>`;

const line = (device: string, words: string, shown: View["tip"]) => html`<p class="with-${device}">
  ${device === "touch" && shown === "move" ? picture("finger") : nothing}
  <span>${words.split("`").map((part, at) => (at % 2 ? html`<kbd>${part}</kbd>` : part))}</span>
</p>`;
