import { svelte } from "@sveltejs/vite-plugin-svelte";
import { defineConfig } from "vite";

export default defineConfig({
  root: "src/pages",
  // The pages are served under a secret path.
  base: "./",
  plugins: [svelte({ configFile: false })],
  build: {
    outDir: "../../dist",
    // File names are fixed, so a build replaces the last one without taking it away from running tests.
    emptyOutDir: false,
    modulePreload: false,
    chunkSizeWarningLimit: 1000,
    rolldownOptions: {
      input: ["workbench", "harness", "sandbox"].map(
        (page) => `${import.meta.dirname}/src/pages/${page}.html`,
      ),
      output: { entryFileNames: "[name].js", chunkFileNames: "[name].js", assetFileNames: "[name][extname]" },
    },
  },
});
