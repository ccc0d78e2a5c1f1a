// What the rules say of one hand, as the numbers that the solver works with: its legal moves, and what it is paid.
import type { Score, TableFacts } from "../../core/definition.ts";
import type { Rulebook } from "../../core/game.ts";
import { A_NATURAL, type Hand, NO_SCORE, outcomeAgainst, riding } from "../../core/hand.ts";
import { isFree, ruleRefusal } from "../../core/legality.ts";
import { withFields } from "../../util/data.ts";
import type { DealerPlays } from "./dealer.ts";
import type { DealerPlay } from "./dealer-polynomial.ts";

/** Moves are bits, so that a set of moves is one small integer. */
export const STAND = 1;
export const HIT = 2;
export const DOUBLE = 4;
export const SURRENDER = 8;
export const SPLIT = 16;
export const RAISE = 32;
export const BIT_OF = {
  stand: STAND,
  hit: HIT,
  double: DOUBLE,
  surrender: SURRENDER,
  split: SPLIT,
  raise: RAISE,
};

/** A move that plays a hand, as opposed to a move about insurance. Against the house, `hit-down` is a hit. */
export type HandMove = keyof typeof BIT_OF;
export const HAND_MOVES = Object.keys(BIT_OF) as readonly HandMove[];
export const movesIn = (set: number): HandMove[] => HAND_MOVES.filter((move) => set & BIT_OF[move]);

/** What a hand that is out nets: usually, and where the hole card makes a natural that no peek found. */
export interface OutPayoffs {
  readonly usual: number;
  readonly againstNatural: number;
}

/** What the rules say of one hand. Amounts are per unit of all the chips riding on it. */
export interface HandRules {
  /** By table: the legal moves, without the split and the raise, which depend on more than the hand's kind. */
  readonly moves: Uint8Array;
  readonly dealer: DealerPlay;
  /** By the class of a score at which the dealer stops: what standing nets, and 1, 0 or -1 for a win, push or loss. */
  readonly payoffs: Float64Array;
  readonly results: Int8Array;
  readonly surrender: OutPayoffs;
  readonly isFreeDouble: boolean;
  /** Twice the stake is paid twice as much. */
  readonly isProportional: boolean;
}

function sameNumbers(a: ArrayLike<number>, b: ArrayLike<number>): boolean {
  for (let index = 0; index < a.length; index++) if (a[index] !== b[index]) return false;
  return true;
}

/** For two hands against which the dealer plays alike. */
const sameRules = (a: HandRules, b: HandRules): boolean =>
  sameNumbers(a.moves, b.moves) &&
  sameNumbers(a.payoffs, b.payoffs) &&
  sameNumbers(a.results, b.results) &&
  a.surrender.usual === b.surrender.usual &&
  a.surrender.againstNatural === b.surrender.againstNatural &&
  a.isFreeDouble === b.isFreeDouble &&
  a.isProportional === b.isProportional;

export class HandRulesCompiler {
  readonly #book: Rulebook;
  readonly #scores: readonly Score[];
  readonly #tables: readonly TableFacts[];
  readonly #dealerPlays: DealerPlays;
  readonly #distinctRules = new Map<DealerPlay, HandRules[]>();
  // Most hands have the rules of some earlier one, so rules are drafted here, and copied only if they are new.
  readonly #moves: Uint8Array;
  readonly #payoffs: Float64Array;
  readonly #results: Int8Array;
  readonly #draws: Uint8Array;
  #lastPlay: DealerPlay | undefined;

  /** `scores` are all that the dealer can have, by class. */
  constructor(
    book: Rulebook,
    scores: readonly Score[],
    tables: readonly TableFacts[],
    dealerPlays: DealerPlays,
  ) {
    this.#book = book;
    this.#scores = scores;
    this.#tables = tables;
    this.#dealerPlays = dealerPlays;
    this.#moves = new Uint8Array(tables.length);
    this.#payoffs = new Float64Array(scores.length);
    this.#results = new Int8Array(scores.length);
    this.#draws = new Uint8Array(scores.length);
  }

  rulesOf(hand: Hand): HandRules {
    return this.#intern(this.#draft(hand));
  }

  outPayoffs(hand: Hand): OutPayoffs {
    return {
      usual: outcomeAgainst(this.#book, hand, NO_SCORE).net / riding(hand),
      againstNatural: outcomeAgainst(this.#book, hand, A_NATURAL).net / riding(hand),
    };
  }

  /** Equal rules share one object, so that `!==` compares them. */
  #intern(draft: HandRules): HandRules {
    const { moves, dealer, payoffs, results } = draft;
    const alike = this.#distinctRules.get(dealer) ?? [];
    for (const known of alike) if (sameRules(known, draft)) return known;
    const rules = { ...draft, moves: moves.slice(), payoffs: payoffs.slice(), results: results.slice() };
    this.#distinctRules.set(dealer, [rules, ...alike]);
    return rules;
  }

  #usualPlay(hand: Hand): DealerPlay {
    const scores = this.#scores;
    const draws = this.#draws;
    for (let score = 1; score < scores.length; score++)
      draws[score] = !scores[score]!.bust && this.#book.dealerDraws(scores[score]!, hand) ? 1 : 0;
    if (!this.#lastPlay || !sameNumbers(this.#lastPlay.draws, draws))
      this.#lastPlay = this.#dealerPlays.usual(draws.join(""));
    return this.#lastPlay;
  }

  #draft(hand: Hand): HandRules {
    const book = this.#book;
    const tables = this.#tables;
    const scores = this.#scores;
    const usual = this.#usualPlay(hand);
    const payoffs = this.#payoffs.fill(0);
    const results = this.#results.fill(0);
    const chips = riding(hand);
    let isProportional = true;
    for (let score = 1; score < scores.length; score++) {
      const dealer = scores[score]!;
      if (usual.draws[score] && !dealer.natural) continue;
      const { net, result } = outcomeAgainst(book, hand, dealer);
      payoffs[score] = net / chips;
      results[score] = result === "win" ? 1 : result === "push" ? 0 : -1;
      // Only a win at other odds than 1:1 can be on the opening bet alone.
      if (result === "win" && net !== chips && book.showdown(hand, dealer).on === "bet")
        isProportional = false;
    }
    const exceptions: number[] = [];
    for (let score = 1; score < scores.length; score++) {
      const outcome = usual.outcomeOf[score]!;
      if (payoffs[score] !== payoffs[outcome] || results[score] !== results[outcome]) exceptions.push(score);
    }
    const moves = this.#moves.fill(STAND);
    for (const move of book.moves) {
      if (move !== "hit" && move !== "double" && move !== "surrender") continue;
      for (let table = 0; table < tables.length; table++)
        if (ruleRefusal(book, move, hand, tables[table]!, 1) === undefined) moves[table]! |= BIT_OF[move];
    }
    // A card that is dealt face down is not looked at, so it may always be drawn to.
    if (book.faceDown && hand.size === 1) moves.fill(STAND | HIT);
    return {
      moves,
      dealer: this.#dealerPlays.tellingApart(usual, exceptions),
      payoffs,
      results,
      surrender: this.outPayoffs(withFields(hand, { exitMove: "surrender" } as const)),
      isFreeDouble: book.moves.includes("double") && isFree(book, "double", hand),
      isProportional,
    };
  }
}
