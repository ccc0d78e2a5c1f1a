import type { HandMove } from "../solver/model.ts";
import type { Chart, ChartCell, SectionId } from "./chart.ts";

const LETTERS: Readonly<Record<HandMove, string>> = {
  hit: "h",
  stand: "s",
  double: "d",
  split: "p",
  surrender: "r",
};

/** The Spanish table's own keys: P is pedir, and S is separar. */
export const SPANISH_LETTERS: typeof LETTERS = {
  hit: "p",
  stand: "m",
  double: "d",
  split: "s",
  surrender: "r",
};

export const SECTION_TITLES: Readonly<Record<SectionId, string>> = {
  hard: "Hard totals",
  soft: "Soft totals",
  pairs: "Pairs",
  "first-two": "First two cards",
  later: "Later play",
  totals: "Totals",
};

/** A capital for the move, then a small letter for each fallback: `Ds`. */
export const cellCode = (cell: ChartCell, letters = LETTERS): string =>
  cell.map((move, place) => (place === 0 ? letters[move].toUpperCase() : letters[move])).join("");

export const cellText = (cell: ChartCell): string => cell.join(", else ");

/** Each distinct cell of the chart, once, for a legend. */
export function cellsUsed({ sections }: Chart): ChartCell[] {
  const moves = Object.keys(LETTERS);
  const cells = sections.flatMap(({ rows }) => rows.flatMap((row) => row.cells));
  return [...new Map(cells.map((cell) => [cellCode(cell), cell])).values()].sort(
    (a, b) => moves.indexOf(a[0]!) - moves.indexOf(b[0]!) || cellCode(a).localeCompare(cellCode(b), "en"),
  );
}

/** A row's name under its section's title: `16`, `8,8`, `6½`. */
export const rowLabel = (hand: string): string =>
  hand.replace(/^(hard|soft) /, "").replace(/^0?(\d*)\.5$/, "$1½");

/** The same with tens spelt out, where there is room. */
export const longLabel = (hand: string): string => rowLabel(hand).replaceAll("T", "10");
