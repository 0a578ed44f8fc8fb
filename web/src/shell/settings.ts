/** Switches that every game shares. Each is stored as `on` or `off` under its own key. */

const PREFIX = "bonkcade/settings/v1/";

export class Setting {
  readonly #key: string;
  readonly #fallback: () => boolean;
  readonly #watchers: ((on: boolean) => void)[] = [];
  #chosen: boolean | undefined;

  constructor(name: string, fallback: () => boolean) {
    this.#key = PREFIX + name;
    this.#fallback = fallback;
    this.#load();
    addEventListener("storage", ({ key }) => key === this.#key && this.#load());
  }

  get on(): boolean {
    return this.#chosen ?? this.#fallback();
  }

  set on(on: boolean) {
    this.#chosen = on;
    try {
      localStorage.setItem(this.#key, on ? "on" : "off");
    } catch {
      // It holds for this visit, and the game already says that it can't save.
    }
    this.announce();
  }

  /** Calls `watcher` now and after every change. */
  watch(watcher: (on: boolean) => void): void {
    this.#watchers.push(watcher);
    watcher(this.on);
  }

  announce(): void {
    for (const watcher of this.#watchers) watcher(this.on);
  }

  #load(): void {
    try {
      const stored = localStorage.getItem(this.#key);
      this.#chosen = stored === "on" || stored === "off" ? stored === "on" : undefined;
    } catch {
      this.#chosen = undefined;
    }
    this.announce();
  }
}

const systemCalm = matchMedia("(prefers-reduced-motion: reduce)");

export const settings = {
  music: new Setting("music", () => true),
  sounds: new Setting("sounds", () => true),
  reducedMotion: new Setting("reduced-motion", () => systemCalm.matches),
};

systemCalm.addEventListener("change", () => settings.reducedMotion.announce());
settings.reducedMotion.watch((on) => document.documentElement.classList.toggle("calm", on));

/** Makes each `button[data-setting]` show and flip the setting that it names. */
export function wireSettingButtons(): void {
  for (const [name, setting] of Object.entries(settings)) {
    for (const button of document.querySelectorAll(`button[data-setting="${name}"]`)) {
      setting.watch((on) => button.setAttribute("aria-pressed", String(on)));
      button.addEventListener("click", () => {
        setting.on = !setting.on;
      });
    }
  }
}
