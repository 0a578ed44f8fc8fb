/** The teacher, beside the puzzle or the lesson on show. */

import type { ExerciseView, Face } from "../generated/study.ts";
import { find, make, onChange, replay, setText } from "../shell/dom.ts";
import type { Ask, DrawTeacher } from "./parts.ts";

const LIVES = [1, 2, 3];

export class ExercisePanel {
  readonly #panel = find("#practice");
  readonly #drawTeacher: DrawTeacher;
  #exercise: ExerciseView | null = null;
  /** Where today's puzzle was opened from, if that was the lobby, which has the other two. */
  lobby: string | null = null;

  constructor(ask: Ask, drawTeacher: DrawTeacher) {
    this.#drawTeacher = drawTeacher;
    const onClick = (selector: string, act: () => unknown) =>
      find(selector).addEventListener("click", act);
    onClick("#practice-hint", () => ask({ type: "AskHint" }));
    onClick("#practice-solution", () => ask({ type: "ShowSolution" }));
    onClick("#practice-next", () => ask(this.#exercise?.offer?.start ?? { type: "GoOn" }));
    onClick("#practice-done", async () => {
      const lobby = this.#wayBack;
      await ask({ type: "EndPractice" });
      if (lobby) location.assign(lobby);
    });
  }

  show(exercise: ExerciseView | null): void {
    const [before, hadFocus] = [this.#exercise, this.#panel.contains(document.activeElement)];
    this.#exercise = exercise;
    this.#panel.hidden = !exercise;
    if (!exercise) {
      if (before) this.lobby = null;
      if (hadFocus) find("#review:not([hidden]), [data-holds=result]").focus();
      return;
    }
    const onward = exercise.offer?.label ?? exercise.go_on;
    this.#panel.dataset.phase = exercise.phase;
    setText(find("#practice-title"), exercise.title);
    setText(find("#practice-tally"), exercise.tally);
    setText(find("#practice-text"), exercise.text);
    setText(find("#practice-next"), onward ?? "");
    find("#practice-next").hidden = !onward;
    setText(find("#practice-done"), this.#wayBack ? "Lobby" : "Done");
    find("#practice-share").hidden = !onward || exercise.course === "school";
    find("#practice-hint").hidden = !!onward || exercise.course === "streak";
    find("#practice-solution").hidden = !!onward;
    for (const id of ["#practice-hint", "#practice-solution"])
      find(id).ariaDisabled = String(!exercise.can_help);
    this.#showFace([exercise.teacher, exercise.face]);
    this.#showLives(exercise.lives);
    const lostFocus = hadFocus && !(document.activeElement as HTMLElement).offsetParent;
    if (onward && !before?.go_on && !before?.offer) find("#practice-next").focus();
    else if (!before || lostFocus) this.#panel.focus();
  }

  get #wayBack(): string | null {
    return this.#exercise?.course === "daily" && this.#exercise.go_on ? this.lobby : null;
  }

  readonly #showFace = onChange(([teacher, face]: [string | null, Face]) => {
    const frame = find("#practice-face");
    frame.replaceChildren(teacher ? this.#drawTeacher(teacher, face) : "");
    replay(frame, "pop-in");
  });

  readonly #showLives = onChange((lives: number | null) => {
    const row = find("#practice-lives");
    row.hidden = lives === null;
    row.ariaLabel = `Lives left: ${lives}`;
    row.replaceChildren(...LIVES.map((life) => make("i", life > (lives ?? 0) ? "is-lost" : "")));
  });
}
