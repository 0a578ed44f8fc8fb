import { readdirSync } from "node:fs";
import { defineConfig } from "vite";
import { compress } from "./build/compress.ts";
import { head } from "./build/head.ts";
import { games } from "./build/host-python.ts";
import { languages } from "./build/languages.ts";
import { notices } from "./build/notices.ts";
import { offline } from "./build/offline.ts";
import { playfun } from "./build/playfun.ts";
import { python } from "./build/python-plugin.ts";

const rootPages = readdirSync(import.meta.dirname).filter((name) => name.endsWith(".html"));

export default defineConfig({
  base: "./",
  appType: "mpa",
  plugins: [python(), notices(), head(), languages(), offline(), playfun(), compress()],
  worker: { format: "es" },
  build: {
    // The oldest that Pyodide runs in. Syntax and CSS are lowered to these, but no API is added.
    target: ["safari16.4", "ios16.4", "chrome112", "firefox112"],
    outDir: "../src/bonkcade/pages",
    emptyOutDir: true,
    reportCompressedSize: false,
    assetsInlineLimit: 0, // The content security policy allows no inline fonts.
    chunkSizeWarningLimit: 1100, // Three.js and the AAC encoder are each past the default.
    rolldownOptions: {
      input: [...rootPages, ...games.map((game) => `${game}/index.html`)],
      checks: { bundlerTimings: false },
    },
  },
});
