// The chance of each of the dealer's outcomes, as a polynomial in the shoe's counts. Every order of a set of cards
// is equally likely, so there is one term for each final hand, weighted by the number of orders in which the
// dealer can draw it. A term is a product of falling factorials of the counts, over one of their total.
import { UpcardError } from "../../core/errors.ts";
import { BUST, EMPTY, type HandGraph } from "../../core/hand-graph.ts";

/** How many denominations count as low. Of the values tried, this leaves the least work in the two steps together. */
export const LOW_DENOMINATIONS = 3;

const PRODUCT_BITS = 11;
const PRODUCT_MASK = (1 << PRODUCT_BITS) - 1;

const tooManyHands = () =>
  new UpcardError("bad-game", "The dealer can finish in too many ways for the solver.");

/** Scratch space for `computeProducts`, by product number. Number 0 is the empty product. */
const products = new Float64Array(PRODUCT_MASK + 1).fill(1);
/** Scratch space, by a number of cards: one over the number of orders in which the shoe could deal that many. */
const perOrder = new Float64Array(32).fill(1);

/**
 * Numbers products of falling factorials as a trie, so that each product is an earlier one times a single factor.
 * A step is packed in one integer: the earlier product (bits 0 to 10), the factor's denomination (11 to 14), the
 * copies of it already drawn (15 to 19) and, once sorted, the number of the product that it makes (from 20).
 */
class ProductTrie {
  readonly #steps: number[] = [];
  readonly #productByStep = new Map<number, number>();

  /** The number of the product for the cards `drawn`, over the denominations from `from` to just below `to`. */
  numberOf(drawn: Uint8Array, from: number, to: number): number {
    let product = 0;
    for (let denomination = from; denomination < to; denomination++) {
      for (let before = 0; before < drawn[denomination]!; before++) {
        const step = product | (denomination << PRODUCT_BITS) | (before << 15);
        if (!this.#productByStep.has(step)) this.#productByStep.set(step, this.#steps.push(step));
        product = this.#productByStep.get(step)!;
      }
    }
    if (product > PRODUCT_MASK) throw tooManyHands();
    return product;
  }

  /** The steps, shortest product first. In that order no multiplication waits for the one just before it. */
  sortedSteps(): Int32Array {
    const lengths = [0];
    for (const step of this.#steps) lengths.push(lengths[step & PRODUCT_MASK]! + 1);
    const order = this.#steps.map((_, index) => index + 1).sort((a, b) => lengths[a]! - lengths[b]!);
    return Int32Array.from(order, (product) => this.#steps[product - 1]! | (product << 20));
  }
}

function computeProducts(steps: Int32Array, counts: Float64Array): void {
  for (let index = 0; index < steps.length; index++) {
    const step = steps[index]!;
    const left = counts[(step >> PRODUCT_BITS) & 15]! - ((step >> 15) & 31);
    products[(step >> 20) & PRODUCT_MASK] = left > 0 ? products[step & PRODUCT_MASK]! * left : 0;
  }
}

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

/** One final hand of the dealer. `low` and `high` are the numbers of its two products. */
type Term = Readonly<Record<"outcome" | "cards" | "orders" | "low" | "high", number>>;

function listTerms(graph: HandGraph, play: DealerPlay, from: DealerStart, withBusts: boolean) {
  const { denominations, held, next, nextScore, scoreOf, distinctScores } = graph;
  const start = from.node;
  const [lows, highs] = [new ProductTrie(), new ProductTrie()];
  const orders = new Float64Array(graph.nodes);
  const drawn = new Uint8Array(denominations);
  const terms: Term[] = [];
  function addTerm(node: number, outcome: number, bustCard: number): void {
    let cards = 0;
    for (let each = 0; each < denominations; each++) {
      const sinceStart = held[node * denominations + each]! - held[start * denominations + each]!;
      drawn[each] = sinceStart + (each === bustCard ? 1 : 0);
      cards += drawn[each]!;
    }
    if (orders[node]! >= 2 ** 31 || cards > 31) throw tooManyHands();
    const low = lows.numberOf(drawn, 0, LOW_DENOMINATIONS);
    const high = highs.numberOf(drawn, LOW_DENOMINATIONS, denominations);
    terms.push({ outcome, cards, orders: orders[node]!, low, high });
  }
  orders[start] = 1;
  for (let node = EMPTY; node < graph.nodes; node++) {
    if (orders[node] === 0) continue;
    if (graph.sizes[node]! >= from.fewestCards && !play.draws[scoreOf[node]!]) {
      addTerm(node, play.outcomeOf[scoreOf[node]!]!, -1);
      continue;
    }
    for (let drawn = 0, link = node * denominations; drawn < denominations; drawn++, link++) {
      if (node === start && (from.ruledOut >> drawn) & 1) continue;
      const outcome = play.outcomeOf[nextScore[link]!]!;
      if (next[link] !== BUST) orders[next[link]!]! += orders[node]!;
      else if (withBusts || outcome !== play.usualBust) addTerm(node, outcome, drawn);
    }
  }
  const total = ({ outcome }: Term): number => distinctScores[outcome]!.total;
  terms.sort((a, b) => total(b) - total(a) || a.outcome - b.outcome || a.high - b.high);
  return { terms, lowSteps: lows.sortedSteps(), highSteps: highs.sortedSteps() };
}

/**
 * The polynomial is evaluated in two steps. `reduce` fixes the low counts and the total, which leaves a much
 * shorter polynomial in the high counts. `evaluate` finishes that one, for any shoe that agrees on what was fixed.
 */
export class DealerPolynomial {
  /** The outcomes that have terms. */
  readonly outcomes: Int32Array;
  /** How many coefficients the reduced polynomial has. */
  readonly reducedLength: number;
  readonly #lowSteps: Int32Array;
  readonly #highSteps: Int32Array;
  /** Two integers a term: its low product, cards (from bit 11) and reduced term (from bit 16); then its orders. */
  readonly #terms: Int32Array;
  /** The high product of each reduced term, and the index at which each outcome's reduced terms end. */
  readonly #highs: Int32Array;
  readonly #ends: Int32Array;
  readonly #maxCards: number;

  /** Terms for the usual bust are needed only where the shoe could run dry. Otherwise it has the chance left over. */
  constructor(graph: HandGraph, play: DealerPlay, start: DealerStart, withBusts: boolean) {
    const { terms, lowSteps, highSteps } = listTerms(graph, play, start, withBusts);
    const highs: number[] = [];
    const ends: number[] = [];
    this.#terms = new Int32Array(terms.length * 2);
    terms.forEach(({ outcome, cards, low, high, orders }, index) => {
      this.#terms[index * 2] = low | (cards << PRODUCT_BITS) | (highs.length << 16);
      this.#terms[index * 2 + 1] = orders;
      const after = terms[index + 1];
      if (after?.outcome !== outcome || after.high !== high) highs.push(high);
      if (after?.outcome !== outcome) ends.push(highs.length);
    });
    if (highs.length >= 2 ** 16) throw tooManyHands();
    this.outcomes = Int32Array.from(new Set(terms.map((term) => term.outcome)));
    this.reducedLength = highs.length;
    this.#lowSteps = lowSteps;
    this.#highSteps = highSteps;
    this.#highs = Int32Array.from(highs);
    this.#ends = Int32Array.from(ends);
    this.#maxCards = terms.reduce((most, term) => Math.max(most, term.cards), 0);
  }

  /** Adds the reduced polynomial's coefficients into `reduced` from `start` on, where it must hold zeros. */
  reduce(counts: Float64Array, total: number, reduced: Float64Array, start: number): void {
    computeProducts(this.#lowSteps, counts);
    for (let cards = 1, orders = 1; cards <= this.#maxCards; cards++) {
      orders *= total - cards + 1;
      perOrder[cards & 31] = total - cards > -0.5 ? 1 / orders : 0;
    }
    const terms = this.#terms;
    // Here and below, `| 0` and the masks let V8 leave out its checks for overflow and bounds.
    for (let index = 0; index < terms.length; index = (index + 2) | 0) {
      const term = terms[index]!;
      reduced[(start + (term >>> 16)) | 0]! +=
        terms[index | 1]! * products[term & PRODUCT_MASK]! * perOrder[(term >> PRODUCT_BITS) & 31]!;
    }
  }

  /** Writes each outcome's chance into `out`, from index `at` on. */
  evaluate(counts: Float64Array, reduced: Float64Array, start: number, out: Float64Array, at: number): void {
    computeProducts(this.#highSteps, counts);
    const highs = this.#highs;
    const ends = this.#ends;
    for (let outcome = 0, term = 0; outcome < ends.length; outcome++) {
      let sum = 0;
      for (const end = ends[outcome]!; term < end; term = (term + 1) | 0) {
        sum += reduced[(start + term) | 0]! * products[highs[term]! & PRODUCT_MASK]!;
      }
      out[at + outcome] = sum;
    }
  }
}
