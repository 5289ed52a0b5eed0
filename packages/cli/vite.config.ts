import { cpSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { defineConfig } from "vite";

const hostDirectory = path.dirname(createRequire(import.meta.url).resolve("@oriel/host/package.json"));

export default defineConfig({
  logLevel: "warn",
  // The command bundles the @oriel packages, so that it runs where none of them is installed.
  ssr: { noExternal: [/^@oriel\//] },
  plugins: [
    {
      name: "oriel:pages",
      writeBundle: () => cpSync(path.join(hostDirectory, "dist"), "dist/pages", { recursive: true }),
    },
  ],
  build: {
    ssr: "src/main.ts",
    target: "node26",
    rolldownOptions: {
      // Otherwise importing one function from core would bundle its schemas, zod and drizzle.
      treeshake: { moduleSideEffects: false },
      // Chunks go beside main.js, so that src/package-paths.ts is at the same depth in the build as in the source.
      output: { chunkFileNames: "[name]-[hash].js" },
    },
  },
});
