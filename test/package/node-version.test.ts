import { satisfies, subset } from "semver";
import { expect, test } from "vitest";
import { readJson, root } from "../../scripts/lib/run.mjs";
import { runProgram } from "../support/cli.ts";

const { engines } = readJson("package.json");

/** Only the tests and the import checker run these, or only a system for which there is no native bundler. */
const NOT_FOR_START = /\/(vitest|dependency-cruiser|watskeburt|wasm-runtime|binding-wasm32-wasi)$/;

test("every package that npm start needs accepts every Node that engines does", () => {
  const objectors = Object.entries(readJson("package-lock.json").packages).filter(([folder, locked]) => {
    if (!locked.engines?.node || NOT_FOR_START.test(folder)) return false;
    // Colyseus asks for Node 22, but these tests show that it runs on 20.
    const range = folder.includes("/@colyseus/") ? `^20 || ${locked.engines.node}` : locked.engines.node;
    // `subset` cannot see that ranges join up, as `^22 || >=23` do, so each major version is asked about alone.
    const majors = ["^20.19.0", "^22.12.0", "^23.0.0", "^24.0.0", "^26.0.0"];
    return !majors.every((major) => subset(major, range));
  });
  expect(objectors.map(([folder]) => folder)).toEqual([]);
  expect(subset(engines.node, "^20.19.0 || >=22.12.0")).toBe(true);
});

test.each([
  ["18.20.8", false],
  ["20.9.0", false],
  ["20.19.0", true],
  ["21.7.3", false],
  ["22.11.0", false],
  ["22.12.0", true],
  ["26.0.0", true],
])("Node %s is accepted: %s", async (version, isAccepted) => {
  const pose = `data:text/javascript,Object.defineProperty(process.versions, "node", { value: "${version}" })`;
  const args = ["--import", pose, "scripts/lib/install.mjs"];
  const { status, stderr } = await runProgram(process.execPath, args, { cwd: root });
  expect(satisfies(version, engines.node)).toBe(isAccepted);
  expect(status).toBe(isAccepted ? 0 : 1);
  expect(stderr).toMatch(isAccepted ? /^$/ : `This is Node ${version}, and Upcard needs ${engines.node}.`);
});
