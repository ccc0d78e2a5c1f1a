import { readFile } from "node:fs/promises";
import license from "rollup-plugin-license";
import { defineConfig, type Rolldown, type UserConfig } from "tsdown";
import { assemblyScript } from "./scripts/lib/assemblyscript.mjs";

// Every library is bundled, but for the `dependencies` of package.json: the SQLite driver is native, and `ws` is what
// lets one build of the client serve both Node 20, which has no WebSocket of its own, and browsers.
// scripts/lib/build.mjs empties dist, which these two bundles share with the web table.
const shared = {
  format: "esm",
  target: "es2023",
  fixedExtension: false,
  clean: false,
  // The libraries try these optional packages, and do without them.
  deps: { onlyBundle: false, neverBundle: ["@pm2/io", "msgpackr-extract", "pg-native"] },
} satisfies UserConfig;

/** Imports a file as text, as Vite does. */
const rawImports: Rolldown.Plugin = {
  name: "raw-imports",
  load: {
    filter: { id: /\?raw$/ },
    handler: async (id) => ({ code: await readFile(id.replace(/\?raw$/, ""), "utf8"), moduleType: "text" }),
  },
};

/** Lists the bundled libraries with their licences, and fails the build on one that MIT software may not carry. */
const listLicences = (file: string) =>
  license({
    thirdParty: {
      multipleVersions: true,
      allow: {
        test: "MIT OR ISC OR Apache-2.0 OR BSD-2-Clause OR BSD-3-Clause OR 0BSD",
        failOnUnlicensed: true,
        failOnViolation: true,
      },
      output: {
        file,
        template: (libraries) =>
          ["# Licences of the bundled libraries"]
            .concat(
              libraries
                .toSorted((a, b) => `${a.name}`.localeCompare(`${b.name}`, "en"))
                .flatMap(({ name, version, license, licenseText, noticeText }) => [
                  `## ${name} ${version} (${license})`,
                  ...[licenseText, noticeText].flatMap((text) => text?.trim() ?? []),
                ]),
            )
            .join("\n\n"),
      },
    },
  }) as Rolldown.Plugin;

// Two bundles, so that no chunk of the library can pick up code that needs Node.
export default defineConfig([
  {
    ...shared,
    entry: {
      index: "src/index.ts",
      analysis: "src/analysis/api.ts",
      client: "src/client/api.ts",
      cards: "src/cards/api.ts",
    },
    platform: "neutral",
    dts: true,
    plugins: [assemblyScript(), rawImports, listLicences("dist/lib/licences.md")],
    // Where a library has a build for browsers, that one runs in Node too.
    inputOptions: {
      resolve: {
        mainFields: ["browser", "module", "main"],
        conditionNames: ["browser", "import", "default"],
      },
    },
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
    plugins: [assemblyScript(), listLicences("dist/cli/licences.md")],
    // The install must stay under 40 MB, of which the SQLite driver takes 30.
    outputOptions: { chunkFileNames: "cli/[name]-[hash].js", comments: { jsdoc: false, legal: false } },
  },
]);
