import { fileURLToPath } from "node:url";
import { defineConfig, type Plugin } from "vitest/config";
import { assemblyScript } from "./scripts/lib/assemblyscript.mjs";

// A test's folder decides its project, unless its name ends in .unit, .slow or .full before .test.ts.
const testsIn = (...folders: string[]) => folders.map((folder) => `test/${folder}/**/*.test.ts`);
const UNIT = "test/**/*.unit.test.ts";
const SLOW = "test/**/*.slow.test.ts";
const FULL = "test/**/*.full.test.ts";
const FULL_IN_BROWSER = "test/web/**/*.full.test.ts";
const FAULTS = "test/server/faults/*.test.ts";
const globalSetup = "test/support/global-setup.ts";

// The timeouts catch a hang, not slowness: they leave room for two cores that are busy with other work.
const patient = { testTimeout: 120_000, hookTimeout: 120_000, expect: { poll: { timeout: 15_000 } } };

const inBrowser = {
  ...patient,
  testTimeout: 300_000,
  expect: { poll: { timeout: 60_000 } },
  globalSetup: "test/web/support/global-setup.ts",
  // A worker keeps its browser tabs from one file to the next.
  isolate: false,
  // More workers than cores, because a test often waits for a frame or a timer.
  maxWorkers: 4,
  sequence: { groupOrder: 1 },
};

/**
 * Vitest reads an imported name through a getter at every use, which makes the solver's loops up to twice as slow.
 * This reads each name once, into a constant. That is safe because `src` has no import cycle and no `export let`.
 */
const constantImports: Plugin = {
  name: "constant-imports",
  enforce: "post",
  transform: {
    filter: { id: /\/src\/(analysis|core|games|table)\// },
    handler: (code) => ({
      code: code.replace(
        /^import (\{[^}]*\}) from ("\.[^"]*");/gm,
        (_, names: string, file: string) =>
          `const ${names.replaceAll(" as ", ": ")} = await import(${file});`,
      ),
      map: null,
    }),
  },
};

const plugins = [assemblyScript(), constantImports];

/** The examples import the package by its name, which would mean a build. */
const resolve = {
  alias: [{ find: /^upcard$/, replacement: fileURLToPath(new URL("src/index.ts", import.meta.url)) }],
};

export default defineConfig({
  test: {
    maxWorkers: 2,
    reporters: ["minimal"],
    projects: [
      {
        plugins,
        resolve,
        test: {
          name: "unit",
          include: [
            ...testsIn("util", "locales", "core", "cards", "games", "history", "table", "analysis"),
            UNIT,
          ],
          exclude: [SLOW, FULL],
          testTimeout: 60_000,
          // A worker keeps its compiled solver from one file to the next, so a file that mocks a module must be .slow.
          isolate: false,
          restoreMocks: true,
        },
      },
      {
        plugins,
        resolve,
        test: {
          name: "integration",
          include: [...testsIn("cli", "client", "server", "examples", "docs", "package"), SLOW],
          exclude: [UNIT, FULL, FAULTS],
          globalSetup,
          ...patient,
        },
      },
      { plugins, test: { name: "browser", include: testsIn("web"), exclude: [UNIT, FULL], ...inBrowser } },
      { plugins, test: { name: "browser-full", include: [FULL_IN_BROWSER], ...inBrowser } },
      {
        plugins,
        resolve,
        test: {
          name: "full",
          include: [FULL],
          exclude: [FULL_IN_BROWSER],
          globalSetup,
          ...patient,
          hookTimeout: 600_000,
        },
      },
      {
        plugins: [assemblyScript()],
        test: {
          name: "faults",
          include: [FAULTS],
          // Each wait has a limit of its own, and the number of faults is the caller's choice.
          testTimeout: 0,
          hookTimeout: 120_000,
          // Alone, because its players take all the processor that they can get.
          sequence: { groupOrder: 2 },
        },
      },
    ],
  },
});
