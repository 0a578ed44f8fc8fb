import type { DirectionalLight } from "three";

/** Gives a light a shadow map of this many texels a side, or with 0, none. */
export function castShadows(light: DirectionalLight, texels: number): void {
  const { shadow } = light;
  light.castShadow = texels > 0;
  if (texels > 0 && shadow.mapSize.x !== texels) {
    shadow.mapSize.setScalar(texels);
    shadow.dispose();
    shadow.map = null;
  }
}
