import { mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { root } from "../../scripts/lib/run.mjs";
import { startServer } from "../support/server.ts";
import { asGitUrl, asTarball, installInNewProject, npm, succeed } from "./sandbox.ts";

const playRound = `
import { createTable } from "upcard";
const table = createTable("blackjack", { seed: "x" });
table.bet(10);
while (table.moves.length) table.play(table.moves.includes("stand") ? "stand" : "decline");
console.log(Boolean(table.view().round?.settled));
`;

const misuseTypes = `
// @ts-expect-error: if the types had decayed to any, this would pass
createTable("poker");

import type { Table } from "upcard";
import { solveHand } from "upcard/analysis";
const anyGame: Table = table;
const { game, rules, round } = table.view();
const surrender: boolean = rules.surrender;
// @ts-expect-error: an option of another game
rules.bonusOn;
if (round?.turn?.hand) solveHand(game, { rules, cards: round.turn.hand.cards, vs: round.dealer.cards });
`;

const logImports = `
import { appendFileSync } from "node:fs";
export function load(url, context, next) {
  appendFileSync("imports.log", url + "\\n");
  return next(url, context);
}
`;

const importLibrary = `
import { register } from "node:module";
register("./hooks.js", import.meta.url);
await import("upcard");
`;

describe.each([
  ["the packed tarball", asTarball],
  ["a git URL", asGitUrl],
])("installed from %s", (_name, prepareSource) => {
  let scratch;
  let project;
  const write = (file, text) => writeFileSync(join(project, file), text);
  const node = (...args) => succeed(project, process.execPath, args);

  beforeAll(async () => {
    scratch = realpathSync(mkdtempSync(join(tmpdir(), "upcard-package-")));
    project = await installInNewProject(scratch, await prepareSource(scratch));
  });
  afterAll(() => rmSync(scratch, { recursive: true, force: true }));

  test("the library plays a round", async () => {
    write("play.js", playRound);
    expect(await node("play.js")).toBe("true\n");
  });

  test("the command plays a round", async () => {
    const deal = ["deal", "blackjack", "--cards", "T,9,T,9", "--moves", "stand", "--json"];
    const round = JSON.parse(await npm(project, "exec", "--offline", "--no", "--", "upcard", ...deal));
    expect(round.seats[0].net).toBe(10);
  });

  test("a strict TypeScript project accepts the types", async () => {
    write("play.ts", playRound + misuseTypes);
    const tsc = join(root, "node_modules/typescript/bin/tsc");
    expect(await node(tsc, "--strict", "--noEmit", "--module", "nodenext", "play.ts")).toBe("");
  });

  test("the web table is served with all it links to, and opens a live table", async () => {
    const server = await startServer({ cli: join(project, "node_modules/upcard/dist/cli.js") });
    onTestFinished(() => server.stop());
    const page = await (await fetch(server.url)).text();
    const links = [...page.matchAll(/(?:src|href)="\.\/([^"]+)"/g)].map((match) => match[1]);
    expect(links).toContainEqual(expect.stringMatching(/\.js$/));
    for (const link of links) expect((await fetch(server.url + link)).status, link).toBe(200);
    const body = JSON.stringify({ game: "blackjack", name: "Ana" });
    expect((await fetch(`${server.url}api/tables`, { method: "POST", body })).status).toBe(201);
  });

  test("importing the library loads no server, command-line or UI code", async () => {
    write("hooks.js", logImports);
    write("import.js", importLibrary);
    await node("import.js");
    const loaded = readFileSync(join(project, "imports.log"), "utf8").trim().split("\n");
    expect(loaded[0]).toMatch(/upcard\/dist\/index\.js$/);
    const allowed = /node_modules\/(upcard\/dist\/(?!cli|web)|@noble\/|valibot\/|fastest-levenshtein\/)/;
    expect(loaded.filter((url) => !allowed.test(url))).toEqual([]);
  });

  test("a command other than serve loads no server library", async () => {
    write("hooks.js", logImports);
    write("imports.log", "");
    write("watch.js", 'import { register } from "node:module"; register("./hooks.js", import.meta.url);');
    await node("--import", "./watch.js", "node_modules/upcard/dist/cli.js", "rules", "blackjack");
    const loaded = readFileSync(join(project, "imports.log"), "utf8");
    expect(loaded).toContain("node_modules/commander/");
    expect(loaded).not.toMatch(/node_modules\/(@colyseus|@photostructure|express|kysely|pg|pino|ws)\//);
  });

  test("it ships the build and no sources", () => {
    const shipped = readdirSync(join(project, "node_modules/upcard"));
    const isDocument = (name) => /^(README|LICEN[CS]E|CREDITS)/.test(name);
    expect(shipped.filter((name) => !isDocument(name) && name !== "node_modules").sort()).toEqual([
      "dist",
      "package.json",
    ]);
  });
});
