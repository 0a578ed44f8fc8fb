/** Puts a Brotli and a gzip copy beside each built file that they shrink, for the server to send. */

import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { brotliCompress, constants, gzip } from "node:zlib";
import type { Plugin } from "vite";

const COMPRESSIBLE = /\.(js|css|svg|txt|wasm|pck|glb)$/;
/** Packs that a first move waits for get a slower squeeze. For all, it would add a minute. */
const FIRST_PACKS = /\/(?!rest-|data-|decoder-|lobby-)[\w-]+\.pck$/;
/** These are small enough for the slowest. */
const SCRIPTS = /\/(?!mediabunny-)[\w.-]+\.js$/;

export function compress(): Plugin {
  return {
    name: "compress",
    apply: "build",
    async writeBundle({ dir = "" }, bundle) {
      const names = Object.keys(bundle).filter((name) => COMPRESSIBLE.test(name));
      await Promise.all(names.map((name) => writeCopies(join(dir, name))));
    },
  };
}

async function writeCopies(path: string): Promise<void> {
  const bytes = await readFile(path);
  const quality = SCRIPTS.test(path) ? 11 : FIRST_PACKS.test(path) ? 10 : 9;
  const params = { [constants.BROTLI_PARAM_QUALITY]: quality, [constants.BROTLI_PARAM_LGWIN]: 24 };
  await writeFile(`${path}.br`, await promisify(brotliCompress)(bytes, { params }));
  await writeFile(`${path}.gz`, await promisify(gzip)(bytes, { level: 9 }));
}
