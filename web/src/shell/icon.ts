import sheet from "./icons.svg?url";

const SVG = "http://www.w3.org/2000/svg";

export function icon(name: string): SVGElement {
  const use = document.createElementNS(SVG, "use");
  use.setAttribute("href", `${sheet}#${name}`);
  const svg = document.createElementNS(SVG, "svg");
  svg.classList.add("icon");
  svg.ariaHidden = "true";
  svg.append(use);
  return svg;
}
