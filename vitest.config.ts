import { defineConfig } from "vitest/config";

const testsIn = (...folders: string[]) => folders.map((folder) => `test/${folder}/**/*.test.{ts,tsx}`);

/** These take most of a minute, and the unit tests are for running after every edit. */
const LONG_ANALYSIS = [
  "test/analysis/counting/indices.slow.test.ts",
  "test/analysis/simulator/simulator.slow.test.ts",
];

// The timeouts catch a hang, not slowness: they leave room for two cores that are busy with other work.
export default defineConfig({
  test: {
    maxWorkers: 2,
    projects: [
      {
        test: {
          name: "unit",
          include: testsIn("core", "engine", "analysis"),
          exclude: LONG_ANALYSIS,
          testTimeout: 60_000,
        },
      },
      {
        test: {
          name: "integration",
          include: [...testsIn("cli", "server", "store", "docs", "package"), ...LONG_ANALYSIS],
          testTimeout: 120_000,
          hookTimeout: 600_000,
          expect: { poll: { timeout: 15_000 } },
        },
      },
      {
        test: {
          name: "browser",
          include: testsIn("browser"),
          testTimeout: 120_000,
          hookTimeout: 120_000,
          expect: { poll: { timeout: 15_000 } },
          // Last, so that animations and clocks do not compete with package installs.
          sequence: { groupOrder: 1 },
        },
      },
      {
        test: {
          name: "faults",
          include: testsIn("faults"),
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
