const { readdirSync } = require("node:fs");
const { join } = require("node:path");

/**
 * The layers inside each folder that has subfolders, lowest first. A layer may import only those before it, so no
 * folders can import each other. "." stands for the folder's own files, and "*" for every subfolder that is not named.
 */
const LAYERS = {
  src: "util locales core cards games history table client analysis server web cli .",
  "src/locales": "en * .",
  "src/games": "common define side-bets * .",
  "src/table": ". live",
  "src/analysis": "solver chart coach players counting practice simulator grade par-sheet .",
  "src/analysis/simulator": "kernel .",
  "src/analysis/grade": "parse indices .",
  "src/server": "common store actor rooms http .",
  "src/web":
    "styles platform i18n storage ui play chart par-sheet rules settings home lab learn practice live review .",
  "src/web/storage": ". journal",
  "src/web/play": "sound state coach felt dock table",
  "src/cli": "shared commands .",
  "src/cli/commands": ". *",
};

/** Lower layers of src that a layer must still do without. */
const KEPT_APART = {
  analysis: ["table", "client"],
  server: ["analysis", "client"],
  web: ["server"],
  cli: ["web"],
};

const rule = (name, comment, from, to) => ({ name, comment, severity: "error", from, to });
const inside = (folders) => `^src/(${folders.join("|")})/`;

const entriesOf = (folder) => readdirSync(join(__dirname, folder), { withFileTypes: true });
const hasCode = (folder) =>
  entriesOf(folder).some((entry) =>
    entry.isDirectory() ? hasCode(`${folder}/${entry.name}`) : /\.(tsx?|css)$/.test(entry.name),
  );

/** One rule for each layer of the folder, and the same for every folder below it. */
function layerRules(folder) {
  const subfolders = entriesOf(folder)
    .filter((entry) => entry.isDirectory() && hasCode(`${folder}/${entry.name}`))
    .map(({ name }) => name);
  if (subfolders.length === 0) return [];
  const order = LAYERS[folder]?.split(" ") ?? [];
  const rankOf = (layer) => order.indexOf(layer === "." || order.includes(layer) ? layer : "*");
  const pathOf = (layer) => (layer === "." ? `^${folder}/[^/]+$` : `^${folder}/${layer}/`);
  const layers = entriesOf(folder).some((entry) => entry.isFile()) ? [...subfolders, "."] : subfolders;
  const rules = layers.map((layer) => {
    if (rankOf(layer) < 0)
      throw new Error(`Give "${layer}" of ${folder} a place in LAYERS, in ${__filename}.`);
    const allowed = layers.filter((other) => other === layer || rankOf(other) < rankOf(layer));
    return rule(
      `layers-of-${folder}`,
      `Within ${folder}, "${layer}" may import only from: ${allowed.join(", ")}.`,
      { path: pathOf(layer) },
      { path: `^${folder}/`, pathNot: allowed.map(pathOf) },
    );
  });
  return [...rules, ...subfolders.flatMap((name) => layerRules(`${folder}/${name}`))];
}

/** @type {import("dependency-cruiser").IConfiguration} */
module.exports = {
  forbidden: [
    ...layerRules("src"),
    ...Object.entries(KEPT_APART).map(([layer, others]) =>
      rule(
        "kept-apart",
        `src/${layer} must not need ${others}.`,
        { path: inside([layer]) },
        { path: inside(others) },
      ),
    ),
    rule("no-cycles", "Imports run one way.", {}, { circular: true }),
    rule("no-unresolved", "Every import names a real file or package.", {}, { couldNotResolve: true }),
    rule(
      "runs-in-browsers",
      "This code runs in the page, where Node's built-in modules do not exist.",
      {
        path: [
          inside([
            "util",
            "locales",
            "core",
            "cards",
            "games",
            "history",
            "table",
            "client",
            "analysis",
            "web",
          ]),
          "^src/index\\.ts$",
        ],
      },
      { dependencyTypes: ["core"] },
    ),
    rule(
      "library-stands-alone",
      "Importing the library loads no server, command-line or UI code.",
      { path: "^src/index\\.ts$" },
      {
        path: [inside(["server", "cli", "web"]), "node_modules/(express|commander|@?preact)/"],
        reachable: true,
      },
    ),
  ],
  options: {
    doNotFollow: { path: "node_modules" },
    tsConfig: { fileName: "tsconfig.json" },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "node", "default"] },
  },
};
