import { html } from "lit-html";
import type { Listing } from "../generated/study.ts";

export function listItem({ players, details }: Listing, choose: () => void) {
  return html`<li><button class="list-item" @click=${choose}><b>${players}</b><span>${details}</span></button></li>`;
}
