declare module "virtual:python" {
  export const root: string;
  export const files: import("./protocol.ts").PythonFiles;
}
