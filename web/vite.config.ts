import { defineConfig } from "vite";
import { compress } from "./build/compress.ts";
import { head } from "./build/head.ts";
import { games } from "./build/host-python.ts";
import { notices } from "./build/notices.ts";
import { offline } from "./build/offline.ts";
import { playfun } from "./build/playfun.ts";
import { python } from "./build/python-plugin.ts";

export default defineConfig({
  base: "./",
  appType: "mpa",
  plugins: [python(), notices(), head(), offline(), playfun(), compress()],
  worker: { format: "es" },
  build: {
    outDir: "../src/bonkcade/pages",
    emptyOutDir: true,
    reportCompressedSize: false,
    assetsInlineLimit: 0, // The content security policy allows no inline fonts.
    chunkSizeWarningLimit: 1000, // Three.js alone is past the default.
    rolldownOptions: {
      input: ["index.html", ...games.map((game) => `${game}/index.html`)],
      checks: { bundlerTimings: false },
    },
  },
});
