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

/** A page's Python, and its data. */
export interface Code {
  start: SiteFile[];
  /** By the names that `core/loader.py` knows them by. */
  later: Record<string, SiteFile>;
}

export interface Boot {
  type: "boot";
  game: string;
  root: string;
  files: PythonFiles;
  code: Code;
  /** How long searches pause for a download that Python has asked for. */
  patienceMs: number;
  /** A worker's `navigator` lacks it. */
  maxTouchPoints: number;
}

export interface Progress {
  fraction: number;
  stage: "downloading" | "starting" | "importing";
}

export type Failure = "not_downloaded" | "too_old" | "no_memory" | "crashed";

/** Its cause is for the console. */
export class StartError extends Error {
  readonly failure: Failure;

  constructor(failure: Failure, cause: unknown) {
    super(failure, { cause });
    this.failure = failure;
  }
}

/** Each request gets one `answer`, in order. `finish` is answered once no search can go on. */
export type Request =
  | Boot
  | { type: "open" | "send"; json: string }
  | { type: "stage"; pack: Uint8Array }
  | { type: "import" }
  | { type: "add"; name: string; arrived: boolean }
  | { type: "finish" };

export type Report =
  | ({ type: "progress" } & Progress)
  | { type: "answer" | "news"; json: string; busy: boolean }
  | { type: "want"; name: string }
  | { type: "failure"; failure: Failure; detail: string };
