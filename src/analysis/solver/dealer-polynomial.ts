// The chance of each of the dealer's outcomes, as a polynomial in the shoe's counts. Every order of a set of cards
// is equally likely, so there is one term for each final hand, weighted by the number of orders in which the
// dealer can draw it. A term is a product of falling factorials of the counts, over one of their total.
import { BUST, EMPTY, type HandGraph } from "../../core/hand-graph.ts";
import { PART_OUTCOMES, PolynomialPart, type Term } from "./polynomial-part.ts";

/** How the dealer plays against some hand, and how the dealer's hands are told apart at the showdown. */
export interface DealerPlay {
  /** Two plays with one key are the same. */
  readonly key: string;
  /** By score class: 1 where the dealer draws. */
  readonly draws: Uint8Array;
  /** By score class: the class that stands for all those that are paid alike. These are the dealer's outcomes. */
  readonly outcomeOf: Int32Array;
  /** The outcome of a bust, unless that bust is paid differently. */
  readonly usualBust: number;
}

/** What the dealer starts from. */
export interface DealerStart {
  readonly node: number;
  /** The dealer draws to this many cards whatever the score: those of the opening deal, and at least one. */
  readonly fewestCards: number;
  /** As bits: the denominations of hole card that a peek has ruled out. */
  readonly ruledOut: number;
}

function termsByOutcome(graph: HandGraph, play: DealerPlay, start: DealerStart, withBusts: boolean) {
  const { denominations, next, nextScore, scoreOf, sizes } = graph;
  const orders = new Float64Array(graph.nodes);
  const terms = new Map<number, Term[]>();
  function addTerm(node: number, outcome: number, bustCard: number): void {
    if (!terms.has(outcome)) terms.set(outcome, []);
    terms.get(outcome)!.push({ node, bustCard, orders: orders[node]! });
  }
  orders[start.node] = 1;
  for (let node = EMPTY; node < graph.nodes; node++) {
    if (orders[node] === 0) continue;
    if (sizes[node]! >= start.fewestCards && !play.draws[scoreOf[node]!]) {
      addTerm(node, play.outcomeOf[scoreOf[node]!]!, -1);
      continue;
    }
    for (let drawn = 0, link = node * denominations; drawn < denominations; drawn++, link++) {
      if (node === start.node && (start.ruledOut >> drawn) & 1) continue;
      const outcome = play.outcomeOf[nextScore[link]!]!;
      if (next[link] !== BUST) orders[next[link]!]! += orders[node]!;
      else if (withBusts || outcome !== play.usualBust) addTerm(node, outcome, drawn);
    }
  }
  return terms;
}

export class DealerPolynomial {
  /** The outcomes that have terms. */
  readonly outcomes: Int32Array;
  /** Each has the next `PART_OUTCOMES` of them. */
  readonly parts: PolynomialPart[] = [];

  /** Terms for the usual bust are needed only where the shoe could run dry. Otherwise it has the chance left over. */
  constructor(graph: HandGraph, play: DealerPlay, start: DealerStart, withBusts: boolean) {
    const terms = termsByOutcome(graph, play, start, withBusts);
    const total = (outcome: number): number => graph.distinctScores[outcome]!.total;
    const outcomes = [...terms.keys()].sort((a, b) => total(b) - total(a) || a - b);
    this.outcomes = Int32Array.from(outcomes);
    for (let from = 0; from < outcomes.length; from += PART_OUTCOMES) {
      const lists = outcomes.slice(from, from + PART_OUTCOMES).map((outcome) => terms.get(outcome)!);
      this.parts.push(new PolynomialPart(graph, start.node, lists));
    }
  }
}
