/** What flares on the board when a piece lands, is captured or is crowned. */

import { disc, glow, type Point, ring, star } from "../../shell/canvas.ts";
import type { Effect } from "../../shell/layer.ts";
import { arch, easeOut, mix, scatter } from "../../shell/motion.ts";
import { paintCrown } from "./paint-piece.ts";

const random = scatter(7);

export function ripple(at: Point): Effect {
  return (brush, t) => {
    brush.globalAlpha = 0.55 * (1 - t);
    ring(brush, at, mix(0.42, 0.62, easeOut(t)), 0.04, "#fff3d6");
  };
}

export function impact(at: Point, hex: string): Effect {
  const sparks = Array.from({ length: 14 }, (_, index) => ({
    angle: (index * Math.PI) / 7 + random(-0.2, 0.2),
    reach: random(0.7, 1.35),
    size: random(0.06, 0.13),
  }));
  return (brush, t) => {
    const spread = easeOut(t);
    brush.globalAlpha = 1 - t * t;
    glow(brush, at, mix(0.8, 1.25, spread) * (1 - t * t), hex);
    for (const [layer, colour] of [hex, "#ffe14d", "#ffffff"].entries()) {
      star(brush, at, (0.9 - 0.2 * layer) * arch(Math.min(0.2 + 1.5 * t, 1)), 9, 0.6);
      brush.fillStyle = colour;
      brush.fill();
    }
    brush.globalAlpha = 1 - t;
    ring(brush, at, mix(0.3, 1.05, spread), mix(0.14, 0.01, spread), "#fff8e0");
    brush.globalAlpha = 1;
    for (const [index, { angle, reach, size }] of sparks.entries()) {
      const x = at.x + Math.cos(angle) * reach * spread;
      const y = at.y + Math.sin(angle) * reach * spread;
      if (index % 2) {
        disc(brush, x, y, 0.5 * size * (1 - t), hex);
      } else {
        star(brush, { x, y }, 1.5 * size * (1 - t), 4, 0.35);
        brush.fillStyle = "#fffbe8";
        brush.fill();
      }
    }
  };
}

export function sights(at: Point): Effect {
  return (brush, t) => {
    const radius = mix(1.3, 0.52, easeOut(Math.min(2 * t, 1)));
    brush.globalAlpha = Math.min(6 * t, 1);
    brush.lineCap = "round";
    brush.setLineDash([radius * 1.1, radius * (Math.PI / 2 - 1.1)]);
    brush.lineDashOffset = -radius * 3 * t;
    ring(brush, at, radius, 0.14, "#2a0d06aa");
    ring(brush, at, radius, 0.085, "#ff7ad9");
  };
}

/** The crown falls onto the piece from above the board. */
export function fallingCrown(at: Point): Effect {
  return (brush, t) => {
    brush.globalAlpha = Math.min(4 * t, 1);
    brush.translate(at.x, at.y - 0.1);
    brush.rotate(-0.5 * (1 - t));
    paintCrown(brush, mix(0.02, 0.0064, t * t));
  };
}

export function sunburst(at: Point): Effect {
  return (brush, t) => {
    brush.globalAlpha = arch(Math.sqrt(t)) * 0.9;
    brush.translate(at.x, at.y);
    brush.rotate(t * 0.7);
    brush.strokeStyle = "#ffe45e";
    brush.lineCap = "round";
    brush.lineWidth = 0.07;
    brush.beginPath();
    for (let ray = 0; ray < 12; ray++) {
      brush.rotate(Math.PI / 6);
      brush.moveTo(mix(0.45, 0.95, easeOut(t)), 0);
      brush.lineTo(mix(0.6, ray % 2 ? 1 : 1.25, easeOut(t)), 0);
    }
    brush.stroke();
  };
}
