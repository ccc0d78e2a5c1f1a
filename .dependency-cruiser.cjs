/** What each folder of src may import, besides itself. A folder not named here may import no other. */
const layers = {
  core: [],
  games: ["core"],
  table: ["core", "games"],
  analysis: ["core", "games"],
  server: ["core", "games", "table"],
  web: ["core", "games", "table", "analysis"],
  cli: ["core", "games", "table", "analysis", "server"],
};

const inside = (folders) => `^src/(${folders.join("|")})/`;
const rule = (name, comment, from, to) => ({ name, comment, severity: "error", from, to });

/** @type {import("dependency-cruiser").IConfiguration} */
module.exports = {
  forbidden: [
    ...Object.entries(layers).map(([layer, allowed]) =>
      rule(
        `${layer}-layer`,
        `src/${layer} may import only from: ${[layer, ...allowed].join(", ")}.`,
        { path: inside([layer]) },
        { path: "^src/", pathNot: inside([layer, ...allowed]) },
      ),
    ),
    rule(
      "unknown-layer",
      "Give a new folder its place in the table of layers.",
      { path: "^src/[^/]+/", pathNot: inside(Object.keys(layers)) },
      { path: "^src/" },
    ),
    rule("no-cycles", "Imports run one way.", {}, { circular: true }),
    rule("no-unresolved", "Every import names a real file or package.", {}, { couldNotResolve: true }),
    rule(
      "runs-in-browsers",
      "This code runs in the page, where Node's built-in modules do not exist.",
      { path: [inside(["core", "games", "table", "analysis", "web"]), "^src/index\\.ts$"] },
      { dependencyTypes: ["core"] },
    ),
    rule(
      "library-stands-alone",
      "Importing the library loads no server, command-line or UI code.",
      { path: "^src/index\\.ts$" },
      {
        path: [inside(["server", "cli", "web"]), "node_modules/(express|commander|@clack|@?preact)/"],
        reachable: true,
      },
    ),
    rule(
      "no-dev-dependencies",
      "Only the web table is bundled with its packages; the rest needs them installed.",
      { path: "^src/", pathNot: inside(["web"]) },
      { dependencyTypes: ["npm-dev", "npm-no-pkg"], dependencyTypesNot: ["type-only"] },
    ),
  ],
  options: {
    doNotFollow: { path: "node_modules" },
    tsConfig: { fileName: "tsconfig.json" },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "node", "default"] },
  },
};
