// A strategy chart, and how a hand is played by one.
import type { Rulebook } from "../../core/game.ts";
import type { StoredRules } from "../../core/options.ts";
import type { FixedStrategy } from "../solver/hand-evaluator.ts";
import { BIT_OF, type HandMove, RAISE, STAND } from "../solver/hand-rules.ts";
import { type GameModel, NONE } from "../solver/model.ts";
import { type ChartLayout, holdsExceptions, type LayoutColumn, type SectionId } from "./layout.ts";

/**
 * Moves in order of preference: `["double", "stand"]` is "double, else stand". If a cell in a row of two cards
 * holds no legal move, as with a pair that may not be split again, the row of the hand's total decides. In a row of
 * exceptions, a cell with no moves is no exception. A raise is legal only on a first card, and the hand then plays on by
 * the rest of its cell.
 */
export type ChartCell = readonly HandMove[];

export interface ChartRow {
  /**
   * Unique in the chart: `hard 16`, `soft 18`, `8,8`, `A,T`, or a bare total where none is soft. A row of exceptions
   * is such as `hard 14 (4+ cards)`, `6,7 suited`, `doubled hard 12` or `free soft 18`. A hand with the wild card is
   * `wild`, or such as `wild+3`, by what its other cards are worth.
   */
  readonly hand: string;
  /** One for each column. */
  readonly cells: readonly ChartCell[];
}

export interface ChartSection {
  readonly id: SectionId;
  readonly rows: readonly ChartRow[];
}

export interface Chart {
  readonly game: string;
  readonly rules: StoredRules;
  /**
   * The up cards `2` to `T`, then `A`. Where the dealer shows no card it is `any` alone, and where the dealer shows
   * two, their totals, with an `S` before a soft one.
   */
  readonly columns: readonly string[];
  readonly sections: readonly ChartSection[];
}

/** Cells by the layout's row, for one column. */
export type ChartColumn = readonly ChartCell[];

/** The first of the cell's moves that is legal, as its bit; 0 if none is. */
export function firstLegal(cell: ChartCell | undefined, legal: number): number {
  for (const move of cell ?? []) if (legal & BIT_OF[move]) return BIT_OF[move];
  return 0;
}

/** The move of the row, or else of the rows that it falls back on; 0 if none has a legal one. */
export function moveByRow({ rows }: ChartLayout, column: ChartColumn, from: number, legal: number): number {
  for (let row = from; row !== NONE; row = rows[row]!.parent ?? NONE) {
    const move = firstLegal(column[row], legal);
    if (move) return move;
  }
  return 0;
}

/** The cell that holds in a row: its own, or for a blank one, that of the row that it falls back on. */
export function cellInForce(layout: ChartLayout, column: ChartColumn, row: number): ChartCell {
  const { parent } = layout.rows[row]!;
  if (column[row]!.length > 0) return column[row]!;
  return parent === undefined ? ["stand"] : cellInForce(layout, column, parent);
}

export function strategyOf(layout: ChartLayout, column: ChartColumn): FixedStrategy {
  const setsOfMoves = RAISE * 2;
  /** By row and legal moves: one more than `moveByRow`, or 0 until it is known. */
  const memo = new Uint8Array(layout.rows.length * setsOfMoves);
  function moveIn(row: number, legal: number): number {
    if (row === NONE) return 0;
    const slot = row * setsOfMoves + legal;
    memo[slot] ||= 1 + moveByRow(layout, column, row, legal);
    return memo[slot] - 1;
  }
  return (hand, stake, legal) =>
    moveIn(layout.cardsRow[hand]!, legal) || moveIn(layout.totalRow(hand, stake), legal) || STAND;
}

/** A chart is plain data that names its game. For a user's game the name is not enough, so its rules are kept beside it. */
const rulebooks = new WeakMap<Chart["sections"], Rulebook>();

export const rulebookBehind = ({ sections }: Chart): Rulebook | undefined => rulebooks.get(sections);

/** A row of exceptions that has none is left out, unless its hand is among those `kept`. */
export function assembleChart(
  model: GameModel,
  layout: ChartLayout,
  columns: readonly ChartColumn[],
  kept?: ReadonlySet<string>,
): Chart {
  const rows = layout.rows
    .map(({ section, hand }, index) => ({
      section,
      row: { hand, cells: columns.map((column) => column[index]!) },
    }))
    .filter(
      ({ section, row }) =>
        !holdsExceptions(section) || kept?.has(row.hand) || row.cells.some((cell) => cell.length > 0),
    );
  const sections = [...new Set(rows.map(({ section }) => section))].map((id) => ({
    id,
    rows: rows.filter(({ section }) => section === id).map(({ row }) => row),
  }));
  rulebooks.set(sections, model.book);
  return {
    game: model.book.id,
    rules: model.book.storedRules,
    columns: layout.columns.map(({ name }) => name),
    sections,
  };
}

/** The cells of one column of a chart that has this layout. */
export function columnOf(layout: ChartLayout, chart: Chart, column: LayoutColumn): ChartColumn {
  const index = layout.columns.indexOf(column);
  const cells = new Map(
    chart.sections.flatMap(({ rows }) => rows.map(({ hand, cells }) => [hand, cells[index]!])),
  );
  return layout.rows.map(({ hand }) => cells.get(hand) ?? []);
}
