/** The words that a piece may wear, on either board. They are painted from 0 to 100. */

import type { Brush } from "../shell/canvas.ts";
import { _ } from "../shell/words.ts";
import { COLOURS } from "./palette.ts";

export const TAGS = {
  promoted: (brush: Brush) => tag(brush, _("promoted"), COLOURS.move, COLOURS.ink),
  danger: (brush: Brush) => tag(brush, _("eek!"), "#e0173a", "#fff"),
};

function tag(brush: Brush, text: string, paper: string, ink: string): void {
  Object.assign(brush, { font: "600 19px Fredoka", textAlign: "center" });
  const width = Math.min(brush.measureText(text).width + 20, 96);
  brush.beginPath();
  brush.roundRect(50 - width / 2, 36, width, 28, 14);
  Object.assign(brush, { fillStyle: paper, strokeStyle: ink, lineWidth: 3 });
  brush.fill();
  brush.stroke();
  brush.fillStyle = ink;
  brush.fillText(text, 50, 56, 88);
}
