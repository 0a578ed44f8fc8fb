declare module "virtual:python" {
  export const root: string;
  export const games: readonly string[];
  export const files: import("./protocol.ts").PythonFiles;
}

/** A pack of Python code: a page's own, one that it needs after its start, or the `decoder`. */
declare module "virtual:python/*" {
  const code: import("./protocol.ts").SiteFile;
  export default code;
}
