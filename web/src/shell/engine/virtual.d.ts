declare module "virtual:python" {
  export const root: string;
  export const files: import("./protocol.ts").PythonFiles;
}

/** One page's own Python code. */
declare module "virtual:python/*" {
  const code: import("./protocol.ts").SiteFile;
  export default code;
}
