import { readFileSync } from "node:fs";
import { readChart } from "../../../src/analysis/grade/parse/reading.ts";
import { modelFor } from "../../../src/analysis/solver/model.ts";
import { rulebook } from "../../../src/games/index.ts";
import { GRID, joined, PAIRS, SOFT, UPS } from "./chart-files.ts";

export const sample = (name) => ({
  name,
  content: readFileSync(new URL(`../../fixtures/charts/${name}`, import.meta.url)),
});

export const read = (source, rules = {}, game = "blackjack") =>
  readChart(
    modelFor(rulebook(game, { rules })),
    Array.isArray(source) ? source : [{ name: "", content: source }],
  );
export const warningsOf = ({ reading }) =>
  reading.notes.filter(({ warning }) => warning).map(({ message }) => message);
export const rowOf = ({ chart }, hand) =>
  chart.sections.flatMap(({ rows }) => rows).find((row) => row.hand === hand).cells;

export const head = (corner = "") => [corner, ...UPS];
export const renamed = (rows, names) =>
  rows.map(([, ...cells], index) => [names.split(";")[index], ...cells]);
/** The heading's up cards are left as they are. */
export const recoded = (rows, codes) =>
  rows.map(([name, ...cells]) => [name, ...cells.map((cell) => codes[cell] ?? cell)]);
export const markdown = (rows) => rows.map((row) => `| ${row.join(" | ")} |`).join("\n");
export const listed = (rows) =>
  rows.flatMap(([hand, ...cells]) => cells.map((cell, up) => [hand, UPS[up], cell]));

export const TEXTBOOK = joined(GRID);
export const BARE_SOFT = renamed(SOFT, "13-14;15;16;17;18;19+");
export const BARE_PAIRS = renamed(PAIRS, "2;3;4;6;7;8;9;10;A");
