/** Lighting for devices that can't afford it by the pixel: fixed, and worked out at each corner. */

import {
  Color,
  type Material,
  Mesh,
  MeshBasicMaterial,
  MeshLambertMaterial,
  MeshPhongMaterial,
  MeshStandardMaterial,
  type Object3D,
  ShaderMaterial,
} from "three";

/** Where a geometry has `otherColor`, a copy that is tinted black wears that instead. */
export const CHOSEN_PAINT = "mix(otherColor, color.rgb, instanceColor.r)";

const VERTEX = `
  uniform vec3 tint;
  uniform vec3 emissive;
  #ifdef GLOW
    attribute float glow;
  #endif
  #ifdef TWO_PAINTS
    attribute vec3 otherColor;
  #endif
  #include <skinning_pars_vertex>
  varying vec3 shade;

  void main() {
    vec3 objectNormal = normal;
    vec3 transformed = position;
    #include <skinbase_vertex>
    #include <skinnormal_vertex>
    #include <skinning_vertex>
    mat4 place = modelMatrix;
    vec3 paint = tint;
    #ifdef USE_INSTANCING
      place *= instanceMatrix;
    #endif
    #ifdef USE_INSTANCING_COLOR
      paint *= instanceColor;
    #endif
    #ifdef USE_COLOR
      paint *= color.rgb;
    #endif
    #ifdef TWO_PAINTS
      paint = tint * ${CHOSEN_PAINT};
    #endif
    vec3 facing = normalize(mat3(place) * objectNormal);
    float light = 0.5 + 0.14 * facing.y + 0.45 * max(dot(facing, vec3(-0.5, 0.82, 0.26)), 0.0);
    light += 0.42 * (1.0 - abs(facing.y)) * (mat3(viewMatrix) * facing).z;
    #ifdef GLOW
      light += glow;
    #endif
    #ifdef UNLIT
      light = 1.0;
    #endif
    shade = pow(max(paint * light + emissive, 0.0), vec3(1.0 / 2.2));
    gl_Position = projectionMatrix * (viewMatrix * (place * vec4(transformed, 1.0)));
  }`;
const FRAGMENT = "varying vec3 shade; void main() { gl_FragColor = vec4(shade, 1.0); }";

const originals = new WeakMap<Material, Material>();

/** Each stand-in follows its original's colour and emissive colour, and any `glow` attribute. */
export function shadePlainly(root: Object3D, plain = true): void {
  root.traverse((mesh) => {
    if (!(mesh instanceof Mesh)) return;
    const { material, geometry } = mesh;
    if (!plain) mesh.material = originals.get(material) ?? material;
    const unlit = material instanceof MeshBasicMaterial && material.vertexColors;
    if (!plain || !(unlit || isLit(material)) || material.map) return;
    const emissive = "emissive" in material ? material.emissive : new Color(0);
    mesh.material = new ShaderMaterial({
      vertexShader: VERTEX,
      fragmentShader: FRAGMENT,
      vertexColors: material.vertexColors,
      defines: {
        GLOW: geometry.hasAttribute("glow"),
        TWO_PAINTS: geometry.hasAttribute("otherColor"),
        UNLIT: unlit,
      },
      uniforms: { tint: { value: material.color }, emissive: { value: emissive } },
    });
    originals.set(mesh.material, material);
  });
}

function isLit(material: Material): material is MeshLambertMaterial {
  const lit = [MeshLambertMaterial, MeshPhongMaterial, MeshStandardMaterial];
  return lit.some((kind) => material instanceof kind);
}
