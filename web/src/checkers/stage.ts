/** The parts that events are acted out on. */

import type { BoardPage } from "../board/board-page.ts";
import type { BotAnnounced, Command, GameEvent, PageView } from "../generated/checkers.ts";
import { Speaker } from "../shell/speaker.ts";
import type { Timeline } from "../shell/timeline.ts";
import { speak } from "../shell/toast.ts";
import { Scene } from "./board/scene.ts";
import { Hud, type Place } from "./hud/hud.ts";
import type { Send } from "./send.ts";
import { Sky } from "./sky.ts";
import { music } from "./sound/music.ts";

type Page = BoardPage<Command, GameEvent, PageView>;

const BANNER_MS = 1800;

export class Stage {
  readonly scene = new Scene();
  readonly speaker = new Speaker(music);
  readonly timeline: Timeline;
  readonly page: Page;
  readonly hud: Hud;
  readonly sky: Sky;
  /** Counts the times that the stage was cleared. A cue from an earlier act is dropped. */
  #act = 0;
  #keepBanner = () => {};

  constructor(timeline: Timeline, send: Send, page: Page) {
    this.page = page;
    this.timeline = timeline;
    this.hud = new Hud(send, page.portraits);
    this.sky = new Sky(timeline);
  }

  cue(at: number, run: (at: number) => void): void {
    const act = this.#act;
    this.timeline.at(at, () => {
      if (act !== this.#act) return;
      run(at);
      this.scene.touch();
    });
  }

  announce(news: BotAnnounced, place: Place): void {
    this.hud.showBanner(news, place);
    speak(`${news.title} ${news.text}`);
    this.#keepBanner();
    this.#keepBanner = this.timeline.after(BANNER_MS, () => this.hud.showBanner());
  }

  /** Drops everything that is playing or waiting to play. */
  clear(): void {
    this.#act++;
    this.scene.effects.clear();
    this.sky.clear();
    this.page.toast.hide();
    this.page.speech.hush();
    this.hud.clear();
  }

  draw(): void {
    this.scene.draw(this.timeline.now);
    this.sky.draw(this.timeline.now);
  }
}
