/** Paints the cake, the pieces and the show, and only while something changes. */

import type { CakeView, Figure } from "../../generated/gambit-run.ts";
import { type Brush, beginFrame, brushOf, type Point } from "../../shell/canvas.ts";
import { find } from "../../shell/dom.ts";
import { between, during, easeInOut, easeOut } from "../../shell/motion.ts";
import { settings } from "../../shell/settings.ts";
import { _ } from "../../shell/words.ts";
import { fill, inked, oval, placed } from "../flat/drawing.ts";
import { land } from "../flat/moves.ts";
import type { Pose } from "../flat/pieces.ts";
import { COLOURS } from "../palette.ts";
import { popping } from "./acts.ts";
import { Cake, flavourOf } from "./cake.ts";
import { drawFigure, letter, resting } from "./figures.ts";
import { Layout, placeOf } from "./layout.ts";
import { drawCursor, drawDooms, drawGround, drawPeel, drawSigns } from "./marks.ts";
import type { Acting, Show } from "./show.ts";

const [SERVING_MS, SHAKE_MS, CHEER_MS, DANCE_MS] = [800, 320, 1300, 2600];
/** In squares: a piece stands a little up its square, and one that is carried shows above a thumb. */
const [STANDING, CARRIED] = [0.08, 0.4];

export class Scene {
  readonly layout = new Layout();
  readonly canvas = find("#scene").appendChild(document.createElement("canvas"));
  /** The square that the pointer or the keyboard is on, and where a dragged piece is held. */
  pointed: string | null = null;
  carried: Point | null = null;
  readonly #brush = brushOf(this.canvas);
  #cake = new Cake();
  readonly #show: Show;
  /** All that the last picture depended on. */
  #painted: unknown[] = [];

  constructor(show: Show) {
    this.#show = show;
    this.canvas.addEventListener("contextrestored", () => {
      [this.#painted, this.#cake] = [[], new Cake()];
    });
  }

  draw(now: number, cursor: string | null, look: object): void {
    const [show, { layout }] = [this.#show, this];
    const { cake, cheer } = show;
    if (!cake) return;
    layout.measure(cake.size);
    show.retire(now);
    const until = Math.max(show.servedAt + SERVING_MS, (cheer?.at ?? -DANCE_MS) + DANCE_MS);
    const isMoving = show.isOn || show.acting.length > 0 || show.sparks.count > 0 || now < until;
    const shape = JSON.stringify([layout, devicePixelRatio, innerWidth, innerHeight, look]);
    const picture = [cake, cursor, this.pointed, this.carried, shape, isMoving && {}];
    if (picture.every((part, index) => part === this.#painted[index])) return;
    this.#painted = picture;
    this.#paint(this.#brush, cake, now, cursor);
  }

  #paint(brush: Brush, cake: CakeView, now: number, cursor: string | null): void {
    const show = this.#show;
    this.#aim(brush, cake, now);
    this.#cake.draw(brush, this.layout, show.squares, cake.number);
    const left = (squares: readonly string[]) => squares.filter((it) => show.squares.includes(it));
    drawDooms(brush, { ...cake, eaten_now: left(cake.eaten_now) });
    const held = cake.pieces.find(({ square }) => square === cake.selected);
    if (!show.isOn) drawGround(brush, cake, held?.figure.is_ours ?? true);
    for (const { square, is_ours } of show.peels) drawPeel(brush, placeOf(square), is_ours);
    const poses = this.#poses(cake, now);
    const pixels = Math.ceil(this.layout.unit * (devicePixelRatio + 1));
    for (const { at, figure } of show.isOn ? [] : show.actors.values())
      placed(brush, at, () => {
        if (figure.kind === "king") inked(brush, oval(0, 33, 44, 14), COLOURS.gold);
        else fill(brush, oval(0, 35, 33, 9), "#2a102640");
      });
    for (const [figure, pose] of poses.values()) drawFigure(brush, figure, pose, pixels);
    const pointed = cake.options.find(
      ({ square }) => square === (cake.asked ?? this.pointed ?? cursor),
    );
    if (!show.isOn && now >= show.servedAt + SERVING_MS / 2) drawSigns(brush, cake, pointed);
    if (cursor) drawCursor(brush, cursor);
    for (const acting of show.acting) {
      const { act, beat } = acting;
      brush.save();
      act.draw?.(
        brush,
        timeIn(acting, now),
        beat,
        poses.get(beat.piece?.id ?? -1)?.[1] ?? (beat.to as Pose),
      );
      brush.restore();
    }
    show.sparks.draw(brush, now);
    brush.restore();
    this.#drawCheer(brush, now);
  }

  /** Wipes the canvas, and leaves the brush working in squares. `restore` takes the camera's moves off. */
  #aim(brush: Brush, cake: CakeView, now: number): void {
    const { unit, origin } = this.layout;
    const calm = settings.reducedMotion.on;
    const shake = calm ? 0 : 1 - during(now, this.#show.shakenAt, this.#show.shakenAt + SHAKE_MS);
    beginFrame(brush);
    const fillStyle = flavourOf(cake.number).cloth;
    Object.assign(brush, { fillStyle, lineJoin: "round", lineCap: "round" });
    brush.fillRect(0, 0, innerWidth, innerHeight);
    brush.transform(unit, 0, 0, unit, origin.x, origin.y);
    brush.save();
    const { closeUp } = this.#show;
    if (closeUp) {
      const { place, at, ms } = closeUp;
      const near = easeInOut(during(now, at, at + 350) - during(now, at + ms, at + ms + 500));
      const { x, y } = between(this.layout.middle, place, 0.75 * near);
      brush.translate(this.layout.middle.x, this.layout.middle.y);
      brush.scale(1 + (near * cake.size) / 9, 1 + (near * cake.size) / 9);
      brush.translate(-x, -y);
    }
    if (shake > 0)
      brush.translate(0.08 * shake * Math.sin(now / 15), 0.05 * shake * Math.cos(now / 21));
  }

  /** By id, back to front, with those that are acting last. */
  #poses(cake: CakeView, now: number): Map<number, [Figure, Pose]> {
    const show = this.#show;
    const poses = new Map<number, [Figure, Pose]>();
    for (const { figure, at } of [...show.actors.values()].sort((a, b) => a.at.y - b.at.y))
      poses.set(figure.id, [figure, this.#atRest(cake, figure, at, now)]);
    for (const acting of show.acting) {
      const [{ act, beat }, t] = [acting, timeIn(acting, now)];
      if (!beat.piece || t < 0) continue;
      const { id } = beat.piece;
      const entry = poses.get(id) ?? [beat.piece, resting(beat.piece, beat.stood)];
      act.pose?.(entry[1], t, beat);
      const gags = entry[0].gags.filter((gag) => gag !== beat.gag); // Its act has that one.
      poses.delete(id);
      poses.set(id, [
        beat.deed === "move" || beat.deed === "strike" ? { ...entry[0], gags } : entry[0],
        entry[1],
      ]);
    }
    return poses;
  }

  #atRest(cake: CakeView, figure: Figure, at: Point, now: number): Pose {
    const { isOn, servedAt, cheer } = this.#show;
    const pose = resting(figure, { x: at.x, y: at.y - STANDING });
    const piece = cake.pieces.find((each) => each.figure.id === figure.id);
    if (piece?.is_threatened || piece?.is_scared) pose.feeling = "worried";
    if (settings.reducedMotion.on)
      return this.#inHand(pose, !isOn && piece?.square === cake.selected);
    const arrival = during(now - servedAt - 40 * at.x - 15 * (cake.size + at.y), 0, SERVING_MS / 2);
    pose.size *= easeOut(Math.min(3 * arrival + 0.2, 1));
    pose.y -= 0.6 * (1 - Math.min(2 * arrival, 1)) ** 2;
    land(pose, during(arrival, 0.5, 1));
    const party =
      cheer && cake.we_won === figure.is_ours ? during(now, cheer.at, cheer.at + DANCE_MS) : 1;
    pose.y -= 0.3 * popping(party) * Math.abs(Math.sin(now / 130 + figure.id));
    return this.#inHand(pose, !isOn && piece?.square === cake.selected);
  }

  #inHand(pose: Pose, isSelected: boolean): Pose {
    if (!isSelected) return pose;
    const { x, y } = this.carried ? this.layout.placeUnder(this.carried) : pose;
    return { ...pose, x, y: y - (this.carried ? CARRIED : 0.05), size: 1.12 };
  }

  #drawCheer(brush: Brush, now: number): void {
    const { cheer } = this.#show;
    const t = cheer ? during(now, cheer.at, cheer.at + CHEER_MS) : 1;
    if (!cheer || t >= 1) return;
    const { middle, size } = this.layout;
    // Words stay clear of what they are about. Points alone rise from it.
    const y = middle.y + (cheer.place.y < middle.y + 0.5 ? 0.26 : -0.3) * size;
    const from = cheer.text ? { x: middle.x, y } : { x: cheer.place.x, y: cheer.place.y - 0.6 };
    const at = { x: from.x, y: from.y - 0.3 * t, roll: -0.06 };
    placed(brush, { ...at, size: (popping(t) * size) / 5 }, () => {
      letter(brush, cheer.text, 70, COLOURS.gold, 480);
      brush.translate(0, cheer.text ? 62 : 0);
      if (cheer.points) letter(brush, _("+{n:,}", { n: cheer.points }), 44, "#fff");
    });
  }
}

const timeIn = ({ start, beat }: Acting, now: number) => (now - start) / beat.ms;
