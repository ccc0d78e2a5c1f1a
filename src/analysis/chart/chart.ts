// A strategy chart, and the layout that maps each hand of the solver's graph to the chart's rows.
import { rankOf } from "../../core/cards.ts";
import type { StoredRules } from "../../core/options.ts";
import type { FixedStrategy } from "../solver/hand-evaluator.ts";
import { childOf, EMPTY } from "../solver/hand-graph.ts";
import { BIT_OF, type GameModel, type HandMove, NONE, STAND } from "../solver/model.ts";

/**
 * Moves in order of preference: `["double", "stand"]` is "double, else stand". If a cell in a row of two cards
 * holds no legal move, as with a pair that may not be split again, the row of the hand's total decides.
 */
export type ChartCell = readonly HandMove[];

export type SectionId = "hard" | "soft" | "pairs" | "first-two" | "later" | "totals";

export interface ChartRow {
  /** Unique in the chart: `hard 16`, `soft 18`, `8,8`, `A,T`, or a bare total where none is soft. */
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
  /** The up cards `2` to `T`, then `A`; or `any` alone, where the dealer shows no card. */
  readonly columns: readonly string[];
  readonly sections: readonly ChartSection[];
}

export interface LayoutRow {
  readonly section: SectionId;
  readonly hand: string;
  /** Given for a row of two cards, and not for a row of a total. */
  readonly denominations?: readonly [number, number];
}

/** Which rows and columns a chart has under some rules, and which of them each hand looks up. */
export interface ChartLayout {
  readonly columns: readonly { readonly name: string; readonly up: number }[];
  readonly rows: readonly LayoutRow[];
  /** By node: the row of the hand's two cards and the row of its total, or `NONE`. */
  readonly cardsRow: Int32Array;
  readonly totalRow: Int32Array;
}

/** Cells by row, for one column. */
export type ChartColumn = readonly ChartCell[];

function cardsRows(model: GameModel): LayoutRow[] {
  const { graph, book } = model;
  if (!book.moves.includes("split")) return [];
  const name = (denomination: number): string => rankOf(graph.cards[denomination]!);
  const row = (section: SectionId, low: number, high: number): LayoutRow => ({
    section,
    hand: `${name(low)},${name(high)}`,
    denominations: [low, high],
  });
  const all = [...graph.cards.keys()];
  if (graph.scores.some(({ soft }) => soft))
    return [...all.slice(1), 0].map((each) => row("pairs", each, each));
  return all.flatMap((low) => all.slice(low).map((high) => row("first-two", low, high)));
}

export function layoutOf(model: GameModel): ChartLayout {
  const { graph, openingCards } = model;
  const byCards = cardsRows(model);
  const hasSoft = graph.scores.some(({ soft }) => soft);
  const plainSection: SectionId = byCards.length > 0 ? "later" : "totals";
  const maxTotal = Math.max(...graph.scores.map(({ total }) => total));
  const minCards = plainSection === "later" && !hasSoft ? openingCards + 1 : openingCards;
  const totalOf = graph.scores.map(({ total, soft }, node): (LayoutRow & { order: number }) | undefined => {
    if (total === maxTotal || graph.hands[node]!.length < minCards) return undefined;
    const section = hasSoft ? (soft ? "soft" : "hard") : plainSection;
    return {
      section,
      hand: hasSoft ? `${section} ${total}` : String(total),
      order: total + (soft ? maxTotal : 0),
    };
  });
  const byTotal = [...new Map(totalOf.flatMap((row) => (row ? [[row.hand, row]] : []))).values()]
    .sort((a, b) => a.order - b.order)
    .map(({ section, hand }): LayoutRow => ({ section, hand }));
  const rows = hasSoft ? [...byTotal, ...byCards] : [...byCards, ...byTotal];
  const cardsRow = new Int32Array(graph.nodes).fill(NONE);
  rows.forEach(({ denominations: pair }, index) => {
    if (pair) cardsRow[childOf(graph, childOf(graph, EMPTY, pair[0]), pair[1])] = index;
  });
  const rowByHand = new Map(rows.map(({ hand }, index) => [hand, index]));
  const ups = [...model.upDenominations.slice(1), model.upDenominations[0]!];
  return {
    columns: ups.map((up) => ({ up, name: up === NONE ? "any" : rankOf(graph.cards[up]!) })),
    rows,
    cardsRow,
    totalRow: Int32Array.from(totalOf, (row) => rowByHand.get(row?.hand ?? "") ?? NONE),
  };
}

/** The first of the cell's moves that is legal, as its bit; 0 if none is. */
export function firstLegal(cell: ChartCell | undefined, legal: number): number {
  for (const move of cell ?? []) if (legal & BIT_OF[move]) return BIT_OF[move];
  return 0;
}

export const strategyOf =
  ({ cardsRow, totalRow }: ChartLayout, column: ChartColumn): FixedStrategy =>
  (node, _doubled, legal) =>
    (cardsRow[node] !== NONE && firstLegal(column[cardsRow[node]!], legal)) ||
    (totalRow[node] !== NONE && firstLegal(column[totalRow[node]!], legal)) ||
    STAND;

export function assembleChart(model: GameModel, layout: ChartLayout, columns: readonly ChartColumn[]): Chart {
  const rows = layout.rows.map(({ section, hand }, index) => ({
    section,
    row: { hand, cells: columns.map((column) => column[index]!) },
  }));
  return {
    game: model.book.id,
    rules: model.book.storedRules,
    columns: layout.columns.map(({ name }) => name),
    sections: [...new Set(rows.map(({ section }) => section))].map((id) => ({
      id,
      rows: rows.filter(({ section }) => section === id).map(({ row }) => row),
    })),
  };
}

/** The chart's cells against one up card. The chart must have this layout. */
export function columnOf(layout: ChartLayout, chart: Chart, up: number): ChartColumn {
  const index = layout.columns.findIndex((column) => column.up === up);
  return chart.sections.flatMap(({ rows }) => rows.map(({ cells }) => cells[index]!));
}
