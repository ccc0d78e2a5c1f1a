import { type Messages, messageFor, problemError } from "../../../core/messages.ts";
import { GAMES, gameId } from "../../../games/index.ts";
import { printable, quote } from "../../../util/text.ts";
import type { ChartCell } from "../../chart/chart.ts";
import type { HandMove } from "../../solver/model.ts";

/** How a game's chart names its rows: hard, soft and pairs; any two cards, then totals; or totals in halves. */
export type Naming = "pairs" | "first-two" | "halves";

/** Some of the file's own words, and where they stand. */
export interface Excerpt {
  readonly text: string;
  readonly at: Place;
}

/** Why a file cannot be read as a chart. `hand` and `vs` are named as in our charts, `label` as in the file. */
export type ChartProblem =
  | { code: "empty" | "not-a-table" | "bad-workbook" }
  | { code: "file-too-large" | "workbook-too-large"; megabytes: number }
  | { code: "too-many-cells" | "too-many-moves" | "too-many-files"; most: number }
  | { code: "bad-json"; cause: string }
  | { code: "bad-json-field"; path: string | null }
  | { code: "other-version"; given: unknown; known: number }
  | { code: "other-game"; given: string; game: string }
  | { code: "no-chart"; game: string; hasUp: boolean }
  | { code: "in-file"; file: string; problem: ChartProblem }
  | { code: "only-indices" | "only-figures"; at: Place }
  | { code: "stray-row"; row: Excerpt }
  | {
      code: "extra-columns" | "spare-move" | "bad-up-card" | "pair-or-soft" | "cards-or-range";
      cell: Excerpt;
    }
  | { code: "bad-hand"; cell: Excerpt; naming: Naming }
  | {
      code: "unknown-move" | "count-index" | "p-on-total" | "no-question" | "splits-total";
      cell: Excerpt;
      label: string;
    }
  | { code: "unclear-legend"; cell: Excerpt; legend: Excerpt }
  | { code: "defined-twice"; cell: Excerpt; first: Excerpt; second: Excerpt }
  | { code: "two-charts"; hand: string; vs: string; first: Excerpt; second: Excerpt; cells: number }
  | { code: "s-beside-stand"; cell: Excerpt; hand: string; stand: Excerpt }
  | { code: "s-never-splits"; cell: Excerpt; hand: string }
  | { code: "given-twice"; hand: string; vs: string; first: Excerpt; second: Excerpt }
  | { code: "blank-cell"; hand: string; vs: string; at: Place }
  | { code: "missing-cell"; hand: string; vs: string }
  | { code: "missing-row"; hand: string };

const HANDS: Readonly<Record<Naming, string>> = {
  pairs: "16, 5-8, 17+, soft 18, A,7 or 8,8",
  "first-two": "A,7, 8,T, 16 or 17+",
  halves: "0.5, 4½ or 6+",
};

export const cited = ({ text, at }: Excerpt): string => `${quote(text)} at ${placeText(at)}`;
const citedFor = ({ text, at }: Excerpt, hand: string): string =>
  `${quote(text)} for ${hand} at ${placeText(at)}`;
export const against = (hand: string, vs: string): string => (vs === "any" ? hand : `${hand} against ${vs}`);
const standOrSplit = (cell: Excerpt, hand: string, cause: string): string =>
  `${citedFor(cell, hand)} could be stand or split: ${cause}. Write P for split, or add a line such as "S = stand".`;

export const CHART_PROBLEMS: Messages<ChartProblem> = {
  empty: () => "The file is empty.",
  "not-a-table": () =>
    "The file is not a table: it may be a picture, a web page, a PDF or an old xls workbook. Save the chart as CSV, text or xlsx.",
  "bad-workbook": () =>
    "The file is a zip archive, but not a sound xlsx workbook. Save the chart again as xlsx or CSV.",
  "file-too-large": ({ megabytes }) => `The file is over the limit of ${megabytes} MB. Is it a chart?`,
  "workbook-too-large": ({ megabytes }) => `The workbook unpacks to over ${megabytes} MB. Is it a chart?`,
  "too-many-cells": ({ most }) =>
    `The file spans more than ${most.toLocaleString("en")} cells. Save the chart in a file of its own.`,
  "too-many-moves": ({ most }) =>
    `The file holds more than ${most.toLocaleString("en")} moves. Keep one chart to a file.`,
  "too-many-files": ({ most }) => `A chart may be in ${most} files at most.`,
  "in-file": ({ file, problem }) => `${quote(file)}: ${messageFor(CHART_PROBLEMS, problem)}`,
  "bad-json": ({ cause }) => `The file is not valid JSON: ${printable(cause)}.`,
  "bad-json-field": ({ path }) => `The chart's JSON is wrong at ${quote(path)}. Export it again.`,
  "other-version": ({ given, known }) =>
    `The chart has version ${quote(given)}; this Upcard reads version ${known}.`,
  "other-game": ({ given, game }) => `The chart is for ${quote(given)}, not ${game}. Choose that game.`,
  "no-chart": ({ game, hasUp }) => {
    const wanted = hasUp
      ? "a row or column of the dealer's cards (2 to A), or columns named hand, dealer and move"
      : "a total and a move on each row";
    return `Found no ${GAMES[gameId(game)].words.title} chart in the file. It needs ${wanted}. Is it for another game?`;
  },
  "only-indices": ({ at }) =>
    `This is a list of count indices, from ${placeText(at)}: deviations from a chart, and not the chart itself. Give the chart, with a move for each hand.`,
  "only-figures": ({ at }) =>
    `The grid from ${placeText(at)} holds figures, and no moves. Give the chart, with a move in each cell.`,
  "extra-columns": ({ cell }) =>
    `The heading has extra columns past the ace, from ${cited(cell)}. Keep only the dealer's cards, 2 to A.`,
  "stray-row": ({ row }) =>
    `The moves ${cited(row)} are in no block. Give the row a hand, put it under the dealer's cards, and part its cells as the other rows do.`,
  "spare-move": ({ cell }) => `The move ${cited(cell)} is under no up card. Check that row's length.`,
  "bad-up-card": ({ cell }) => `${cited(cell)} is not an up card. Use 2 to 10, T or A.`,
  "pair-or-soft": ({ cell }) =>
    `${cited(cell)} could be a pair or a soft hand. Write it like 8,8 or A,8, or give its block a title.`,
  "cards-or-range": ({ cell }) =>
    `${cited(cell)} could be two cards or a range. Write cards like 5,8, or title the block "First two cards" or "Later play".`,
  "bad-hand": ({ cell, naming }) =>
    `${cited(cell)} is not a hand of this game's chart. Write it like ${HANDS[naming]}.`,
  "unknown-move": ({ cell, label }) =>
    `Unknown move ${citedFor(cell, quote(label))}. Use H, S, D, Ds, P, Ph, R, Rs, Rp or whole words, or explain it in a line such as "X = double, else stand".`,
  "count-index": ({ cell, label }) =>
    `${citedFor(cell, quote(label))} is a count index, not a move. Write the move that you make without counting, and keep indices in a block of their own.`,
  "p-on-total": ({ cell, label }) =>
    `${citedFor(cell, quote(label))} cannot be a split. If the letters are your own or Spanish, explain each in a line such as "P = hit".`,
  "no-question": ({ cell, label }) =>
    `${citedFor(cell, quote(label))} answers no question. Title its block "Surrender" or "Pairs", or write the move.`,
  "splits-total": ({ cell, label }) =>
    `${cited(cell)} splits ${quote(label)}, which is read as a total. Write a pair like 8,8, or title its block "Pairs".`,
  "unclear-legend": ({ cell, legend }) =>
    `Cannot tell what ${cited(cell)} means from ${placeText(legend.at)}: ${quote(legend.text)}. Give each play its own code, explained like "X = double, else stand".`,
  "defined-twice": ({ cell, first, second }) =>
    `${quote(cell.text)} is explained in two ways: ${cited(first)}, and ${cited(second)}. Give each play its own code.`,
  "two-charts": ({ hand, vs, first, second, cells }) =>
    `There are two charts here, which differ in ${cells === 1 ? "one cell" : `${cells} cells`}: ${against(hand, vs)} is ${cited(first)}, and ${cited(second)}. Grade one at a time.`,
  "s-beside-stand": ({ cell, hand, stand }) =>
    standOrSplit(cell, hand, `the file also has ${quote(stand.text)} for stand, at ${placeText(stand.at)}`),
  "s-never-splits": ({ cell, hand }) =>
    standOrSplit(cell, hand, "the file never splits, yet has it across A,A and 8,8"),
  "given-twice": ({ hand, vs, first, second }) =>
    `${first.at.file === second.at.file ? "The file gives" : "The files give"} ${against(hand, vs)} twice: ${cited(first)}, and ${cited(second)}. Remove one, or title each block, such as "Hard" and "Soft".`,
  "blank-cell": ({ hand, vs, at }) =>
    `The cell for ${against(hand, vs)} is blank, at ${placeText(at)}. Write its move.`,
  "missing-cell": ({ hand, vs }) => `The file has no move for ${against(hand, vs)}. Add that cell.`,
  "missing-row": ({ hand }) =>
    `The file has no row for ${hand}, and its move is not obvious. Add that row, give all of the chart's files together, or check the game.`,
};

export function refuse(problem: ChartProblem): never {
  throw problemError("bad-input", CHART_PROBLEMS, problem);
}

/** A row or a cell as the file's owner would find it, counted from 1. Aligned text has lines, and no columns. */
export interface Place {
  readonly unit: "row" | "line";
  readonly row: number;
  readonly column: number | undefined;
  readonly sheet: string | undefined;
  /** Named only if the chart is in several. */
  readonly file?: string;
}

export function placeText({ unit, row, column, sheet, file }: Place): string {
  const cell = column === undefined ? `${unit} ${row}` : `${unit} ${row}, column ${column}`;
  const inFile = sheet === undefined ? cell : `${cell} of sheet ${quote(sheet)}`;
  return file === undefined ? inFile : `${inFile} in ${quote(file)}`;
}

export type FileFormat = "csv" | "tsv" | "text" | "markdown" | "xlsx" | "json";

export type Shape = "grid" | "dealer-down-the-side" | "cell-per-row";

/** An overlay's move is tried before the hand's own cell. */
export type Overlay = "split" | "double" | "surrender";

export type RowKind = Overlay | "hard" | "soft" | "natural" | "totals" | "pairs" | "first-two";

/** Something that the reader settled for itself. */
export type Remark =
  | { code: "filled"; hands: readonly string[]; move: "hit" | "stand" }
  | { code: "by-total" | "unused-rows"; hands: readonly string[] }
  | { code: "skipped" | "extra-column"; at: Place; text: string }
  | { code: "more-skipped" | "other-lines"; at: Place; count: number }
  | { code: "left-out"; at: Place; holds: "indices" | "figures" }
  | { code: "read-alike"; first: Excerpt; second: Excerpt; moves: ChartCell }
  | { code: "untitled"; at: Place; kind: "soft" | "pairs" }
  | { code: "s-is-yes"; at: Place }
  | { code: "unreached"; cells: readonly { readonly hand: string; readonly vs: string }[] }
  | { code: "not-allowed"; move: HandMove }
  | { code: "other-rules"; options: readonly string[] }
  | { code: "block"; at: Place; takenFor: readonly RowKind[] }
  | { code: "range-yields"; hand: string }
  | { code: "surrender-yields"; total: string; pair: string }
  | { code: "by-legend"; text: string; moves: ChartCell }
  | { code: "no-footnote"; text: string; bare: string }
  | { code: "needs-double"; text: string; allowed: boolean }
  | { code: "date"; text: string; range: string }
  | { code: "s-is-pair" | "pair-by-total" | "soft-by-card" | "spanish-letters" };

/** The remarks that may mean that the grade is not that of the chart as its owner plays it, gravest first. */
const WARNINGS: readonly Remark["code"][] = [
  "skipped",
  "more-skipped",
  "by-total",
  "read-alike",
  "left-out",
  "extra-column",
  "untitled",
  "spanish-letters",
];

/** A chart that leaves out a pair which everyone splits may lack its block of pairs. */
export const isWarning = (remark: Remark): boolean =>
  remark.code === "by-total" ? remark.hands.includes("A,A") : WARNINGS.includes(remark.code);

export interface FoundBlock {
  readonly shape: Shape;
  readonly at: Place;
  readonly hands: number;
  readonly takenFor: readonly RowKind[];
}

/** How a chart's files were read, in no language. */
export interface Findings {
  readonly files: readonly { readonly name: string; readonly format: FileFormat }[];
  readonly blocks: readonly FoundBlock[];
  readonly remarks: readonly Remark[];
}

/** Collects remarks, each once. */
export class Remarks {
  readonly #distinct = new Map<string, Remark>();

  add(remark: Remark): void {
    this.#distinct.set(JSON.stringify(remark), remark);
  }

  /** Warnings come first. */
  get all(): Remark[] {
    const rank = (remark: Remark): number =>
      isWarning(remark) ? WARNINGS.indexOf(remark.code) : WARNINGS.length;
    return [...this.#distinct.values()].sort((a, b) => rank(a) - rank(b));
  }
}
