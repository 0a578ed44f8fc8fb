/** Builds the service worker. Its first line lists the files, so that an export can change it. */

import { readdir, readFile } from "node:fs/promises";
import type { Plugin } from "vite";
import { digest } from "./digest.ts";
import { standaloneScript } from "./script.ts";

const PUBLIC = new URL("../public/", import.meta.url);

export function offline(): Plugin {
  return {
    name: "offline",
    apply: "build",
    enforce: "post",
    async generateBundle(_, bundle) {
      const icons = (await readdir(new URL("icons", PUBLIC))).map((name) => `icons/${name}`);
      const copied = ["manifest.webmanifest", ...icons.filter((path) => path.includes("lobby-"))];
      const built = Object.values(bundle).sort((a, b) => a.fileName.localeCompare(b.fileName));
      const build = digest(
        ...built.map((file) => (file.type === "asset" ? file.source : file.code)),
        ...(await Promise.all(copied.map((path) => readFile(new URL(path, PUBLIC))))),
      );
      for (const page of built) {
        if (page.type !== "asset" || !page.fileName.endsWith(".html")) continue;
        const stamp = `<meta name="bonkcade-build" content="${build}">`;
        page.source = String(page.source).replace("</head>", `${stamp}</head>`);
      }
      const files = [...built.map(({ fileName }) => fileName), ...copied];
      const head = `const SITE = ${JSON.stringify({ build, files })};`;
      const source = `${head}\n${await standaloneScript("offline/service-worker.ts")}`;
      this.emitFile({ type: "asset", fileName: "sw.js", source });
    },
  };
}
