import sheet from "./icons.svg?url";

const SVG = "http://www.w3.org/2000/svg";

export function icon(name: string): SVGElement {
  return sprite("icon", `${sheet}#${name}`);
}

export function sprite(className: string, href: string): SVGElement {
  const use = document.createElementNS(SVG, "use");
  use.setAttribute("href", href);
  const svg = document.createElementNS(SVG, "svg");
  svg.classList.add(className);
  svg.ariaHidden = "true";
  svg.append(use);
  return svg;
}
