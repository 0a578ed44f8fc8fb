/** Behaves as @playdotfun/game-sdk 1.0.7 does, with switches for its ways of failing. */
window.OpenGameSDK = class {
  listeners = {};
  points = 0;
  saved = [];
  saveCalls = 0;
  logins = 0;
  lastSave = 0;
  saveMs = 0;
  loggedIn = true;
  offline = false;
  /** While a run's first points are on their way to Play.fun, the SDK believes that it has none. */
  sending = false;
  #ready = false;

  constructor(options) {
    if (!document.querySelector("meta[name=x-ogp-key]")?.content) throw new Error("No key");
    this.widget = options.ui.usePointsWidget;
    window.sdk = this;
  }

  on(name, listener) {
    this.listeners[name] = listener;
  }

  async init({ gameId }) {
    this.gameId = gameId;
    await new Promise((resolve) => {
      this.becomeReady = resolve;
    });
    this.#ready = true;
    this.listeners.OnReady();
  }

  async addPoints(points) {
    await null;
    if (!this.#ready || this.offline) throw new Error("The points weren't added");
    this.points += points;
  }

  async endGame() {
    this.saveCalls++;
    if (!this.#ready) throw new Error("Not ready");
    if (Date.now() - this.lastSave < 5000) throw new Error("Too soon");
    this.lastSave = Date.now();
    if (!this.loggedIn) return void this.logins++;
    if (this.points === 0 || this.sending) throw new Error("No points");
    const points = this.points;
    if (this.saveMs) await new Promise((resolve) => setTimeout(resolve, this.saveMs));
    this.saved.push(points);
    this.points = 0;
  }
};
