import { defineConfig } from "tsdown";

// scripts/lib/build.mjs empties dist, which these two bundles share with the web table.
const shared = { format: "esm", target: "es2023", fixedExtension: false, clean: false } as const;

// Two bundles, so that no chunk of the library can pick up code that needs Node.
export default defineConfig([
  {
    ...shared,
    entry: { index: "src/index.ts", analysis: "src/analysis/api.ts" },
    platform: "neutral",
    dts: true,
    outputOptions: { chunkFileNames: "lib/[name]-[hash].js" },
  },
  {
    ...shared,
    entry: {
      cli: "src/cli/main.ts",
      // An entry of its own, so that tests can run the built commands in process.
      "cli/program": "src/cli/program.ts",
      "sim-worker": "src/analysis/simulator/node-worker.ts",
    },
    platform: "node",
    dts: false,
    outputOptions: { chunkFileNames: "cli/[name]-[hash].js" },
  },
]);
