/** What both board games' pages have round the board: rivals, the result, study, practice and matches. */

import type { PlayCommand, PlayView, Terms } from "../generated/board.ts";
import type { OnlineCommand, OnlineView } from "../generated/online.ts";
import type { PracticeCommand, PracticeView } from "../generated/practice.ts";
import type { ShareCommand } from "../generated/share.ts";
import type { OfferedCommand, Update } from "../generated/shell.ts";
import type { Panel, StudyCommand, StudyView } from "../generated/study.ts";
import { Online } from "../online/online.ts";
import { Share } from "../share/share.ts";
import { find, setText } from "../shell/dom.ts";
import type { Timeline } from "../shell/timeline.ts";
import { Clocks } from "./clocks.ts";
import duel from "./duel.html?raw";
import { PlaySheet } from "./play-sheet.ts";
import type { Portraits } from "./portrait.ts";
import { ResultCard } from "./result-card.ts";
import { Speech } from "./speech.ts";
import { Study } from "./study.ts";

const FILE_ADVICE = "Your friend can open the file under Play, then Study.";

export interface BoardView {
  panel: Panel | null;
  study: StudyView;
  online: OnlineView;
  play: PlayView;
  terms: Terms;
  practice: PracticeView;
}

interface BoardHost {
  readonly timeline: Timeline;
  send(
    command: OnlineCommand | ShareCommand | StudyCommand,
  ): Promise<Update<{ type: string }, unknown>>;
}

interface GameParts {
  portraits: Portraits;
  /** Sounds the warning that time is low. */
  alarm(): void;
  /** Sends what a person asked for, and shows any refusal. */
  press(
    command: StudyCommand | OnlineCommand | PlayCommand | PracticeCommand | OfferedCommand,
  ): unknown;
}

/** Make it before the host wires the dialogs. */
export class BoardPage {
  /** The game shows these two itself, in step with its animations. */
  readonly result: ResultCard;
  readonly speech: Speech;
  readonly #sheet: PlaySheet;
  readonly #clocks: Clocks;
  readonly #study: Study;
  readonly #online: Online;
  readonly #share: Share;
  readonly #reviewButtons: NodeListOf<HTMLElement>;
  readonly #rematchButtons: NodeListOf<HTMLElement>;

  constructor(host: BoardHost, { portraits, alarm, press }: GameParts) {
    this.result = new ResultCard(press, portraits);
    this.speech = new Speech(host.timeline);
    this.#sheet = new PlaySheet(press, portraits);
    this.#study = new Study((command) => press(command as StudyCommand), portraits);
    this.#online = new Online(press, (command) => host.send(command));
    this.#sheet.wireOpeners();
    this.#share = new Share((command) => host.send(command), {
      save: () => host.send({ type: "Export" }),
      advice: FILE_ADVICE,
    });
    this.#clocks = new Clocks(host.timeline, alarm);
    for (const holder of document.querySelectorAll("[data-holds-duel]"))
      holder.insertAdjacentHTML("afterbegin", duel);
    this.#reviewButtons = wire("[data-reviews]", () => press({ type: "ReviewGame" }));
    this.#rematchButtons = wire("[data-rematch]", () => press({ type: "SendAct", act: "rematch" }));
  }

  /** Once the game has started. */
  settleIn(): void {
    this.#share.followLinks();
  }

  present(
    events: readonly { type: string }[],
    { panel, study, online, play, practice, terms }: BoardView,
  ): void {
    const { classList } = find("#game");
    classList.toggle("is-reviewing", panel?.type === "ReviewView");
    classList.toggle("is-practising", panel?.type === "ExerciseView");
    classList.toggle("is-trying-out", panel?.type === "TryOutView");
    classList.toggle("is-online", online.match !== null && (!panel || panel.type === "ReviewView"));
    for (const button of this.#reviewButtons)
      button.hidden = study.to_review?.command.type !== "ReviewGame";
    for (const button of this.#rematchButtons) {
      button.hidden = !online.rematch;
      button.ariaDisabled = String(!online.rematch?.enabled);
      setText(button, online.rematch?.label ?? "");
    }
    this.#sheet.show(play, terms, online);
    this.#clocks.show(play, online.match ? (online.match.player ?? -1) : null);
    this.#study.show({ panel, study, practice, online });
    this.#online.present(events, online, terms);
  }
}

function wire(selector: string, act: () => unknown): NodeListOf<HTMLElement> {
  const buttons = document.querySelectorAll<HTMLElement>(selector);
  for (const button of buttons)
    button.addEventListener("click", () => button.ariaDisabled !== "true" && act());
  return buttons;
}
