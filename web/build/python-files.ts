/** Makes the files that run Python in the browser: the runtime, its library and the games. */

import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { loadPyodide } from "pyodide";
import type { PythonFiles } from "../src/shell/engine/protocol.ts";

export const PYTHON_SOURCE = fileURLToPath(new URL("../../src", import.meta.url));

const RUNTIME = new URL("../node_modules/pyodide/", import.meta.url);

export interface PythonBuild {
  manifest: PythonFiles;
  /** By path from the site's root. */
  contents: Map<string, Uint8Array>;
}

export async function buildPython(): Promise<PythonBuild> {
  const contents = new Map<string, Uint8Array>();
  const add = (path: string, bytes: Uint8Array) => {
    contents.set(path, bytes);
    return { path, size: bytes.length };
  };
  const [{ library, games }, wasm, glue, loader, lock] = await Promise.all([
    pack(),
    readFile(new URL("pyodide.asm.wasm", RUNTIME)),
    readFile(new URL("pyodide.asm.mjs", RUNTIME)),
    readFile(new URL("pyodide.mjs", RUNTIME)),
    readFile(new URL("pyodide-lock.json", RUNTIME), "utf8"),
  ]);
  const folder = `assets/pyodide-${digest(wasm, glue, loader)}`;
  const manifest = {
    loader: add(`${folder}/pyodide.mjs`, loader),
    glue: add(`${folder}/pyodide.asm.mjs`, glue),
    wasm: add(`${folder}/pyodide.asm.wasm`, wasm),
    library: add(`assets/library-${digest(library)}.zip`, library),
    games: add(`assets/games-${digest(games)}.zip`, games),
    lock: JSON.stringify({ info: JSON.parse(lock).info, packages: {} }),
  };
  return { manifest, contents };
}

/** Bytecode is tied to one Python version, so the Pyodide that will run it compiles it. */
async function pack(): Promise<{ library: Uint8Array; games: Uint8Array }> {
  const pyodide = await loadPyodide({
    indexURL: fileURLToPath(RUNTIME),
    env: { PYTHONDONTWRITEBYTECODE: "1", PYTHONHASHSEED: "0" },
  });
  pyodide.mountNodeFS("/source", PYTHON_SOURCE);
  pyodide.runPython(await readFile(new URL("pack.py", import.meta.url), "utf8"));
  const call = (name: string): Uint8Array => pyodide.globals.get(name)("/source").toJs();
  return { library: call("pack_library"), games: call("pack_games") };
}

function digest(...parts: Uint8Array[]): string {
  const hash = createHash("sha256");
  for (const part of parts) hash.update(part);
  return hash.digest("hex").slice(0, 10);
}
