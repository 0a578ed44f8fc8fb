/** Connects the gym to Play.fun, through the events that the gym offers any page it is put in. */

import { filming } from "../shell/tape.ts";
import { attempt, Points, type PointsSdk } from "./points.ts";

interface Sdk extends PointsSdk {
  init(options: { gameId: string }): Promise<unknown>;
  on(event: string, listener: () => void): void;
}

/** It throws unless the page has the `x-ogp-key` meta tag. */
declare const OpenGameSDK: new (options: object) => Sdk;

const SDK = "https://sdk.play.fun";
/** While its dialog is open the SDK asks for the whole height, which no layout survives. */
const SAFE_ZONE = {
  "--safe-top": "min(var(--ogp-safe-top-inset, 75px), 40svh)",
  "--safe-bottom": "max(var(--ogp-safe-bottom-inset, 0px), env(safe-area-inset-bottom, 0px))",
};

const gameId = document.currentScript?.dataset.gameId ?? "";
const points = new Points(() => {
  const { mode } = JSON.parse(window.render_game_to_text());
  return mode === "playing" || mode === "paused";
});

async function connect(): Promise<void> {
  const sdk = new OpenGameSDK({ gameId, ui: { usePointsWidget: true, theme: "dark" } });
  const begin = () => points.connect(sdk);
  sdk.on("OnReady", begin);
  sdk.on("GamePause", () => dispatchEvent(new Event("bonkcade:pause")));
  sdk.on("GameResume", () => dispatchEvent(new Event("bonkcade:resume")));
  await sdk.init({ gameId }).then(begin);
}

for (const [name, value] of Object.entries(SAFE_ZONE))
  document.documentElement.style.setProperty(name, value);
addEventListener("bonkcade:points", (event) => points.add((event as CustomEvent<number>).detail));
addEventListener("bonkcade:game-over", () => points.endRun());
if (!filming)
  document.head.append(
    Object.assign(document.createElement("script"), { src: SDK, onload: () => attempt(connect) }),
  );
