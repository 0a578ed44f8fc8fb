import type { Side } from "../generated/gambit.ts";

export const COLOURS = {
  background: "#4a2440",
  lightSquare: "#ffd58f",
  darkSquare: "#7c3568",
  stand: "#2d1729",
  plate: "#ffb6c7",
  icing: "#fff4ea",
  ink: "#2a1026",
  gold: "#ffd23f",
  move: "#ffee66",
  capture: "#ff5d5d",
  selected: "#8cffc1",
  hint: "#3dff8b",
  discoPink: "#ff4fd8",
  discoCyan: "#4ff6ff",
};

export const TEAMS: Record<Side, { body: string; trim: string; mouth: string }> = {
  white: { body: "#fff4cf", trim: "#ff6f91", mouth: COLOURS.ink },
  black: { body: "#5b375c", trim: "#92e6ff", mouth: "#ffffff" },
};

export const SPRINKLES = ["#ff5d8f", "#ffee66", "#4fd8ff", "#7dffa8", "#b388ff", "#ff9f43"];
