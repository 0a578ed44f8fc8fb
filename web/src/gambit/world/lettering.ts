/** The files and ranks, piped on the stand's rim. They turn to suit whoever is nearest. */

import { Mesh, MeshBasicMaterial, PlaneGeometry } from "three";
import { mergeGeometries } from "three/addons/utils/BufferGeometryUtils.js";
import type { Side } from "../../generated/gambit.ts";
import { texture } from "../../stage/painting.ts";
import { COLOURS } from "../palette.ts";
import { STAND_Y } from "./dessert.ts";

const GLYPHS = [..."abcdefgh12345678"];
const SIZE = 0.42;
const RIM = 4.2;

export class Lettering extends Mesh {
  readonly #layouts = { white: layout(1), black: layout(-1) };

  constructor() {
    const map = texture(256, 4, (brush) => {
      brush.scale(0.01, 0.01);
      Object.assign(brush, { font: "600 84px Fredoka", textAlign: "center" });
      brush.fillStyle = COLOURS.lightSquare;
      for (const [at, glyph] of GLYPHS.entries()) {
        brush.fillText(glyph, 100 * (at % 4) + 50, 100 * Math.floor(at / 4) + 76);
      }
    });
    super(undefined, new MeshBasicMaterial({ map, transparent: true, depthWrite: false }));
  }

  face(near: Side): void {
    this.geometry = this.#layouts[near];
  }
}

function layout(toward: 1 | -1) {
  const letters = GLYPHS.flatMap((_, at) =>
    [RIM, -RIM].map((edge) => {
      const letter = new PlaneGeometry(SIZE, SIZE).rotateX(-Math.PI / 2);
      const uv = letter.getAttribute("uv");
      for (let corner = 0; corner < uv.count; corner++) {
        const [u, v] = [uv.getX(corner) + (at % 4), uv.getY(corner) + 3 - Math.floor(at / 4)];
        uv.setXY(corner, u / 4, v / 4);
      }
      const [x, z] = at < 8 ? [at - 3.5, edge] : [edge, 11.5 - at];
      return letter.scale(toward, 1, toward).translate(x, STAND_Y + 0.01, z);
    }),
  );
  return mergeGeometries(letters);
}
