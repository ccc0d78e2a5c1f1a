import { type Deals, dealsFrom } from "../solver/deals.ts";
import { BUST, childOf, EMPTY } from "../solver/graph.ts";
import { type Model, NONE } from "../solver/model.ts";
import { DOUBLE, HIT, SPLIT, STAND } from "../solver/move-set.ts";
import type { Pass } from "../solver/pass.ts";
import { Player } from "../solver/player.ts";
import { fullStock } from "../solver/stock.ts";
import {
  assembleChart,
  type Cell,
  type Chart,
  type Column,
  firstLegal,
  type Layout,
  layoutOf,
  planOf,
} from "./chart.ts";

/** The weight given to what play does not reach, so that every cell and every fallback is still the best one. */
const FAINT = 1e-7;
const MOST_ROUNDS = 8;
const SETS = SPLIT * 2;

/** Every sensible cell, shortest first: some of the moves that may be unavailable, then hit or stand. */
function candidateCells(start: Cell = []): Cell[] {
  const longer = (["double", "surrender", "split"] as const)
    .filter((move) => !start.includes(move))
    .flatMap((move) => candidateCells([...start, move]));
  const cells: Cell[] = [[...start, "stand"], [...start, "hit"], ...longer];
  return cells.sort((a, b) => a.length - b.length);
}

const CANDIDATES = candidateCells();

/** For each row and set of legal moves: each move's value, summed over the hands there by how often they arise. */
class Tally {
  readonly #sums: Float64Array;

  constructor(rows: number) {
    this.#sums = new Float64Array(rows * SETS * SETS);
  }

  add(row: number, legal: number, move: number, value: number): void {
    const sums = this.#sums;
    sums[(row * SETS + legal) * SETS + move]! += value;
    if (legal & HIT && move <= HIT) sums[(row * SETS + (STAND | HIT)) * SETS + move]! += value * FAINT;
  }

  best(row: number): Cell {
    const worth = (cell: Cell): number => {
      let sum = 0;
      for (let legal = STAND; legal < SETS; legal += 2) {
        sum += this.#sums[(row * SETS + legal) * SETS + (firstLegal(cell, legal) || STAND)]!;
      }
      return sum;
    };
    return CANDIDATES.map((cell) => ({ cell, worth: worth(cell) })).reduce((a, b) =>
      b.worth > a.worth ? b : a,
    ).cell;
  }
}

/** The cells that would do best against one up card, if all later play followed `column` (or else best play). */
function improve(layout: Layout, { matchup, openings }: Deals, column: Column | undefined): Column {
  const { graph } = matchup.model;
  const player = new Player(matchup, column && planOf(layout, column));
  const tally = new Tally(layout.rows.length);

  function count(pass: Pass, node: number, doubled: number, weight: number, splitValue?: number): void {
    const legal = pass.profile(node, doubled).moves | (splitValue === undefined ? 0 : SPLIT);
    const byCards = layout.cardsRow[node]!;
    const byTotal = layout.totalRow[node]!;
    const deferred = byCards === NONE || (column !== undefined && !firstLegal(column[byCards], legal));
    for (let move = STAND; move <= SPLIT && legal !== STAND; move *= 2) {
      if ((legal & move) === 0) continue;
      const value = weight * (move === SPLIT ? splitValue! : pass.moveValue(node, doubled, move));
      if (byCards !== NONE) tally.add(byCards, legal, move, deferred ? value * FAINT : value);
      if (byTotal !== NONE) tally.add(byTotal, legal & ~SPLIT, move, deferred ? value : value * FAINT);
    }
  }

  function spread(pass: Pass, node: number, doubled: number, weight: number, reach: Float64Array): void {
    for (let kind = 0; kind < graph.kinds; kind++) {
      const child = childOf(graph, node, kind);
      if (child !== BUST) reach[child * 2 + doubled]! += weight * pass.chance(node, kind);
    }
  }

  /** Follows the stakes in `reach` through the pass. `stray` is the share that hits where play would not. */
  function follow(pass: Pass, reach: Float64Array, stray: number): void {
    for (let slot = 0; slot < reach.length; slot++) {
      const weight = reach[slot]!;
      if (weight === 0) continue;
      const node = slot >> 1;
      const doubled = slot & 1;
      const choice = pass.choice(node, doubled);
      count(pass, node, doubled, weight);
      if (choice === DOUBLE) spread(pass, node, 1, 2 * weight, reach);
      const hits = choice === HIT ? 1 : stray;
      if (hits > 0 && pass.profile(node, doubled).moves & HIT)
        spread(pass, node, doubled, weight * hits, reach);
    }
  }

  const reach = new Float64Array(graph.nodes * 2);
  for (const opening of openings) {
    const { node, kinds, chance, pairings } = opening;
    let split = 0;
    for (const pairing of pairings) {
      count(player.main, node, 0, chance * pairing.chance, player.splitValue(opening, pairing));
      if (player.wouldSplit(opening, pairing)) split += chance * pairing.chance;
    }
    reach[node * 2] = Math.max(chance - split, chance * FAINT);
    for (const [first, other] of split > 0 ? [kinds, kinds.toReversed()] : []) {
      const pass = player.splits.pass(first!, other!);
      const halfReach = new Float64Array(graph.nodes * 2);
      spread(pass, childOf(graph, EMPTY, first!), 0, split, halfReach);
      follow(pass, halfReach, 0);
    }
  }
  follow(player.main, reach, FAINT);
  return layout.rows.map(({ section }, row) => {
    const cell = tally.best(row);
    // A pair that may not be split is played by its total, as on every printed chart.
    return section === "pairs" && cell.includes("split") ? cell.slice(0, cell.indexOf("split") + 1) : cell;
  });
}

/** The best chart that looks only at a hand's row: cells are improved in turn until none changes. */
export function computeChart(model: Model): Chart {
  const layout = layoutOf(model);
  const columns = new Map<number, Column>();
  for (const deals of dealsFrom(model, fullStock(model))) {
    let column = improve(layout, deals, undefined);
    for (let round = 1; round < MOST_ROUNDS; round++) {
      const before = column;
      column = improve(layout, deals, before);
      if (column.join(";") === before.join(";")) break;
    }
    columns.set(deals.matchup.up, column);
  }
  return assembleChart(
    model,
    layout,
    layout.columns.map(({ up }) => columns.get(up)!),
  );
}
