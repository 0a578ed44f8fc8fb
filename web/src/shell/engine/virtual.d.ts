declare module "virtual:python" {
  export const root: string;
  export const games: readonly string[];
  export const files: import("./protocol.ts").PythonFiles;
}

/** A pack of Python code: a page's own, what it needs `later-`, or the `decoder` of text files. */
declare module "virtual:python/*" {
  const code: import("./protocol.ts").SiteFile;
  export default code;
}
