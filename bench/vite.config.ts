import { defineConfig } from "vite";

// Bundles the modules that the benchmarks fork or preload, so that type stripping is not part of what they measure.
export default defineConfig({
  logLevel: "warn",
  build: {
    ssr: true,
    target: "node26",
    rolldownOptions: { input: ["src/cpu-probe.ts", "src/map-indexer.ts"] },
  },
});
