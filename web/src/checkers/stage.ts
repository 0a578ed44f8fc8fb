/** The parts that events are acted out on. */

import type { BoardPage } from "../board/board-page.ts";
import { Speaker } from "../shell/speaker.ts";
import type { Timeline } from "../shell/timeline.ts";
import { Toast } from "../shell/toast.ts";
import { Scene } from "./board/scene.ts";
import { Hud } from "./hud/hud.ts";
import { Overlays } from "./hud/overlays.ts";
import type { Send } from "./send.ts";
import { Sky } from "./sky.ts";
import { music } from "./sound/music.ts";

export class Stage {
  readonly scene = new Scene();
  readonly speaker = new Speaker(music);
  readonly timeline: Timeline;
  readonly page: BoardPage;
  readonly hud: Hud;
  readonly overlays: Overlays;
  readonly sky: Sky;
  readonly toast: Toast;
  /** Counts the times that the stage was cleared. A cue from an earlier act is dropped. */
  #act = 0;

  constructor(timeline: Timeline, send: Send, page: BoardPage) {
    this.page = page;
    this.timeline = timeline;
    this.hud = new Hud(send);
    this.overlays = new Overlays(timeline);
    this.sky = new Sky(timeline);
    this.toast = new Toast(timeline);
  }

  cue(at: number, run: (at: number) => void): void {
    const act = this.#act;
    this.timeline.at(at, () => {
      if (act !== this.#act) return;
      run(at);
      this.scene.touch();
    });
  }

  /** Drops everything that is playing or waiting to play. */
  clear(): void {
    this.#act++;
    this.scene.effects.clear();
    this.sky.clear();
    this.toast.hide();
    this.page.speech.hush();
    this.overlays.hideBanner();
    for (const seat of Object.values(this.hud.seats)) seat.forgetExpected();
  }

  draw(): void {
    this.scene.draw(this.timeline.now);
    this.sky.draw(this.timeline.now);
  }
}
