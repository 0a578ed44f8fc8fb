/** Colour for shapes that are made in code. */

import {
  BufferAttribute,
  type BufferGeometry,
  CanvasTexture,
  Color,
  type ColorRepresentation,
  SRGBColorSpace,
} from "three";
import { mergeGeometries, mergeVertices } from "three/addons/utils/BufferGeometryUtils.js";
import { type Brush, prerender } from "../shell/canvas.ts";

export type Part = readonly [shape: BufferGeometry, colour: ColorRepresentation];

/** One geometry, with each part's colour in its vertices. */
export function assemble(parts: readonly Part[]): BufferGeometry {
  return mergeGeometries(
    parts.map(([shape, colour]) => {
      const { r, g, b } = new Color(colour);
      const part = mergeVertices(shape.clone().deleteAttribute("uv"));
      const colours = new BufferAttribute(part.getAttribute("position").array.slice(), 3);
      for (let index = 0; index < colours.count; index++) colours.setXYZ(index, r, g, b);
      return part.setAttribute("color", colours);
    }),
  );
}

/** The shape, swollen and inside out. Only its rim shows round the original, as an ink line. */
export function outline(shape: BufferGeometry, width: number): BufferGeometry {
  const hull = mergeVertices(shape.clone().deleteAttribute("uv").deleteAttribute("normal"));
  hull.computeVertexNormals();
  const [position, normal] = [hull.getAttribute("position"), hull.getAttribute("normal")];
  position.array.forEach((value, at) => {
    position.array[at] = value + width * (normal.array[at] ?? 0);
  });
  hull.index?.array.reverse();
  return hull;
}

/** A square texture. `paint` works from 0 to `units`. */
export function texture(pixels: number, units: number, paint: (brush: Brush) => void) {
  const painted = new CanvasTexture(prerender(pixels, units, paint));
  painted.colorSpace = SRGBColorSpace;
  return painted;
}
