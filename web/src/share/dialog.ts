/** The Share dialog. Parts that are out of use are hidden, as the canvas is filmed on and then kept. */

import { html, nothing } from "lit-html";
import { closeButton } from "../shell/templates.ts";
import { _ } from "../shell/words.ts";

const SIZES = { upright: { width: 720, height: 1280 }, wide: { width: 1280, height: 720 } };

export type Size = typeof SIZES.wide;

export interface Clip {
  file: File;
  canSend: boolean;
  /** A picture has none: it stays on the canvas. */
  videoUrl: string | null;
}

export interface ShareState {
  title?: string;
  news?: string;
  offers?: "link" | "link and clips";
  /** The share of the clip that is done, while it is being filmed. */
  filmed?: number;
  clip?: Clip;
}

export interface ShareActions {
  film(size: Size): unknown;
  cancel(): unknown;
  sendClip(clip: Clip): unknown;
  closed(): unknown;
}

export function shareDialog(state: ShareState, act: ShareActions, link: unknown) {
  const { title = _("Share"), news, offers, filmed, clip } = state;
  const filming = filmed !== undefined;
  return html`<dialog id="share" aria-labelledby="share-title" @close=${act.closed}>
    <div class="sheet pop-in">
      <header><h2 id="share-title">${title}</h2>${closeButton()}</header>
      <canvas role="img" aria-label=${_("The clip")} ?hidden=${!filming && clip?.videoUrl !== null}></canvas>
      ${clip?.videoUrl && html`<video aria-label=${_("The clip")} src=${clip.videoUrl} controls autoplay loop muted .muted=${true} playsinline></video>`}
      ${filming ? html`<progress aria-label=${_("Making the clip")} value=${filmed}></progress>` : nothing}
      <p id="share-news" role="status">${news}</p>
      <button id="send-clip" type="button" class="button is-main" ?hidden=${!clip}
        @click=${() => clip && act.sendClip(clip)}>${clip && sendLabel(clip)}</button>
      <div id="share-clips" ?hidden=${offers !== "link and clips"}>
        <button type="button" class="button ${clip ? "" : "is-main"}" data-shape="upright" @click=${() => act.film(SIZES.upright)}>${_("Upright clip")}</button>
        <button type="button" class="button" data-shape="wide" @click=${() => act.film(SIZES.wide)}>${_("Wide clip")}</button>
      </div>
      <button id="cancel-clip" type="button" class="button" ?hidden=${!filming} @click=${act.cancel}>${_("Cancel")}</button>
      ${link}
    </div>
  </dialog>`;
}

function sendLabel({ videoUrl, canSend }: Clip): string {
  if (videoUrl) return canSend ? _("Send the clip") : _("Save the clip");
  return canSend ? _("Send the picture") : _("Save the picture");
}
