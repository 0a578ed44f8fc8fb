import { fileURLToPath } from "node:url";
import { build } from "vite";

/** Bundles a source file into one classic script, apart from the pages. */
export async function standaloneScript(source: string): Promise<string> {
  const entry = fileURLToPath(new URL(`../src/${source}`, import.meta.url));
  const built = await build({
    configFile: false,
    publicDir: false,
    logLevel: "warn",
    define: { "process.env.NODE_ENV": '"production"' },
    build: { write: false, lib: { entry, formats: ["iife"], name: "unused" } },
  });
  const [result] = [built].flat();
  if (!result || !("output" in result)) throw new Error(`${source} wasn't built`);
  return result.output[0].code;
}
