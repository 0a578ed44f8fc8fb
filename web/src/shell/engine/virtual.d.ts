declare module "virtual:python" {
  export const root: string;
  export const games: readonly string[];
  /** The games, and any part of one that has saves of its own. */
  export const cabinets: readonly string[];
  export const files: import("./protocol.ts").PythonFiles;
}

/** By page. */
declare module "virtual:python/*" {
  const code: import("./protocol.ts").Code;
  export default code;
}
