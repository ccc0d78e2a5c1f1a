import { expect, test } from "vitest";
import { readJson } from "../../scripts/lib/run.mjs";

const { "": locked, ...packages } = readJson("package-lock.json").packages;
const namesWhere = (matches) => Object.keys(packages).filter((name) => matches(packages[name]));

test("the lockfile names no registry, so it installs from anyone's", () => {
  expect(namesWhere((entry) => entry.resolved)).toEqual([]);
});

test("the lockfile agrees with package.json, as npm ci demands", () => {
  const { dependencies, devDependencies } = readJson("package.json");
  expect([locked.dependencies, locked.devDependencies]).toEqual([dependencies, devDependencies]);
});

test.each(["@biomejs/cli", "@rolldown/binding"])("the lockfile has %s for every system", (tool) => {
  for (const system of ["linux-x64", "darwin-arm64", "win32-x64"]) {
    expect(Object.keys(packages)).toContainEqual(expect.stringContaining(`${tool}-${system}`));
  }
});

test("Colyseus, whose internals the server relies on, is pinned to exact versions", () => {
  const colyseus = Object.entries(locked.devDependencies).filter(([name]) => name.startsWith("@colyseus/"));
  expect(colyseus).toHaveLength(5);
  for (const [name, range] of colyseus) expect(range, name).toBe(packages[`node_modules/${name}`].version);
});
