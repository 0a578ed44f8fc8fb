import { CylinderGeometry, Mesh, MeshPhongMaterial, SphereGeometry } from "three";
import { assemble, outline, type Part } from "../../stage/painting.ts";
import { COLOURS } from "../palette.ts";

/** A squeaky toy one, in a cartoon glove at the origin. It is one unit long, and hits toward +z. */
export function mallet(): Mesh {
  const across = (radius: number, length: number, z: number) =>
    new CylinderGeometry(radius, radius, length, 20).rotateX(Math.PI / 2).translate(0, 1, z);
  const parts: Part[] = [
    [new CylinderGeometry(0.04, 0.05, 1.15, 10).translate(0, 0.4, 0), COLOURS.gold],
    [across(0.2, 0.42, 0), "#ff3d5a"],
    [across(0.23, 0.1, 0.24), COLOURS.gold],
    [across(0.23, 0.1, -0.24), COLOURS.gold],
    ...[-0.07, 0, 0.07].map(
      (y): Part => [new SphereGeometry(0.11, 12, 8).scale(1, 0.5, 1).translate(0, y, 0), "#fff"],
    ),
  ];
  const ink = parts.map(([part]): Part => [outline(part, 0.02), COLOURS.ink]);
  const material = new MeshPhongMaterial({ vertexColors: true, emissive: "#281010" });
  return new Mesh(assemble([...parts, ...ink]), material);
}
