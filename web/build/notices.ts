/** Writes the licences of everything that the site ships into `notices.txt`. */

import { readdir, readFile } from "node:fs/promises";
import type { Plugin } from "vite";
import { decoder } from "./host-python.ts";

const WEB = new URL("../", import.meta.url);

/** Pyodide's npm package carries no licence file. */
const PYODIDE = `Pyodide is under the Mozilla Public License 2.0: https://mozilla.org/MPL/2.0/
Its source is at https://github.com/pyodide/pyodide. Its runtime is shipped unchanged.

It contains CPython, copyright (c) 2001 Python Software Foundation, all rights reserved, under the
PSF License Agreement: https://docs.python.org/3/license.html. The standard library, with Pyodide's
own Python modules, is cut to the modules in use and compiled to bytecode. Empty modules stand in
for asyncio and for Pyodide's event loop and package loader. The rest is unchanged.

It is built with Emscripten, copyright (c) the Emscripten authors, under the MIT licence.`;

const LICHESS = `== Lichess ==

Goofy Gambit's puzzles and the names of its openings come from lichess.org, under CC0.`;

export function notices(): Plugin {
  const read = (path: string) => readFile(new URL(path, WEB), "utf8");
  return {
    name: "notices",
    async generateBundle() {
      const { dependencies } = JSON.parse(await read("package.json"));
      const sections = [`== Bonkcade ==\n\n${await read("../LICENSE")}`];
      const shipped = new Set(Object.keys(dependencies));
      for (const name of shipped) {
        const folder = `node_modules/${name}/`;
        const { version, dependencies: needs } = JSON.parse(await read(`${folder}package.json`));
        if (name === "pyodide") {
          sections.push(`== ${name} ${version} ==\n\n${PYODIDE}`); // What it needs is for Node alone.
          continue;
        }
        const file = (await readdir(new URL(folder, WEB))).find((each) => /^LICENSE/.test(each));
        sections.push(`== ${name} ${version} ==\n\n${await read(folder + file)}`);
        for (const needed of Object.keys(needs ?? {})) shipped.add(needed);
      }
      for (const { name, version, licence } of decoder) {
        sections.push(`== ${name} ${version} ==\n\n${licence}`);
      }
      sections.push(await read("build/pythran-licence.txt"));
      sections.push(await read("src/share/ffmpeg-licence.txt"));
      sections.push(await read("src/shell/fonts/licences.txt"), LICHESS);
      this.emitFile({ type: "asset", fileName: "notices.txt", source: sections.join("\n\n") });
    },
  };
}
