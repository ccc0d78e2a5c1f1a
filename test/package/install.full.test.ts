import {
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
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

const playLive = `
import { UpcardError } from "upcard";
import { advise } from "upcard/analysis";
import { cardSvg } from "upcard/cards";
import { openTable } from "upcard/client";
export async function play(url = "") {
  const table = await openTable(url, "caribbean21", { name: "Host", rules: { decks: 2 } });
  const refusal = await table.bet(501).catch((error) => error instanceof UpcardError && error.code);
  await table.bet(10);
  while ((await table.nextTurn()) === "move") await table.play(advise(table.snapshot())?.best ?? "stand");
  const { passed } = await table.checkShuffles();
  await table.leave();
  return [refusal, passed, table.view().round?.dealer.cards.map(cardSvg)[0]?.slice(0, 4)];
}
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
    write("live.ts", playLive);
    const tsc = join(root, "node_modules/typescript/bin/tsc");
    expect(await node(tsc, "--strict", "--noEmit", "--module", "nodenext", "play.ts", "live.ts")).toBe("");
  });

  test("the web table is served with all it links to, and hosts a live table", async () => {
    const server = await startServer({ cli: join(project, "node_modules/upcard/dist/cli.js") });
    onTestFinished(() => server.stop());
    const page = await (await fetch(server.url)).text();
    const links = [...page.matchAll(/(?:src|href)="\.\/([^"]+)"/g)].map((match) => match[1]);
    expect(links).toContainEqual(expect.stringMatching(/\.js$/));
    for (const link of links) expect((await fetch(server.url + link)).status, link).toBe(200);
    write("live.js", `${playLive} console.log(...(await play("${server.url}")));`);
    expect(await node("live.js")).toBe("bad-bet 1 <svg\n");
  });

  test("importing the library loads no server, command-line or UI code", async () => {
    write("hooks.js", logImports);
    write("import.js", importLibrary);
    await node("import.js");
    const loaded = readFileSync(join(project, "imports.log"), "utf8").trim().split("\n");
    expect(loaded[0]).toMatch(/upcard\/dist\/index\.js$/);
    const allowed = /node_modules\/upcard\/dist\/(index\.js|lib\/)/;
    expect(loaded.filter((url) => !allowed.test(url))).toEqual([]);
  });

  test("a command other than serve loads no server library", async () => {
    write("hooks.js", logImports);
    write("imports.log", "");
    write("watch.js", 'import { register } from "node:module"; register("./hooks.js", import.meta.url);');
    await node("--import", "./watch.js", "node_modules/upcard/dist/cli.js", "rules", "blackjack");
    const loaded = readFileSync(join(project, "imports.log"), "utf8");
    expect(loaded).toContain("upcard/dist/cli/program");
    expect(loaded).not.toMatch(/node:(http|net)\b|node_modules\/(@photostructure|ws)\//);
  });

  test("it ships the build, the manual and the examples, and no sources", () => {
    const shipped = readdirSync(join(project, "node_modules/upcard"));
    const isDocument = (name) => /^(README|LICEN[CS]E|CREDITS)/.test(name);
    expect(shipped.filter((name) => !isDocument(name) && name !== "node_modules").sort()).toEqual([
      "dist",
      "docs",
      "examples",
      "package.json",
    ]);
  });

  test("it is at most 5 packages and 40 MB on disk", async () => {
    const [, ...packages] = (await npm(project, "ls", "--all", "--parseable")).trim().split("\n");
    expect(packages.length).toBeLessThanOrEqual(5);
    const folder = join(project, "node_modules");
    const blocks = readdirSync(folder, { recursive: true }).map(
      (path) => statSync(join(folder, path)).blocks,
    );
    expect(blocks.reduce((sum, count) => sum + count * 512, 0)).toBeLessThan(40e6);
  });

  test.each([
    ["cli", "## express"],
    ["lib", "## valibot"],
    ["web", "## preact"],
  ])("dist/%s lists the licences of its libraries", (folder, heading) => {
    const text = readFileSync(join(project, "node_modules/upcard/dist", folder, "licences.md"), "utf8");
    expect(text.slice(text.indexOf(heading))).toContain("Permission is hereby granted");
  });
});
