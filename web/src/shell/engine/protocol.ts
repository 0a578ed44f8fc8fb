/** What passes between a page and its worker. Game messages travel inside as JSON text. */

export interface SiteFile {
  /** From the site's root. */
  path: string;
  size: number;
}

export interface PythonFiles {
  loader: SiteFile;
  glue: SiteFile;
  wasm: SiteFile;
  library: SiteFile;
  /** Pyodide's lock file, with no packages in it. */
  lock: string;
}

export interface Boot {
  type: "boot";
  game: string;
  root: string;
  files: PythonFiles;
  code: SiteFile;
  /** A worker's `navigator` lacks it. */
  maxTouchPoints: number;
}

export interface Progress {
  fraction: number;
  doing: string;
  waitingFor: "network" | "device";
}

/** Each request gets one `answer`, in order. `finish` is answered once no search is left. */
export type Request =
  | Boot
  | { type: "open" | "send"; json: string }
  | { type: "add"; code: Uint8Array }
  | { type: "finish" };

export type Report =
  | ({ type: "progress" } & Progress)
  | { type: "answer" | "news"; json: string; busy: boolean }
  | { type: "failure"; message: string; detail: string };
