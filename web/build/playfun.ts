/** Builds the Play.fun script outside the pages. Only `bonkcade export --playfun` adds it. */

import { writeFile } from "node:fs/promises";
import type { Plugin } from "vite";
import { standaloneScript } from "./script.ts";

const TARGET = new URL("../../src/bonkcade/site/playfun.js", import.meta.url);

export function playfun(): Plugin {
  return {
    name: "playfun",
    apply: "build",
    writeBundle: async () => writeFile(TARGET, await standaloneScript("playfun/main.ts")),
  };
}
