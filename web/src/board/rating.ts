/** The player's rating: with its graph in the Play sheet, and as a line on the result card. */

import { html, nothing } from "lit-html";
import type { RatingNews, RatingView } from "../generated/board.ts";

/** Points. Any less, and a small wobble would look like a cliff. */
const LEAST_RANGE = 120;

export function ratingStrip(rating: RatingView | null): unknown {
  if (!rating) return nothing;
  return html`<div id="rating">
    <p><small>${rating.label}</small> <b>${rating.points}</b></p>
    <small id="rating-from" aria-hidden="true" .style=${`top: ${heights(rating.graph)[0]}%`}>${rating.graph[0]}</small>
    ${graph(rating)}
  </div>`;
}

export function ratingLine(news: RatingNews | null): unknown {
  if (!news) return nothing;
  const { text, change } = news;
  const moved = html`<b class=${change > 0 ? "is-up" : ""}>${change > 0 ? "+" : "−"}${Math.abs(change)}</b>`;
  return html`<p id="result-rating" class="note">${text} ${change ? moved : nothing}</p>`;
}

/** In hundredths of the graph, from its top. */
function heights(points: readonly number[]): number[] {
  const [low, high] = [Math.min(...points), Math.max(...points)];
  const range = Math.max(high - low, LEAST_RANGE);
  return points.map((each) => 48 - (60 * (each - (low + high) / 2)) / range);
}

function graph({ graph: points, spoken }: RatingView) {
  const places = heights(points).map((y, at) => `${(100 * at) / (points.length - 1)} ${y}`);
  const line = `M${places.join("L")}`;
  return html`<svg viewBox="0 0 100 100" preserveAspectRatio="none" role="img" aria-label=${spoken}>
    <linearGradient id="rating-glow" x2="0" y2="1"><stop/><stop offset="1" stop-opacity="0"/></linearGradient>
    <path d="${line}V100H0Z" fill="url(#rating-glow)" opacity=".45"/>
    <path class="is-line" d="${line}"/>
    <path class="is-halo" d="M${places.at(-1)}v.01"/>
    <path class="is-now" d="M${places.at(-1)}v.01"/>
  </svg>`;
}
