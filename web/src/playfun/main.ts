/** Connects the gym to Play.fun, through the events that the gym offers any page it is put in. */

interface Sdk {
  init(options: { gameId: string }): Promise<unknown> | undefined;
  on(event: string, listener: () => void): void;
  addPoints(points: number): void;
  /** Saves, behind a dialog. Earlier versions of the SDK have only `savePoints`. */
  endGame?(): Promise<unknown>;
  savePoints(): Promise<unknown>;
}

declare const OpenGameSDK: new (options: object) => Sdk;

const SDK = "https://sdk.play.fun";
/** While its dialog is open the SDK asks for the whole height, which no layout survives. */
const SAFE_ZONE = {
  "--safe-top": "min(var(--ogp-safe-top-inset, 75px), 40svh)",
  "--safe-bottom": "max(var(--ogp-safe-bottom-inset, 0px), env(safe-area-inset-bottom, 0px))",
};

const gameId = document.currentScript?.dataset.gameId ?? "";
let ready: Sdk | undefined;
let unreported = 0;

/** Nothing that the SDK does may stop the game. */
async function attempt(work: () => unknown): Promise<void> {
  try {
    await work();
  } catch (error) {
    console.warn(`Play.fun: ${error}`);
  }
}

function report(): void {
  if (!ready || unreported === 0) return;
  ready.addPoints(unreported);
  unreported = 0;
}

async function connect(): Promise<void> {
  const sdk = new OpenGameSDK({ gameId, ui: { usePointsWidget: true, theme: "dark" } });
  const begin = () => {
    ready = sdk;
    report();
  };
  sdk.on("OnReady", begin);
  sdk.on("GamePause", () => dispatchEvent(new Event("bonkcade:pause")));
  sdk.on("GameResume", () => dispatchEvent(new Event("bonkcade:resume")));
  await sdk.init({ gameId })?.then(begin);
}

for (const [name, value] of Object.entries(SAFE_ZONE))
  document.documentElement.style.setProperty(name, value);
addEventListener("bonkcade:points", (event) => {
  unreported += (event as CustomEvent<number>).detail;
  attempt(report);
});
addEventListener("bonkcade:game-over", () =>
  attempt(() => (ready?.endGame ? ready.endGame() : ready?.savePoints())),
);
document.head.append(
  Object.assign(document.createElement("script"), { src: SDK, onload: () => attempt(connect) }),
);

export {};
