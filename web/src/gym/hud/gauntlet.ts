/** What is written over a Gauntlet: its cues and perks, and the labels that follow the scene. */

import { html } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import type { BarTag, BossMeter, PerkCard, View } from "../../generated/gym.ts";
import { clamp } from "../../shell/motion.ts";
import { _ } from "../../shell/words.ts";
import type { Stage } from "../stage.ts";

const TAG_MARGIN_PX = 90;
const [RACK, PERKS] = [_("RACK"), _("Perks")];

export function stageNotes({ hud, gauntlet }: View) {
  if (!(hud?.gauntlet && gauntlet)) return null;
  const { banner, cue, offer } = hud.gauntlet;
  const left = `--left: ${gauntlet.choice_percent}%`;
  return html`<div id="stage-notes" data-boss=${gauntlet.boss?.phase}>
    ${banner && keyed(banner.title, html`<p id="banner" class="pop-in"><b>${banner.title}</b><span>${banner.line}</span></p>`)}
    ${cue && html`<p id="cue">${cue}</p>`}
    ${offer.length ? html`<ul id="offer" aria-label=${PERKS} .style=${left}>${offer.map(perk)}</ul>` : null}
  </div>`;
}

export function sceneLabels({ view, cast, lens }: Stage) {
  if (!(view?.gauntlet && view.hud?.gauntlet && cast)) return null;
  const [{ rack_x, rack_way }, { bar, boss }] = [view.gauntlet, view.hud.gauntlet];
  const { floorPx, unitPx, squeeze, meter } = lens.layout;
  const rackPx = unitPx * squeeze * (rack_x / view.unit + 1);
  const furthest = lens.screen.width / 2 - TAG_MARGIN_PX;
  const across = clamp(cast.hero.position.x * unitPx, -furthest, furthest);
  const beside = Math.trunc(view.body.x / (0.9 * rack_x));
  const rack = (way: number, at: number) =>
    html`<p class="rack-label" .style=${`--way: ${way}`} ?hidden=${way === beside}
      data-beckons=${way === rack_way}>${bar?.pays[at] ?? RACK}</p>`;
  return html`<div id="floor-labels" aria-hidden="true" data-boss=${view.gauntlet.boss?.phase}
    .style=${`--floor: ${floorPx}px; --unit: ${unitPx}px; --rack: ${rackPx}px; --meter: ${meter.y + meter.tall - floorPx}px`}>
    ${[-1, 1].map(rack)}${bar && barTag(bar, across)}
  </div>
  ${boss && bossMeter(boss, `top: ${meter.y}px; font-size: ${0.85 * meter.tall}px`)}`;
}

const barTag = ({ multiplier, warning }: BarTag, across: number) =>
  html`<p id="bar-tag" .style=${`--across: ${across}px`}>
    ${keyed(multiplier, html`<b class="pop-in">×${multiplier}</b>`)}${warning && html`<span>${warning}</span>`}</p>`;

/** The bar itself is drawn in the scene. */
const bossMeter = ({ name, percent, spoken }: BossMeter, place: string) =>
  html`<div id="boss-meter" role="meter" aria-label=${name} aria-valuenow=${percent}
    aria-valuetext=${spoken} .style=${place}>${name}</div>`;

const perk = ({ icon, name, text, chosen }: PerkCard) =>
  html`<li class=${chosen ? "is-chosen" : ""}><i>${icon}</i><b>${name}</b>${text}</li>`;
