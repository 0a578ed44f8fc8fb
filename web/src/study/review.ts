/** The panels beside a review and a try-out. */

import { html } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import type { Button } from "../generated/shell.ts";
import type { LineView, Mistake, ReviewView, StudyCommand } from "../generated/study.ts";
import { button, icon, type Press, unbroken } from "../shell/templates.ts";
import { _ } from "../shell/words.ts";

type Ask = Press<StudyCommand>;

export function reviewPanel(view: ReviewView, rematch: Button | null, press: Ask) {
  const { index, line, accuracy } = view;
  const [place, places] = line ? [line.step, line.moves.length + 1] : [index, view.labels.length];
  const step = (by: number, label: string, path: string) =>
    html`<button type="button" class="button" aria-label=${label} data-repeats
      aria-disabled=${place + by < 0 || place + by >= places}
      @click=${() => press({ type: "GoTo", index: by, relative: true })}>${glyph(path)}</button>`;
  const mistake = ({ index: at, label, first_player }: Mistake) =>
    html`<li><button class="list-item is-${first_player ? "first" : "second"}"
      aria-current=${at === index} @click=${() => press(goTo(at))}>${label}</button></li>`;
  return html`<section id="review" class="study panel ${line ? "is-on-a-line" : ""}" aria-label=${_("Review")}
    aria-describedby="review-sentence" tabindex="-1">
    <header>
      <div><h2>${view.title}</h2><p id="review-result">${view.result}</p></div>
      <button id="share-review" type="button" class="button is-square" aria-label=${_("Share")} title=${_("Share")}
        data-shares>${icon("share")}</button>
      <button id="export-review" type="button" class="button is-square" aria-label=${_("Export")} title=${_("Export")}
        @click=${() => press({ type: "Export" })}>${icon("install")}</button>
    </header>
    <p id="review-marks"><b id="review-badge" data-kind=${view.verdict ?? ""}>${view.badge}</b>
      <span id="review-accuracy">${accuracy && html`<span>${_("Accuracy")}</span> ${accuracy}`}</span></p>
    <p id="review-sentence" role="status">${unbroken(view.sentence)}</p>
    <p class="spoken-only" aria-live="polite">${line?.moves[line.step - 1]?.label}</p>
    ${line ? lineMoves(line, press) : timeline(view, press)}
    <div id="review-steps" class="row">
      ${step(-1, _("Previous move"), "m15 5-7 7 7 7")}${step(1, _("Next move"), "m9 5 7 7-7 7")}
      ${line ? lineChoice(line, press) : tools(view, press)}
    </div>
    <div id="review-notes">
      <p id="review-problem" class="problem">${view.problem}</p>
      <ul id="mistakes" aria-label=${_("Mistakes")}>${repeat(view.mistakes, (each) => each.index, mistake)}</ul>
    </div>
    <div class="row ${rematch ? "is-crowded" : ""}" .style=${`--done: ${view.percent}%`}>
      ${line ? button(line.leave, press) : waysOn(view, rematch, press)}
    </div>
  </section>`;
}

export function tryOutPanel(rematch: Button | null, press: Ask) {
  return html`<section id="try-out" class="study" aria-label=${_("Try-out")}>
    <p>${_("Trying it out. Your own game is waiting.")}</p>
    <div class="row ${rematch ? "is-crowded" : ""}">
      <button type="button" class="button" @click=${() => press({ type: "ResumeReview" })}>${_("Back to review")}</button>
      ${button(rematch, press)}${done(press)}
    </div>
  </section>`;
}

function tools({ why, next_mistake }: ReviewView, press: Ask) {
  return html`<button type="button" class="button" aria-label=${_("Show why")}
      aria-disabled=${!why.enabled} @click=${() => press(why.command)}>${why.label}</button>
    ${button(next_mistake, press)}`;
}

function waysOn(view: ReviewView, rematch: Button | null, press: Ask) {
  return html`${button(view.analyse, press, "button is-gauge")}${button(view.try_again, press)}
    ${button(view.play_on, press)}${button(rematch, press)}${done(press)}`;
}

function lineMoves({ moves, step, is_better, better, played }: LineView, press: Ask) {
  const move = ({ label, command }: Button, at: number) =>
    html`<li><button type="button" class="list-item" aria-current=${at + 1 === step}
      @click=${() => press(command)}>${label}</button></li>`;
  return html`<ol id="line" aria-label=${(is_better ? better : played).label}>${moves.map(move)}</ol>`;
}

function lineChoice({ is_better, better, played }: LineView, press: Ask) {
  const choice = ({ label, command }: Button, chosen: boolean) =>
    html`<button type="button" class="button" aria-pressed=${chosen}
      @click=${() => press(command)}>${label}</button>`;
  return html`<div id="line-choice" class="row is-together">
    ${choice(played, !is_better)}${choice(better, is_better)}
  </div>`;
}

/** A slider lies over the graph. */
function timeline(view: ReviewView, press: Ask) {
  const { index, labels } = view;
  return html`<div id="graph">
    ${graph(view)}
    <input type="range" min="0" max=${labels.length - 1} .value=${index} aria-valuetext=${labels[index]}
      aria-label=${_("Position, on a graph of who was ahead")}
      @input=${({ target }: { target: HTMLInputElement }) => press(goTo(target.valueAsNumber))}>
  </div>`;
}

/** Who was ahead, move by move. */
function graph({ labels, chances, mistakes, highlights, index }: ReviewView) {
  const x = (at: number) => (100 * at) / Math.max(labels.length - 1, 1);
  const y = (at: number) => 94 - 0.88 * (chances[at] ?? 50);
  // The first glance works backward, so the curve grows from the right.
  const known = [...chances.keys()].filter((at) => chances[at] !== null);
  const curve = known.map((at) => `L${x(at)} ${y(at)}`).join("");
  const [start, end] = [x(known[0] ?? 0), x(known.at(-1) ?? 0)];
  const dots = (places: readonly number[]) => places.map((at) => `M${x(at)} ${y(at)}v.01`).join("");
  // A mistake's dot is where its cost shows, just after it.
  const costs = mistakes.map((each) => each.index + 1);
  return html`<svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
    <path class="is-second" d="M${start} 0${curve}L${end} 0"/>
    <path class="is-first" d="M${start} 100${curve}L${end} 100"/>
    <path class="is-level" d="M0 50H100"/>
    <path class="is-here" d="M${x(index)} 0V100"/>
    <path class="is-halo" d="${dots([...costs, ...highlights])}"/>
    <path class="is-mistakes" d="${dots(costs)}"/>
    <path class="is-highlights" d="${dots(highlights)}"/>
  </svg>`;
}

function goTo(index: number): StudyCommand {
  return { type: "GoTo", index, relative: false };
}

function done(press: Ask) {
  return html`<button type="button" class="button" @click=${() => press({ type: "EndReview" })}>${_("Done")}</button>`;
}

function glyph(path: string) {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${path}></path></svg>`;
}
