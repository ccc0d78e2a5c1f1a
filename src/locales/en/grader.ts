// What the chart grader says. The parameters of these templates also give the types of the reader's notes and problems.
import { listOf, printable, quote } from "../../util/text.ts";
import { type ChartMove, cellText } from "./chart.ts";
import { number } from "./numbers.ts";

/** A row or a cell as the file's owner would find it, counted from 1. Aligned text has lines, and no columns. */
export interface SourceLocation {
  readonly unit: "row" | "line";
  readonly row: number;
  readonly column: number | undefined;
  readonly sheet: string | undefined;
  /** Given only if the chart is in several files. */
  readonly file?: string;
}

type Located = { readonly at: SourceLocation };
/** Some of the file's own text, and where it stands. */
export type Excerpt = Located & { readonly text: string };
/** `hand` and `vs` are named as in our own charts: `hard 16` and `T`. Where no up card shows, `vs` is `any`. */
export type ChartPosition = { readonly hand: string; readonly vs: string };
type AboutCell = { cell: Excerpt };
/** `label` is the row's label as the file has it. */
type AboutRow = AboutCell & { label: string };
type Conflict = { first: Excerpt; second: Excerpt };
type Hands = { hands: readonly string[] };
type Moves = { moves: readonly ChartMove[] };

export type FileFormat = keyof typeof FORMATS;
export type BlockShape = keyof typeof SHAPES;
export type RowKind = keyof typeof rowKinds;
/** How a game's chart names its rows: hard, soft and pairs; any two cards, then totals; or totals in halves. */
export type HandNotation = keyof typeof SAMPLE_HANDS;

const FORMATS = { csv: "CSV", tsv: "TSV", text: "text", markdown: "Markdown", xlsx: "xlsx", json: "JSON" };

const SHAPES = {
  grid: "A grid",
  "dealer-down-the-side": "A grid with the dealer’s cards down the side",
  "cell-per-row": "One cell to a row",
};

export const rowKinds = {
  split: "a split overlay",
  double: "a double overlay",
  surrender: "a surrender overlay",
  hard: "hard totals",
  soft: "soft totals",
  natural: "a natural",
  totals: "totals",
  pairs: "pairs",
  "first-two": "first two cards",
  cards: "totals by number of cards",
  suits: "hands by their suits",
  doubled: "doubled hands",
  free: "free hands",
};

const SAMPLE_HANDS = {
  pairs: "16, 5-8, 17+, soft 18, A,7 or 8,8",
  "first-two": "A,7, 8,T, 16 or 17+",
  halves: "0.5, 4½ or 6+",
};

const CHART_NEEDS = {
  "up-cards": "a row or column of the dealer's cards (2 to A), or columns named hand, dealer and move",
  "dealer-totals":
    "a row or column of the dealer's totals (such as 4 to 20, and S12 to S20), or columns named hand, dealer and move",
  totals: "a total and a move on each row",
};

const LEFT_OUT = { indices: "count indices, and a chart is graded without counting", figures: "no moves" };

export function locationText({ unit, row, column, sheet, file }: SourceLocation): string {
  const cell = column === undefined ? `${unit} ${row}` : `${unit} ${row}, column ${column}`;
  const inFile = sheet === undefined ? cell : `${cell} of sheet ${quote(sheet)}`;
  return file === undefined ? inFile : `${inFile} in ${quote(file)}`;
}

export const cited = ({ text, at }: Excerpt): string => `${quote(text)} at ${locationText(at)}`;
const citedFor = ({ text, at }: Excerpt, hand: string): string =>
  `${quote(text)} for ${hand} at ${locationText(at)}`;
/** A column in words: `S17` is the dealer's soft 17. */
export const columnText = (vs: string): string => vs.replace(/^S/, "soft ");
export const against = (hand: string, vs: string): string =>
  vs === "any" ? hand : `${hand} against ${columnText(vs)}`;
const lines = (count: number, which: string): string => `${count} ${which} ${count === 1 ? "line" : "lines"}`;
const standOrSplit = (cell: Excerpt, hand: string, cause: string): string =>
  `${citedFor(cell, hand)} could be stand or split: ${cause}. Write P for split, or add a line such as "S = stand".`;

/** The notes of the form "X is read as Y". The library's JSON gives X and Y as fields, so only English has this table. */
export const interpretations = {
  untitled: ({ at, kind }: Located & { kind: "soft" | "pairs" }) => [
    `The untitled block from ${locationText(at)}`,
    `${rowKinds[kind]}, going by its moves`,
  ],
  "s-is-yes": ({ at }: Located) => [`"S" in the block from ${locationText(at)}`, "yes, as it stands among N"],
  "spanish-letters": () => [
    "The lettering",
    "Spanish: P is hit, M stand, D double, S split or raise, and R surrender",
  ],
  "italian-letters": () => [
    "The lettering",
    "Italian: C is hit, S stand, R double or raise, D split and E surrender",
  ],
  block: ({ at, takenFor }: Located & { takenFor: readonly RowKind[] }) => [
    `The block from ${locationText(at)}`,
    listOf(
      takenFor.map((kind) => rowKinds[kind]),
      "and",
    ),
  ],
  "range-yields": ({ hand }: { hand: string }) => [
    `A range that covers ${hand}`,
    "giving way to that hand's own row",
  ],
  "surrender-yields": ({ total, pair }: { total: string; pair: string }) => [
    `Surrender on ${total}`,
    `not applying where ${pair} is split`,
  ],
  "by-legend": ({ text, moves }: Moves & { text: string }) => [
    quote(text),
    `${cellText(moves)}, by the file's legend`,
  ],
  "no-footnote": ({ text, bare }: { text: string; bare: string }) => [
    quote(text),
    `${quote(bare)}, without its footnote`,
  ],
  "unexplained-mark": ({ bare, ...cell }: Excerpt & { bare: string }) => [
    cited(cell),
    `${quote(bare)}, as no footnote such as "* hit if 6-7-8 is possible" explains its mark`,
  ],
  "but-hit": ({ text, moves, cards, hands }: Moves & Hands & { text: string; cards: number | undefined }) => [
    quote(text),
    `${cellText(moves)}, but hit with ${listOf([...(cards ? [`${cards} or more cards`] : []), ...hands], "or with")}`,
  ],
  "needs-double": ({ text, allowed }: { text: string; allowed: boolean }) => [
    quote(text),
    `split only with double after split, which these rules ${allowed ? "allow" : "forbid"}`,
  ],
  date: ({ text, range }: { text: string; range: string }) => [`The date ${quote(text)}`, range],
  "s-is-pair": () => ['A row such as "s8"', "a pair, because such rows hold splits"],
  "pair-by-total": () => ['A pair such as "16"', "a total: 8,8"],
  "soft-by-card": () => ['A soft row such as "7"', "the card beside the ace: A,7"],
} satisfies Record<string, (fact: never) => [text: string, means: string]>;

const readAs =
  <Fact>(parts: (fact: Fact) => string[]) =>
  (fact: Fact): string =>
    `${parts(fact).join(" is read as ")}.`;

/** The choices that the reader made for itself. */
export const graderNotes = {
  filled: ({ hands, move }: Hands & { move: "hit" | "stand" }) =>
    `Not in the file, so taken to ${move}: ${listOf(hands, "and")}.`,
  "by-total": ({ hands }: Hands) =>
    `Not in the file, so played by the total and never split: ${hands.join("  ")}.`,
  "unused-rows": ({ hands }: Hands) => `Left out, as no choice is made there: ${listOf(hands, "and")}.`,
  skipped: ({ at, text }: Excerpt) =>
    `Not applied, at ${locationText(at)}: "${printable(text)}" (only the chart's cells are graded).`,
  "more-skipped": ({ at, count }: Located & { count: number }) =>
    `Not applied either: ${lines(count, "more")} that may hold a rule, from ${locationText(at)}.`,
  "other-lines": ({ at, count }: Located & { count: number }) =>
    `Taken as titles or notes: ${lines(count, "other")} in which no move or hand was recognised, from ${locationText(at)}.`,
  "extra-column": (heading: Excerpt) => `The extra column ${cited(heading)} is left out.`,
  "left-out": ({ at, holds }: Located & { holds: keyof typeof LEFT_OUT }) =>
    `The block from ${locationText(at)} is left out: it holds ${LEFT_OUT[holds]}.`,
  "read-alike": ({ first, second, moves }: Conflict & Moves) =>
    `${cited(first)} and ${cited(second)} are both read as ${cellText(moves)}. If they differ, explain each in a line such as "X = surrender, else stand".`,
  /** The sentence lists the first `shown` of the cells, and counts the rest. */
  unreached: ({ cells, shown }: { cells: readonly ChartPosition[]; shown: number }) => {
    const listed = cells.slice(0, shown).map(({ hand, vs }) => against(hand, vs));
    const more = cells.length > shown ? `; and ${cells.length - shown} more` : "";
    return `Unlike the best chart, but at no cost, as play never reaches the difference: ${listed.join("; ")}${more}.`;
  },
  "not-allowed": ({ move }: { move: ChartMove }) =>
    `These rules allow no ${move}, so such cells play their fallback.`,
  "other-rules": ({ options }: { options: readonly string[] }) =>
    `The chart was made for other rules than it is graded under: they differ in ${listOf(options, "and")}.`,
  untitled: readAs(interpretations.untitled),
  "s-is-yes": readAs(interpretations["s-is-yes"]),
  "spanish-letters": readAs(interpretations["spanish-letters"]),
  "italian-letters": readAs(interpretations["italian-letters"]),
  block: readAs(interpretations.block),
  "range-yields": readAs(interpretations["range-yields"]),
  "surrender-yields": readAs(interpretations["surrender-yields"]),
  "by-legend": readAs(interpretations["by-legend"]),
  "no-footnote": readAs(interpretations["no-footnote"]),
  "unexplained-mark": readAs(interpretations["unexplained-mark"]),
  "but-hit": readAs(interpretations["but-hit"]),
  "needs-double": readAs(interpretations["needs-double"]),
  date: readAs(interpretations.date),
  "s-is-pair": readAs(interpretations["s-is-pair"]),
  "pair-by-total": readAs(interpretations["pair-by-total"]),
  "soft-by-card": readAs(interpretations["soft-by-card"]),
};

/** Why files cannot be read as a chart. */
export const graderProblems = {
  empty: () => "The file is empty.",
  "not-a-table": () =>
    "The file is not a table: it may be a picture, a web page, a PDF or an old xls workbook. Save the chart as CSV, text or xlsx.",
  "bad-workbook": () =>
    "The file is a zip archive, but not a sound xlsx workbook. Save the chart again as xlsx or CSV.",
  "file-too-large": ({ megabytes }: { megabytes: number }) =>
    `The file is over the limit of ${megabytes} MB. Is it a chart?`,
  "workbook-too-large": ({ megabytes }: { megabytes: number }) =>
    `The workbook unpacks to over ${megabytes} MB. Is it a chart?`,
  "too-many-cells": ({ most }: { most: number }) =>
    `The file spans more than ${number(most)} cells. Save the chart in a file of its own.`,
  "too-many-moves": ({ most }: { most: number }) =>
    `The file holds more than ${number(most)} moves. Keep one chart to a file.`,
  "too-many-files": ({ most }: { most: number }) => `A chart may be in ${most} files at most.`,
  "bad-json": ({ cause }: { cause: string; position: string | undefined }) =>
    `The file is not valid JSON: ${printable(cause)}.`,
  "bad-json-field": ({ path }: { path: string | null }) =>
    `The chart's JSON is wrong at ${quote(path)}. Export it again.`,
  "other-version": ({ given, known }: { given: unknown; known: number }) =>
    `The chart has version ${quote(given)}; this Upcard reads version ${known}.`,
  "other-game": ({ given, game }: { given: string; game: string; givenTitle?: string; title?: string }) =>
    `The chart is for ${quote(given)}, not ${game}. Choose that game.`,
  "no-chart": ({ title, needs }: { title: string; needs: keyof typeof CHART_NEEDS }) =>
    `Found no ${title} chart in the file. It needs ${CHART_NEEDS[needs]}. Is it for another game?`,
  "only-indices": ({ at }: Located) =>
    `This is a list of count indices, from ${locationText(at)}: deviations from a chart, and not the chart itself. Give the chart, with a move for each hand.`,
  "only-figures": ({ at }: Located) =>
    `The grid from ${locationText(at)} holds figures, and no moves. Give the chart, with a move in each cell.`,
  "extra-columns": ({ cell }: AboutCell) =>
    `The heading has extra columns past the ace, from ${cited(cell)}. Keep only the dealer's cards, 2 to A.`,
  "stray-row": ({ row }: { row: Excerpt }) =>
    `The moves ${cited(row)} are in no block. Give the row a hand, put it under the dealer's cards, and part its cells as the other rows do.`,
  "spare-move": ({ cell }: AboutCell) =>
    `The move ${cited(cell)} is under no up card. Check that row's length.`,
  "bad-up-card": ({ cell }: AboutCell) =>
    `${cited(cell)} is not an up card. Use 2 to 10, T or A, or a total such as 16 or S17 where the dealer shows two.`,
  "pair-or-soft": ({ cell }: AboutCell) =>
    `${cited(cell)} could be a pair or a soft hand. Write it like 8,8 or A,8, or give its block a title.`,
  "cards-or-range": ({ cell }: AboutCell) =>
    `${cited(cell)} could be two cards or a range. Write cards like 5,8, or title the block "First two cards" or "Later play".`,
  "bad-hand": ({ cell, notation }: AboutCell & { notation: HandNotation }) =>
    `${cited(cell)} is not a hand of this game's chart. Write it like ${SAMPLE_HANDS[notation]}.`,
  "no-such-row": ({ cell, hand }: AboutCell & { hand: string }) =>
    `${cited(cell)} is for ${hand}, which has no row in this game's chart. Leave it out, or check the game.`,
  "unknown-move": ({ cell, label }: AboutRow) =>
    `Unknown move ${citedFor(cell, quote(label))}. Use H, S, D, Ds, P, Ph, R, Rs, Rp or whole words, or explain it in a line such as "X = double, else stand".`,
  "bare-raise": ({ cell, label }: AboutRow) =>
    `${citedFor(cell, quote(label))} does not say how to play after the raise. Write Rh to hit, or Rs to stand.`,
  "count-index": ({ cell, label }: AboutRow) =>
    `${citedFor(cell, quote(label))} is a count index, not a move. Write the move that you make without counting, and keep indices in a block of their own.`,
  "p-on-total": ({ cell, label }: AboutRow) =>
    `${citedFor(cell, quote(label))} cannot be a split. If the letters are your own or Spanish, explain each in a line such as "P = hit".`,
  "no-question": ({ cell, label }: AboutRow) =>
    `${citedFor(cell, quote(label))} answers no question. Title its block "Surrender" or "Pairs", or write the move.`,
  "splits-total": ({ cell, label }: AboutRow) =>
    `${cited(cell)} splits ${quote(label)}, which is read as a total. Write a pair like 8,8, or title its block "Pairs".`,
  "unclear-legend": ({ cell, legend }: AboutCell & { legend: Excerpt }) =>
    `Cannot tell what ${cited(cell)} means from ${locationText(legend.at)}: ${quote(legend.text)}. Give each play its own code, explained like "X = double, else stand".`,
  "defined-twice": ({ cell, first, second }: AboutCell & Conflict) =>
    `${quote(cell.text)} is explained in two ways: ${cited(first)}, and ${cited(second)}. Give each play its own code.`,
  "two-charts": ({ hand, vs, first, second, cells }: ChartPosition & Conflict & { cells: number }) =>
    `There are two charts here, which differ in ${cells === 1 ? "one cell" : `${cells} cells`}: ${against(hand, vs)} is ${cited(first)}, and ${cited(second)}. Grade one at a time.`,
  "s-beside-stand": ({ cell, hand, stand }: AboutCell & { hand: string; stand: Excerpt }) =>
    standOrSplit(
      cell,
      hand,
      `the file also has ${quote(stand.text)} for stand, at ${locationText(stand.at)}`,
    ),
  "s-never-splits": ({ cell, hand }: AboutCell & { hand: string }) =>
    standOrSplit(cell, hand, "the file never splits, yet has it across A,A and 8,8"),
  "given-twice": ({ hand, vs, first, second }: ChartPosition & Conflict) =>
    `${first.at.file === second.at.file ? "The file gives" : "The files give"} ${against(hand, vs)} twice: ${cited(first)}, and ${cited(second)}. Remove one, or title each block, such as "Hard" and "Soft".`,
  "blank-cell": ({ hand, vs, at }: ChartPosition & Located) =>
    `The cell for ${against(hand, vs)} is blank, at ${locationText(at)}. Write its move.`,
  "missing-cell": ({ hand, vs }: ChartPosition) =>
    `The file has no move for ${against(hand, vs)}. Add that cell.`,
  "missing-row": ({ hand }: { hand: string }) =>
    `The file has no row for ${hand}, and its move is not obvious. Add that row, give all of the chart's files together, or check the game.`,
};

/** The grader on the chart screen. */
export const grader = {
  title: "Grade your own chart",
  choose: "Choose a file",
  drop: "or drop it on this page",
  formats:
    "CSV, TSV, text, Markdown, JSON or xlsx. If the chart is in several files, choose them together. They stay on this device.",
  yours: "Your chart",
  ours: "Best chart",
  howRead: "How it was read",
  checkFirst: "Check these first",
  formatsRead: (formats: readonly FileFormat[]) =>
    `Format: ${formats.map((format) => FORMATS[format]).join(", ")}.`,
  block: ({ shape, at, hands }: Located & { shape: BlockShape; hands: number }) =>
    `${SHAPES[shape]}, from ${locationText(at)}: ${hands} ${hands === 1 ? "hand" : "hands"}.`,
  notes: graderNotes,
  problems: graderProblems,
  wrong: (count: number) =>
    count === 0 ? "No wrong cells" : count === 1 ? "1 wrong cell" : `${count} wrong cells, worst first`,
  under: (least: string) => `under ${least}`,
  against,
  instead: (plays: string, best: string) => `Yours: ${plays}. Best: ${best}.`,
};
