// The dealer's side of a model: what the opening deal can show, and a polynomial for each way of playing on from it.
import type { Score, TableFacts } from "../../core/definition.ts";
import { cardsDealtTo, type Rulebook } from "../../core/game.ts";
import { childOf, type HandGraph } from "../../core/hand-graph.ts";
import { tableFacts } from "../../core/legality.ts";
import { Interner } from "../../util/data.ts";
import { type DealerPlay, DealerPolynomial, type DealerStart } from "./dealer-polynomial.ts";
import { RemovedSets } from "./removed-sets.ts";

/** The dealer's face-up cards after the opening deal: one card in most games, but none or two in some. */
export interface UpCards extends DealerStart {
  readonly denominations: readonly number[];
  /** The number of what the rules may know of these cards, among the model's `tables`. */
  readonly table: number;
  /** As bits: the denominations of hole card that make a natural. A peek rules out all of them or none. */
  readonly naturalHoles: number;
  readonly peeks: boolean;
}

/** With one card shown, an up card's place in the list is its denomination. */
export function listUpCards(book: Rulebook, graph: HandGraph): { ups: UpCards[]; tables: TableFacts[] } {
  const [shown, holes] = [cardsDealtTo(book, "dealer"), cardsDealtTo(book, "hole")];
  const tables = new Interner<TableFacts>();
  const ups = graph.hands.flatMap((cards, node): UpCards[] => {
    if (cards.length !== shown) return [];
    const facts = tableFacts(book, { cards, score: graph.scores[node]! }, book.moves.includes("insure"));
    const makesNatural = (hole: number): boolean =>
      holes > 0 && graph.scores[childOf(graph, node, hole)]!.natural;
    const naturalHoles = graph.cards.reduce(
      (bits, _, hole) => (makesNatural(hole) ? bits | (1 << hole) : bits),
      0,
    );
    const peeks = book.peeksUnder.includes(facts.upCard);
    return [
      {
        node,
        denominations: cards.map(graph.denominationOf),
        table: tables.numberOf(`${facts.upCard} ${graph.scoreOf[node]}`, () => facts),
        fewestCards: Math.max(1, shown + holes),
        naturalHoles,
        peeks,
        ruledOut: peeks ? naturalHoles : 0,
      },
    ];
  });
  return { ups, tables: tables.values };
}

/** Most games pay the same against all busts, and against a total whether it is soft or hard. */
const usualGroup = ({ total, bust, natural }: Score): string => (bust ? "bust" : `${total} ${natural}`);

/** The dealer's plays and polynomials over one hand graph. Models of like rules can share them. */
export class DealerPlays {
  readonly removedSets: RemovedSets;
  readonly #graph: HandGraph;
  readonly #plays = new Map<string, DealerPlay>();
  readonly #polynomials = new Map<string, DealerPolynomial>();

  constructor(graph: HandGraph) {
    this.#graph = graph;
    this.removedSets = new RemovedSets(graph);
  }

  /** The play in which only the usual groups of scores are told apart. `pattern` has a "1" for each class that draws. */
  usual(pattern: string): DealerPlay {
    return this.#plays.get(pattern) ?? this.#add(pattern, this.#makeUsual(pattern));
  }

  /** The same play, but with each of `exceptions` as an outcome of its own. */
  tellingApart(usual: DealerPlay, exceptions: readonly number[]): DealerPlay {
    if (exceptions.length === 0) return usual;
    const key = `${usual.key} ${exceptions}`;
    const outcomeOf = () =>
      usual.outcomeOf.map((outcome, score) => (exceptions.includes(score) ? score : outcome));
    return this.#plays.get(key) ?? this.#add(key, { ...usual, key, outcomeOf: outcomeOf() });
  }

  polynomial(play: DealerPlay, start: DealerStart, withBusts: boolean): DealerPolynomial {
    const key = `${play.key} ${start.node} ${start.fewestCards} ${start.ruledOut} ${withBusts}`;
    const polynomial =
      this.#polynomials.get(key) ?? new DealerPolynomial(this.#graph, play, start, withBusts);
    this.#polynomials.set(key, polynomial);
    return polynomial;
  }

  #add(key: string, play: DealerPlay): DealerPlay {
    this.#plays.set(key, play);
    return play;
  }

  #makeUsual(pattern: string): DealerPlay {
    const scores = this.#graph.distinctScores;
    const draws = Uint8Array.from(pattern, Number);
    const stops = [...scores.keys()].filter((score) => score > 0 && !draws[score]);
    // The last score of each group stands for it. For the busts that is the highest, which is the least likely to be special.
    stops.sort((a, b) => scores[a]!.total - scores[b]!.total);
    const byGroup = new Map(stops.map((score) => [usualGroup(scores[score]!), score]));
    const outcomeOf = Int32Array.from(scores, (score, index) =>
      index === 0 || draws[index] ? index : byGroup.get(usualGroup(score))!,
    );
    return { key: pattern, draws, outcomeOf, usualBust: byGroup.get("bust")! };
  }
}
