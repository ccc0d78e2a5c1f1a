// Turns what a person wrote about one cell into departures from the chart. People leave out what the chart makes plain:
// the move, the side of the count, or the fallback. That is filled in only where there is one way to do it.
import { at, sum } from "../../../util/data.ts";
import { type ChartCell, firstLegal } from "../../chart/chart.ts";
import { withoutRaise } from "../../chart/departures.ts";
import { type CountSpan, covers } from "../../counting/index-text.ts";
import { deviationsOf, type PlayingIndex } from "../../counting/indices.ts";
import { type DecisionCurve, valueAt } from "../../counting/sample-shoes.ts";
import { MAX_COUNT } from "../../counting/systems.ts";
import type { HandMove } from "../../solver/hand-rules.ts";
import type { Excerpt } from "../parse/diagnostics.ts";
import { isAlwaysLegal, trimMoves } from "../parse/moves.ts";
import { refuseIndices } from "./problems.ts";
import type { IndexWording } from "./wording.ts";

type Run = Omit<PlayingIndex, "hand" | "vs">;

/** What is known of one cell of the chart. Its cells have no raise, which no index changes. */
export interface CellFacts {
  readonly hand: string;
  readonly vs: string;
  /** The cell in force without indices. */
  readonly charted: ChartCell;
  readonly ours: readonly Run[];
  readonly decisions: readonly { readonly legal: number; readonly curve: DecisionCurve }[];
}

export interface Departure extends Run {
  readonly source: Excerpt;
  /** It says only whether to surrender, and leaves the rest of the cell to other departures. */
  readonly onlySurrender: boolean;
}

const lowest = ({ min }: CountSpan): number => min ?? -MAX_COUNT;
const highest = ({ max }: CountSpan): number => max ?? MAX_COUNT;
const overlap = (a: CountSpan, b: CountSpan): boolean => lowest(a) <= highest(b) && lowest(b) <= highest(a);
const sameSpan = (a: CountSpan, b: CountSpan): boolean => a.min === b.min && a.max === b.max;
const width = (span: CountSpan): number => highest(span) - lowest(span);
const sideOf = (count: number, rises: boolean): CountSpan =>
  rises ? { min: count, max: null } : { min: null, max: count - 1 };
const outside = ({ min, max }: CountSpan): CountSpan[] => [
  ...(min === null ? [] : [sideOf(min, false)]),
  ...(max === null ? [] : [sideOf(max + 1, true)]),
];

/** Above 0 if `plays` gains on the chart as the count rises, and 0 if the rules never let the two differ. */
const slopeOf = ({ charted, decisions }: CellFacts, plays: ChartCell): number =>
  sum(
    decisions.map(({ legal, curve }) => {
      const [own, usual] = [firstLegal(plays, legal), firstLegal(charted, legal)];
      if (!own || !usual) return 0;
      const lead = (sample: number): number =>
        valueAt(curve, own, at(curve, sample).meanTag) - valueAt(curve, usual, at(curve, sample).meanTag);
      return at(curve, 0).weight * (lead(curve.length - 1) - lead(0));
    }),
  );

/** The chart's cell with this move first. As in books, a surrender still comes before a new hit or stand. */
function withMove(charted: ChartCell, move: HandMove): ChartCell {
  if (charted.includes(move)) return charted.slice(charted.indexOf(move));
  if (move === "surrender") return [move, ...charted];
  const kept = charted.filter((each) => each === "surrender");
  if (move === "double") return [...kept, move, charted.find(isAlwaysLegal) ?? "hit"];
  return [...kept, move];
}

/** Our departures on the side of the chart that `span` is on. */
function oursTowards(facts: CellFacts, span: CountSpan): Run[] {
  if ((span.min === null) === (span.max === null)) return facts.ours.filter((run) => overlap(run, span));
  return facts.ours.filter(({ plays }) => slopeOf(facts, plays) > 0 === (span.max === null));
}

/** The count at which a span begins or ends. */
const edgeOf = (when: CountSpan | number): number =>
  typeof when === "number" ? when : (when.min ?? highest(when) + 1);

/** How far `count` is from where a departure of ours begins, on the chart's side. */
const distanceTo = (facts: CellFacts, run: Run, count: number): number =>
  Math.abs(count - (slopeOf(facts, run.plays) > 0 ? lowest(run) : highest(run) + 1));

const nearestFirst = (facts: CellFacts, runs: readonly Run[], count: number): Run[] =>
  runs.toSorted((a, b) => distanceTo(facts, a, count) - distanceTo(facts, b, count));

/** A count is taken for the nearer of two indices of ours only if the other is this much further off. */
const CLEARLY_NEARER = 3;

/** The cell of the one of these departures of ours that a count stands for. */
function likeliestCell(facts: CellFacts, runs: readonly Run[], count: number, cell: Excerpt): ChartCell {
  const { hand, vs } = facts;
  const [nearest = refuseIndices({ code: "no-move", cell, hand, vs })] = nearestFirst(facts, runs, count);
  const reach = distanceTo(facts, nearest, count) + CLEARLY_NEARER;
  const rivals = runs.filter((run) => distanceTo(facts, run, count) < reach);
  const moves = [...new Set(rivals.flatMap(({ plays }) => plays.slice(0, 1)))];
  if (moves.length > 1) refuseIndices({ code: "several-moves", cell, hand, vs, moves });
  return nearest.plays;
}

const unsurrendered = (cell: ChartCell): ChartCell => cell.filter((move) => move !== "surrender");

/**
 * Where the chart surrenders or else makes `move`, an index for `move` may say when to stop surrendering, as on 17 against
 * an ace. Or it may be for the hands that cannot surrender, as on 16 against a ten. If our own nearest index is of that second
 * kind, this gives the cell for the counts at which `move` is not made.
 */
function otherFallback(facts: CellFacts, move: HandMove, count: number): ChartCell | undefined {
  const { charted, ours } = facts;
  if (charted[0] !== "surrender" || charted[1] !== move) return undefined;
  const bearing = ours.filter(({ plays }) => plays[0] === move || unsurrendered(plays)[0] !== move);
  const [nearest] = nearestFirst(facts, bearing, count);
  return nearest && nearest.plays[0] !== move ? ["surrender", ...unsurrendered(nearest.plays)] : undefined;
}

/** For a count that marks where the chart's own move gives way. `when` is where that move holds. */
function awayFromChart(facts: CellFacts, when: CountSpan | number, source: Excerpt, isNamed: boolean): Run[] {
  const { charted, ours } = facts;
  function otherCell(runs: readonly Run[], span: CountSpan): ChartCell {
    if (isNamed && charted.length > 1) return charted.slice(1);
    if (isNamed && runs.length === 0 && charted.every(isAlwaysLegal))
      return [charted[0] === "hit" ? "stand" : "hit"];
    return likeliestCell(facts, runs, edgeOf(span), source);
  }
  if (typeof when !== "number")
    return outside(when).map((span) => ({ ...span, plays: otherCell(oursTowards(facts, span), span) }));
  const plays = otherCell(ours, sideOf(when, true));
  return [{ plays, ...sideOf(when, slopeOf(facts, plays) > 0) }];
}

function runsOf(facts: CellFacts, { when, moves }: IndexWording, source: Excerpt): Run[] {
  const { charted } = facts;
  if (!moves) {
    if (typeof when === "number") return awayFromChart(facts, when, source, false);
    const runs = oursTowards(facts, when);
    return runs.length > 0
      ? [{ ...when, plays: likeliestCell(facts, runs, edgeOf(when), source) }]
      : awayFromChart(facts, when, source, false);
  }
  const named = withoutRaise(moves);
  const fallback = named.length === 1 && otherFallback(facts, at(named, 0), edgeOf(when));
  if (fallback) {
    const spans = typeof when === "number" ? [sideOf(when, slopeOf(facts, fallback) > 0)] : outside(when);
    return spans.map((span) => ({ ...span, plays: fallback }));
  }
  const plays = named.length > 1 ? named : withMove(charted, at(named, 0));
  if (String(plays) === String(charted)) return awayFromChart(facts, when, source, true);
  return [{ plays, ...(typeof when === "number" ? sideOf(when, slopeOf(facts, plays) > 0) : when) }];
}

/** Empty if the rules never let the index change a play. */
export function readDepartures(facts: CellFacts, wording: IndexWording, source: Excerpt): Departure[] {
  const { when, moves = [] } = wording;
  // One of our own indices, as `count` writes it, is taken whole.
  const own = facts.ours.find(
    (run) =>
      typeof when !== "number" && sameSpan(run, when) && String(run.plays) === String(withoutRaise(moves)),
  );
  if (own) return [{ ...own, source, onlySurrender: false }];
  return runsOf(facts, wording, source)
    .filter(({ plays }) => slopeOf(facts, plays) !== 0)
    .map((run) => ({
      ...run,
      source,
      onlySurrender: String(unsurrendered(run.plays)) === String(unsurrendered(facts.charted)),
    }));
}

/** Two departures may share counts if they say the same, or if one takes over from the other further out. */
function areAtOdds(wider: Departure, narrower: Departure): boolean {
  if (wider.onlySurrender !== narrower.onlySurrender || !overlap(wider, narrower)) return false;
  const isWithin = lowest(wider) <= lowest(narrower) && highest(narrower) <= highest(wider);
  return !isWithin || sameSpan(wider, narrower) !== (String(wider.plays) === String(narrower.plays));
}

const LEVELS = Array.from({ length: 2 * MAX_COUNT + 1 }, (_, bucket) => ({ count: bucket - MAX_COUNT }));

/** A cell's departures together, as runs of counts that do not overlap. */
export function joinDepartures({ hand, vs, charted }: CellFacts, departures: readonly Departure[]): Run[] {
  const distinct = new Map(departures.map((each) => [`${each.min} ${each.max} ${each.plays}`, each]));
  const ordered = [...distinct.values()].sort(
    (a, b) => Number(a.onlySurrender) - Number(b.onlySurrender) || width(b) - width(a),
  );
  ordered.forEach((second, place) => {
    const first = ordered.slice(0, place).find((each) => areAtOdds(each, second));
    if (first) refuseIndices({ code: "index-twice", hand, vs, first: first.source, second: second.source });
  });
  const applied = (cell: ChartCell, { plays, onlySurrender }: Departure): ChartCell =>
    onlySurrender
      ? trimMoves([...plays.filter((move) => move === "surrender"), ...unsurrendered(cell)])
      : plays;
  const cells = LEVELS.map(({ count }) =>
    ordered.filter((each) => covers(each, count)).reduce(applied, charted),
  );
  // An exception's index may repeat the chart's move, to hold it against the index of the row that it falls back on.
  const isSet = LEVELS.map(({ count }) => ordered.some((each) => covers(each, count)));
  return deviationsOf(
    LEVELS,
    cells.map((cell, level) => (isSet[level] ? cell : [])),
    [],
  );
}
