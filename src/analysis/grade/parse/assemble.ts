// Stage 6: the parsed cells become a chart in our own layout, with its gaps filled or refused.
import type { Card } from "../../../core/cards.ts";
import { at } from "../../../util/data.ts";
import { assembleChart, type Chart, type ChartCell } from "../../chart/chart.ts";
import { type ChartLayout, holdsExceptions, type LayoutRow } from "../../chart/layout.ts";
import { BIT_OF, RAISE, SPLIT, STAND } from "../../solver/hand-rules.ts";
import { type GameModel, NONE, OPENING_STAKE } from "../../solver/model.ts";
import { type CellLayer, haveSameMoves, type ParsedCell } from "./cells.ts";
import { type NoteSet, refuseChart } from "./diagnostics.ts";
import { isAlwaysLegal, trimMoves, withDefaultFallback } from "./moves.ts";

/** By section, the totals at or below which everyone hits, and at or above which everyone stands. */
const OBVIOUS: Readonly<Record<string, readonly [number, number]>> = {
  hard: [8, 17],
  soft: [12, 19],
  later: [8, 19],
  totals: [2, 7],
};

const keyOf = (layer: CellLayer, hand: string, vs: string): string => `${layer} ${hand} ${vs}`;

/** The cells by `keyOf`. A hand's own row overrules a range, and any other disagreement is refused. */
function indexCells(cells: readonly ParsedCell[], notes: NoteSet): Map<string, ParsedCell> {
  const index = new Map<string, ParsedCell>();
  for (const cell of cells) {
    const { layer, hand, vs } = cell;
    const rival = index.get(keyOf(layer, hand, vs));
    if (rival && layer === "cell" && cell.moves.length === 0) continue;
    const contested = rival && (layer !== "cell" || rival.moves.length > 0);
    if (contested && !haveSameMoves(rival, cell)) {
      if (rival.isRange === cell.isRange) {
        refuseChart({ code: "given-twice", hand, vs, first: rival, second: cell });
      }
      notes.add({ code: "range-yields", hand });
    }
    if (!contested || !cell.isRange) index.set(keyOf(layer, hand, vs), cell);
  }
  return index;
}

function obviousMove({ section, hand }: Pick<LayoutRow, "section" | "hand">): "hit" | "stand" | undefined {
  const [low = 0, high = Number.POSITIVE_INFINITY] = OBVIOUS[section] ?? [];
  const total = Number(hand.split(" ").at(-1));
  if (total <= low) return "hit";
  return total >= high ? "stand" : undefined;
}

/** A doubled hand's row has no parent: there a bare double or surrender falls back on standing, and not on a hit. */
const exceptionOf = ({ parent }: LayoutRow, moves: ChartCell): ChartCell =>
  parent === undefined && moves.length > 0 ? trimMoves([...moves, "stand"]) : withDefaultFallback(moves);

/** For each row, the sets of legal moves with which a hand can look it up under these rules. */
export function legalSetsByRow(model: GameModel, layout: ChartLayout): number[][] {
  const { graph, hands } = model;
  const sets = layout.rows.map(() => new Set<number>());
  const ups = [...model.ups.keys()];
  const maySplit = (cards: readonly Card[], held: number) =>
    ups.some((up) => model.maySplit(cards, held, up));
  const splits = graph.cards.map((card) => maySplit([card, card], 1));
  for (const hand of hands.bySize) {
    const cards = hands.cardsOf(hand);
    if (cards.length < model.openingCards) continue;
    const [byCards, byTotal] = [sets[at(layout.cardsRow, hand)], sets[layout.totalRow(hand, OPENING_STAKE)]];
    for (const first of [NONE, ...new Set(cards.map(graph.denominationOf).filter((each) => splits[each]))]) {
      for (const moves of new Set(model.handRules(hand, first, OPENING_STAKE).moves)) {
        if (byCards && maySplit(cards, first === NONE ? 1 : 2)) byCards.add(moves | SPLIT);
        if (moves === STAND) continue;
        byCards?.add(moves);
        byTotal?.add(moves);
        if (model.mayRaise(hand, OPENING_STAKE)) byTotal?.add(moves | RAISE);
      }
    }
  }
  return sets.map((set) => [...set]);
}

/** For a row of two cards, the row of their total. */
export function totalRowOf(
  { graph, book }: GameModel,
  { denominations, section }: LayoutRow,
): LayoutRow | undefined {
  if (!denominations) return undefined;
  const { total, soft } = book.score(
    denominations.map((each) => at(graph.cards, each)),
    false,
  );
  if (section !== "pairs") return { section: "later", hand: String(total) };
  return soft ? { section: "soft", hand: `soft ${total}` } : { section: "hard", hand: `hard ${total}` };
}

/** A row that the file leaves out is filled in only where no player would choose another move. */
export function assembleParsedChart(
  model: GameModel,
  layout: ChartLayout,
  cells: readonly ParsedCell[],
  notes: NoteSet,
): Chart {
  const index = indexCells(cells, notes);
  const given = new Set(
    cells.filter(({ layer }) => layer === "cell" || layer === "split").map(({ hand }) => hand),
  );
  const filled = { hit: new Set<string>(), stand: new Set<string>() };
  const byTotal = new Set<string>();
  const hasUsualTotals = model.graph.scores.every(({ total, bust }) => bust || total <= 21);

  function cellOf(row: LayoutRow, vs: string): ChartCell {
    const { hand, section } = row;
    const moves = (layer: CellLayer): ChartCell => index.get(keyOf(layer, hand, vs))?.moves ?? [];
    const cell = index.get(keyOf("cell", hand, vs));
    const overlays = (["surrender", "split", "double"] as const).filter((layer) => moves(layer).length > 0);
    if (holdsExceptions(section)) return exceptionOf(row, [...overlays, ...moves("cell")]);
    const own = trimMoves([...overlays, ...withDefaultFallback(moves("cell"))]);
    if (own.some(isAlwaysLegal) || (section === "pairs" && own.includes("split"))) return own;
    const total = totalRowOf(model, row);
    const answered = own.includes("split") || index.has(keyOf("split", hand, vs));
    if (total && (answered || !given.has(hand))) {
      if (!given.has(hand)) byTotal.add(hand);
      return trimMoves([...own, ...cellOf(total, vs)]);
    }
    if (own.length > 0 && given.has(hand))
      return trimMoves([...own, ...moves("surrender"), ...moves("double"), "hit"]);
    const obvious = given.has(hand) || !hasUsualTotals ? undefined : obviousMove(row);
    if (obvious) {
      filled[obvious].add(hand);
      return [...own, obvious];
    }
    if (cell) refuseChart({ code: "blank-cell", hand, vs, at: cell.at });
    return refuseChart(given.has(hand) ? { code: "missing-cell", hand, vs } : { code: "missing-row", hand });
  }

  const columns = layout.columns.map(({ name }) => layout.rows.map((row) => cellOf(row, name)));
  for (const move of ["hit", "stand"] as const)
    if (filled[move].size > 0) notes.add({ code: "filled", hands: [...filled[move]], move });
  if (byTotal.size > 0) notes.add({ code: "by-total", hands: [...byTotal] });
  const known = new Set(layout.rows.flatMap((row) => [row.hand, totalRowOf(model, row)?.hand]));
  const unused = new Set(
    cells.filter(({ hand, isRange }) => !isRange && !known.has(hand)).map(({ hand }) => hand),
  );
  if (unused.size > 0) notes.add({ code: "unused-rows", hands: [...unused] });
  const legal = legalSetsByRow(model, layout)
    .flat()
    .reduce((all, set) => all | set, 0);
  for (const move of new Set(columns.flat(2)))
    if (!(legal & BIT_OF[move])) notes.add({ code: "not-allowed", move });
  layout.rows.forEach((row, rowIndex) => {
    const total = totalRowOf(model, row)?.hand ?? "";
    const clash = layout.columns.some(
      ({ name }, column) =>
        at(at(columns, column), rowIndex)[0] === "split" &&
        index.get(keyOf("surrender", total, name))?.moves.length,
    );
    if (clash) notes.add({ code: "surrender-yields", total, pair: row.hand });
  });
  return assembleChart(model, layout, columns);
}
