/** A 2D canvas that follows its CSS size, and is drawn on in CSS pixels. */

export type Brush = CanvasRenderingContext2D;

export interface Point {
  x: number;
  y: number;
}

const MAX_PIXEL_RATIO = 3;

export function brushOf(canvas: HTMLCanvasElement): Brush {
  const brush = canvas.getContext("2d");
  if (!brush) throw new Error("This browser can't draw on a canvas");
  return brush;
}

/** Sizes and clears the canvas. Gives device pixels per CSS pixel. */
export function beginFrame(brush: Brush, maxRatio = MAX_PIXEL_RATIO): number {
  const { canvas } = brush;
  const ratio = Math.min(devicePixelRatio, maxRatio);
  const width = Math.round(canvas.clientWidth * ratio);
  const height = Math.round(canvas.clientHeight * ratio);
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  brush.resetTransform();
  brush.clearRect(0, 0, width, height);
  brush.scale(ratio, ratio);
  return ratio;
}

/** Paints a square picture once, to be stamped many times. `paint` works from 0 to `units`. */
export function prerender(pixels: number, units: number, paint: (brush: Brush) => void) {
  const canvas = document.createElement("canvas");
  canvas.width = canvas.height = Math.max(Math.round(pixels), 1);
  const brush = brushOf(canvas);
  brush.scale(canvas.width / units, canvas.width / units);
  paint(brush);
  return canvas;
}

export type Paint = string | CanvasGradient;

export function disc(brush: Brush, x: number, y: number, radius: number, paint: Paint): void {
  brush.beginPath();
  brush.arc(x, y, Math.max(radius, 0), 0, 2 * Math.PI);
  brush.fillStyle = paint;
  brush.fill();
}

export function ring(brush: Brush, at: Point, radius: number, width: number, paint: Paint): void {
  brush.beginPath();
  brush.arc(at.x, at.y, Math.max(radius, 0), 0, 2 * Math.PI);
  brush.lineWidth = width;
  brush.strokeStyle = paint;
  brush.stroke();
}

/** Spreads colours evenly along a gradient. */
export function blend(gradient: CanvasGradient, ...colours: string[]): CanvasGradient {
  for (const [index, colour] of colours.entries()) {
    gradient.addColorStop(index / (colours.length - 1), colour);
  }
  return gradient;
}

/** Fades from a six-digit hex colour at the centre to nothing at the edge. */
export function glow(brush: Brush, { x, y }: Point, radius: number, hex: string): void {
  const gradient = brush.createRadialGradient(x, y, 0, x, y, radius);
  disc(brush, x, y, radius, blend(gradient, hex, `${hex}88`, `${hex}00`));
}

export function star(brush: Brush, at: Point, radius: number, points: number, inner: number): void {
  brush.beginPath();
  for (let corner = 0; corner < 2 * points; corner++) {
    const reach = corner % 2 ? radius * inner : radius;
    const angle = (corner * Math.PI) / points;
    brush.lineTo(at.x + reach * Math.sin(angle), at.y - reach * Math.cos(angle));
  }
  brush.closePath();
}
