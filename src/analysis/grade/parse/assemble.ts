import { at } from "../../../util/data.ts";
import {
  assembleChart,
  type Chart,
  type ChartCell,
  type ChartLayout,
  type LayoutRow,
} from "../../chart/chart.ts";
import { BIT_OF, type GameModel, NONE, SPLIT, STAND } from "../../solver/model.ts";
import type { Entry, Layer } from "./cells.ts";
import { type Remarks, refuse } from "./diagnostics.ts";
import { completed, isFinal, trimmed } from "./moves.ts";

/** By section, the totals at or below which everyone hits, and at or above which everyone stands. */
const OBVIOUS: Readonly<Record<string, readonly [number, number]>> = {
  hard: [8, 17],
  soft: [12, 19],
  later: [8, 19],
  totals: [2, 7],
};

const keyOf = (layer: Layer, hand: string, vs: string): string => `${layer} ${hand} ${vs}`;

function indexed(entries: readonly Entry[], remarks: Remarks): Map<string, Entry> {
  const index = new Map<string, Entry>();
  for (const entry of entries) {
    const { layer, hand, vs } = entry;
    const rival = index.get(keyOf(layer, hand, vs));
    if (rival && layer === "cell" && entry.moves.length === 0) continue;
    const contested = rival && (layer !== "cell" || rival.moves.length > 0);
    if (contested && completed(rival.moves).join() !== completed(entry.moves).join()) {
      if (rival.wide === entry.wide) {
        refuse({ code: "given-twice", hand, vs, first: rival, second: entry });
      }
      remarks.add({ code: "range-yields", hand });
    }
    if (!contested || !entry.wide) index.set(keyOf(layer, hand, vs), entry);
  }
  return index;
}

function obviousMove({ section, hand }: Pick<LayoutRow, "section" | "hand">): "hit" | "stand" | undefined {
  const [low = 0, high = Number.POSITIVE_INFINITY] = OBVIOUS[section] ?? [];
  const total = Number(hand.split(" ").at(-1));
  if (total <= low) return "hit";
  return total >= high ? "stand" : undefined;
}

/** Lays the entries over the chart's rows. What is left out is filled only where no one would play otherwise. */
export function assemble(
  model: GameModel,
  layout: ChartLayout,
  entries: readonly Entry[],
  remarks: Remarks,
): Chart {
  const index = indexed(entries, remarks);
  const given = new Set(
    entries.filter(({ layer }) => layer === "cell" || layer === "split").map(({ hand }) => hand),
  );
  const filled = { hit: new Set<string>(), stand: new Set<string>() };
  const byTotal = new Set<string>();

  function cellOf(row: LayoutRow, vs: string): ChartCell {
    const { hand, section } = row;
    const moves = (layer: Layer): ChartCell => index.get(keyOf(layer, hand, vs))?.moves ?? [];
    const entry = index.get(keyOf("cell", hand, vs));
    const overlays = (["surrender", "split", "double"] as const).filter((layer) => moves(layer).length > 0);
    const own = trimmed([...overlays, ...completed(moves("cell"))]);
    if (own.some(isFinal) || (section === "pairs" && own.includes("split"))) return own;
    const total = totalBehind(model, row);
    const answered = own.includes("split") || index.has(keyOf("split", hand, vs));
    if (total && (answered || !given.has(hand))) {
      if (!given.has(hand)) byTotal.add(hand);
      return trimmed([...own, ...cellOf(total, vs)]);
    }
    if (own.length > 0 && given.has(hand))
      return trimmed([...own, ...moves("surrender"), ...moves("double"), "hit"]);
    const obvious = given.has(hand) ? undefined : obviousMove(row);
    if (obvious) {
      filled[obvious].add(hand);
      return [...own, obvious];
    }
    if (entry) refuse({ code: "blank-cell", hand, vs, at: entry.at });
    return refuse(given.has(hand) ? { code: "missing-cell", hand, vs } : { code: "missing-row", hand });
  }

  const columns = layout.columns.map(({ name }) => layout.rows.map((row) => cellOf(row, name)));
  for (const move of ["hit", "stand"] as const)
    if (filled[move].size > 0) remarks.add({ code: "filled", hands: [...filled[move]], move });
  if (byTotal.size > 0) remarks.add({ code: "by-total", hands: [...byTotal] });
  const known = new Set(layout.rows.flatMap((row) => [row.hand, totalBehind(model, row)?.hand]));
  const unused = new Set(
    entries.filter(({ hand, wide }) => !wide && !known.has(hand)).map(({ hand }) => hand),
  );
  if (unused.size > 0) remarks.add({ code: "unused-rows", hands: [...unused] });
  const legal = legalSetsByRow(model, layout)
    .flat()
    .reduce((all, set) => all | set, 0);
  for (const move of new Set(columns.flat(2)))
    if (!(legal & BIT_OF[move])) remarks.add({ code: "not-allowed", move });
  layout.rows.forEach((row, place) => {
    const total = totalBehind(model, row)?.hand ?? "";
    const clash = layout.columns.some(
      ({ name }, column) =>
        at(at(columns, column), place)[0] === "split" &&
        index.get(keyOf("surrender", total, name))?.moves.length,
    );
    if (clash) remarks.add({ code: "surrender-yields", total, pair: row.hand });
  });
  return assembleChart(model, layout, columns);
}

/** For each row, the sets of legal moves with which a hand can look it up under these rules. */
export function legalSetsByRow(model: GameModel, layout: ChartLayout): number[][] {
  const { graph } = model;
  const sets = layout.rows.map(() => new Set<number>());
  const splits = graph.cards.map((card) => model.splitLimit([card, card], 1) > 1);
  graph.hands.forEach((cards, node) => {
    if (cards.length < model.openingCards) return;
    const [byCards, byTotal] = [sets[at(layout.cardsRow, node)], sets[at(layout.totalRow, node)]];
    for (const first of [NONE, ...new Set(cards.map(graph.denominationOf).filter((kind) => splits[kind]))]) {
      const { moves } = model.handRules(node, first, 0);
      if (byCards && model.splitLimit(cards, first === NONE ? 1 : 2) > 1) byCards.add(moves | SPLIT);
      if (moves === STAND) continue;
      byCards?.add(moves);
      byTotal?.add(moves);
    }
  });
  return sets.map((set) => [...set]);
}

/** The row of the total that a row of cards makes. */
export function totalBehind(
  { graph, book }: GameModel,
  { denominations: kinds, section }: LayoutRow,
): LayoutRow | undefined {
  if (!kinds) return undefined;
  const { total, soft } = book.score(
    kinds.map((kind) => at(graph.cards, kind)),
    false,
  );
  if (section !== "pairs") return { section: "later", hand: String(total) };
  return soft ? { section: "soft", hand: `soft ${total}` } : { section: "hard", hand: `hard ${total}` };
}
