/** Puts Python's files in the site, and tells the pages where through `virtual:python`. */

import type { Plugin, ViteDevServer } from "vite";
import { cabinets, games, PYTHON_SOURCE } from "./host-python.ts";
import { buildPython, type PythonBuild } from "./python-files.ts";

const MODULE = "virtual:python";
const RESOLVED = `\0${MODULE}`;
const MEDIA_TYPES: Record<string, string> = { js: "text/javascript", wasm: "application/wasm" };

export function python(): Plugin {
  let build: Promise<PythonBuild> | undefined;
  const current = () => {
    build ??= buildPython();
    return build;
  };

  function reloadOnEdits(server: ViteDevServer): void {
    server.watcher.add(PYTHON_SOURCE);
    server.watcher.on("all", (_, path) => {
      if (!/\.(py|txt|bin|wasm)$/.test(path)) return;
      build = undefined;
      for (const [id, module] of server.moduleGraph.idToModuleMap)
        if (id.startsWith(RESOLVED)) server.moduleGraph.invalidateModule(module);
      server.ws.send({ type: "full-reload" });
    });
  }

  function serveFiles(server: ViteDevServer): void {
    server.middlewares.use(async (request, response, next) => {
      const path = request.url?.slice(1).split("?")[0] ?? "";
      const bytes = path.startsWith("assets/") && (await current().catch(next))?.contents.get(path);
      if (!bytes) return next();
      const type = MEDIA_TYPES[path.split(".").at(-1) ?? ""] ?? "application/octet-stream";
      response.writeHead(200, { "Content-Type": type }).end(bytes);
    });
  }

  return {
    name: "python",
    resolveId: (id) => (id.startsWith(MODULE) ? `\0${id}` : null),
    async load(id) {
      if (!id.startsWith(RESOLVED)) return null;
      const code = (await current()).code.get(id.slice(RESOLVED.length + 1));
      if (code) return `export default ${JSON.stringify(code)};`;
      // Built scripts sit in assets/, one folder below the site's root, wherever that is.
      const root = this.environment.mode === "dev" ? "/" : "../";
      return `export const files = ${JSON.stringify((await current()).manifest)};
        export const games = ${JSON.stringify(games)};
        export const cabinets = ${JSON.stringify(cabinets)};
        const here = import.meta.url;
        export const root = new URL("${root}", here).href;`;
    },
    async generateBundle() {
      for (const [fileName, source] of (await current()).contents)
        this.emitFile({ type: "asset", fileName, source });
    },
    configureServer(server) {
      reloadOnEdits(server);
      serveFiles(server);
    },
  };
}
