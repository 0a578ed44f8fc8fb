/** Makes the files that run Python in the browser: the runtime, its library and the games. */

import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, parse } from "node:path";
import { fileURLToPath } from "node:url";
import { loadPyodide } from "pyodide";
import type { Code, PythonFiles } from "../src/shell/engine/protocol.ts";
import { digest } from "./digest.ts";
import { cabinets, decoder, games, hostPython, PYTHON_SOURCE } from "./host-python.ts";
import { checkIosGuard } from "./ios-guard.ts";

const HERE = fileURLToPath(new URL(".", import.meta.url));
const RUNTIME = new URL("../node_modules/pyodide/", import.meta.url);

export interface PythonBuild {
  manifest: PythonFiles;
  /** By page. */
  code: Map<string, Code>;
  /** By path from the site's root. */
  contents: Map<string, Uint8Array>;
}

/** What `pack.py` gives. */
interface Packed {
  library: Uint8Array;
  /** The pages that are `sharing` it unpack it before their own start. */
  shared: Uint8Array;
  sharing: string[];
  pages: Record<string, { start: Uint8Array } & Record<string, Uint8Array>>;
}

export async function buildPython(): Promise<PythonBuild> {
  const contents = new Map<string, Uint8Array>();
  const add = (path: string, bytes: Uint8Array) => {
    contents.set(path, bytes);
    return { path, size: bytes.length };
  };
  // Under a name that itch.io compresses.
  const addPack = (name: string, bytes: Uint8Array) =>
    add(`assets/${name}-${digest(bytes)}.pck`, bytes);
  const [{ library, shared, sharing, pages }, wasm, glue, loader, lock] = await Promise.all([
    pack(),
    readFile(new URL("pyodide.asm.wasm", RUNTIME)),
    readFile(new URL("pyodide.asm.mjs", RUNTIME)),
    readFile(new URL("pyodide.mjs", RUNTIME)),
    readFile(new URL("pyodide-lock.json", RUNTIME), "utf8"),
  ]);
  checkIosGuard({ loader, glue });
  const folder = `assets/pyodide-${digest(wasm, glue, loader)}`;
  const manifest = {
    // Not every host knows .mjs, and a browser refuses a module of an unknown type.
    loader: add(`${folder}/pyodide.js`, loader),
    glue: add(`${folder}/pyodide.asm.js`, glue),
    wasm: add(`${folder}/pyodide.asm.wasm`, wasm),
    library: addPack("library", library),
    lock: JSON.stringify({ info: JSON.parse(lock).info, packages: {} }),
  };
  const code = new Map<string, Code>();
  for (const [page, { start, ...others }] of Object.entries(pages)) {
    const later = Object.entries(others).map(([name, bytes]) => [
      name,
      addPack(fileName(page, name), bytes),
    ]);
    const first = sharing.includes(page) ? [addPack("board", shared)] : [];
    code.set(page, { start: [...first, addPack(page, start)], later: Object.fromEntries(later) });
  }
  return { manifest, code, contents };
}

/** For one of the loader's names: `rest-gambit`, `data-gambit-openings` or `decoder`. */
function fileName(page: string, name: string): string {
  if (name.includes("/")) return `data-${page}-${parse(name).name}`;
  return name.endsWith(".decoder") ? "decoder" : `rest-${page}`;
}

async function pack(): Promise<Packed> {
  const folder = await mkdtemp(join(tmpdir(), "bonkcade-"));
  const [indexURL, stdLibURL] = [fileURLToPath(RUNTIME), join(folder, "library.zip")];
  hostPython(join(HERE, "library.py"), join(indexURL, "python_stdlib.zip"), stdLibURL);
  // A traceback keeps its lines. Its columns only underline source, which isn't shipped.
  const env = { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" };
  const python = await loadPyodide({ indexURL, stdLibURL, env });
  await rm(folder, { recursive: true });
  python.mountNodeFS("/source", PYTHON_SOURCE);
  python.mountNodeFS("/build", HERE);
  for (const { name, folder } of decoder) python.mountNodeFS(`/lent/${name}`, folder);
  python.runPython("import sys; at_start = set(sys.modules)");
  python.runPython(await readFile(join(HERE, "pack.py"), "utf8"));
  const packed = python.runPython(`build(*${JSON.stringify([games, cabinets])}, at_start)`);
  return packed.toJs({ dict_converter: Object.fromEntries });
}
