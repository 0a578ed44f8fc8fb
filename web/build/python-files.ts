/** Makes the files that run Python in the browser: the runtime, its library and the games. */

import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { loadPyodide } from "pyodide";
import type { PythonFiles, SiteFile } from "../src/shell/engine/protocol.ts";
import { digest } from "./digest.ts";
import { decoder, games, PYTHON_SOURCE } from "./host-python.ts";
import { checkIosGuard } from "./ios-guard.ts";

const RUNTIME = new URL("../node_modules/pyodide/", import.meta.url);

export interface PythonBuild {
  manifest: PythonFiles;
  /** Each page's own code, and the decoder. */
  code: Map<string, SiteFile>;
  /** By path from the site's root. */
  contents: Map<string, Uint8Array>;
}

export async function buildPython(): Promise<PythonBuild> {
  const contents = new Map<string, Uint8Array>();
  const add = (path: string, bytes: Uint8Array) => {
    contents.set(path, bytes);
    return { path, size: bytes.length };
  };
  const [{ library, pages }, wasm, glue, loader, lock] = await Promise.all([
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
    // Packs are zip files, under a name that itch.io compresses.
    library: add(`assets/library-${digest(library)}.pck`, library),
    lock: JSON.stringify({ info: JSON.parse(lock).info, packages: {} }),
  };
  const code = new Map(
    pages.map(([name, zip]) => [name, add(`assets/${name}-${digest(zip)}.pck`, zip)]),
  );
  return { manifest, code, contents };
}

/** Bytecode is tied to one Python version, so the Pyodide that will run it compiles it. */
async function pack(): Promise<{ library: Uint8Array; pages: [string, Uint8Array][] }> {
  const packer = await startPython();
  for (const { name, folder } of decoder) packer.mountNodeFS(`/lent/${name}`, folder);
  packer.runPython('import sys; sys.path.append("/source")');
  packer.runPython(await readFile(new URL("pack.py", import.meta.url), "utf8"));
  const call = (name: string, ...given: unknown[]) => packer.globals.get(name)(...given);

  const folder = await mkdtemp(join(tmpdir(), "bonkcade-"));
  await writeFile(join(folder, "library.zip"), call("stock_with_stand_ins").toJs());
  const trial = await startPython(join(folder, "library.zip"));
  await rm(folder, { recursive: true });
  // Not by `__file__`: a module that is frozen into the runtime has one too, and needs no packing.
  const loaded = `[getattr(getattr(module, "__spec__", None), "origin", None) or ""
    for module in sys.modules.values()]`;
  const origins = trial.runPython(`import dataclasses, json, sys
sys.path.insert(0, "/source")
methods = []
def note(text, scope, names):
    methods.append((scope["__name__"], text))
    exec(text, scope, names)
dataclasses.exec = note
import ${call("modules_to_import", "/source")}
${loaded}`);
  const methods = trial.runPython("json.dumps(methods)");
  // From a zip, as in the browser, and put to work, as much of what it needs is imported late.
  trial.FS.writeFile("/lent.zip", call("lent_packages").toJs());
  const withDecoder = trial.runPython(`sys.path.append("/lent.zip")
from bonkcade.core.files.text import ENCODINGS, as_text
for encoding in ENCODINGS:
    as_text('[White "Dvořák, Müller, Иванов"]'.encode(encoding, "ignore"))
${loaded}`);
  const precompiled = await readFile(new URL("precompiled.py", import.meta.url), "utf8");

  const pages = [...games, "lobby"].flatMap((name): [string, Uint8Array][] => {
    const atStart = trial
      .runPython(`for name in [name for name in sys.modules if "bonkcade" in name]:
    del sys.modules[name]
from bonkcade.bridge import page_of
for name in ${JSON.stringify(name === "lobby" ? [name, ...games] : [name])}:
    page_of(name)
${loaded}`)
      .toJs();
    return [
      [name, call("pack_page", "/source", name, atStart, precompiled, methods).toJs()],
      ...["later", "online", "practice"].map((pack): [string, Uint8Array] => [
        `${pack}-${name}`,
        call("pack_rest", "/source", name, atStart, pack).toJs(),
      ]),
    ];
  });
  return {
    library: call("pack_library", origins.toJs()).toJs(),
    pages: [...pages, ["decoder", call("pack_decoder", origins.toJs(), withDecoder.toJs()).toJs()]],
  };
}

async function startPython(stdLibURL?: string) {
  const env = { PYTHONDONTWRITEBYTECODE: "1", PYTHONHASHSEED: "0" };
  const pyodide = await loadPyodide({ indexURL: fileURLToPath(RUNTIME), env, stdLibURL });
  pyodide.mountNodeFS("/source", PYTHON_SOURCE);
  return pyodide;
}
