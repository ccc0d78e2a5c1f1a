// What the rules say of one hand, as the numbers that the solver works with: its legal moves, and what it is paid.
import type { Score, TableFacts } from "../../core/definition.ts";
import type { Rulebook } from "../../core/game.ts";
import { A_NATURAL, type Hand, NO_SCORE, outcomeAgainst, riding } from "../../core/hand.ts";
import { isFree, ruleRefusal } from "../../core/legality.ts";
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

const RESULT_SIGNS = { win: 1, push: 0, lose: -1 };

export class HandRulesCompiler {
  readonly #book: Rulebook;
  readonly #scores: readonly Score[];
  readonly #tables: readonly TableFacts[];
  readonly #dealerPlays: DealerPlays;
  readonly #distinctRules = new Map<string, HandRules[]>();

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
  }

  rulesOf(hand: Hand): HandRules {
    return this.#intern(this.#compile(hand));
  }

  outPayoffs(hand: Hand): OutPayoffs {
    const against = (dealer: Score): number => outcomeAgainst(this.#book, hand, dealer).net / riding(hand);
    return { usual: against(NO_SCORE), againstNatural: against(A_NATURAL) };
  }

  /** Equal rules share one object, so that `!==` compares them. */
  #intern(rules: HandRules): HandRules {
    const { moves, dealer, payoffs, results, surrender, isFreeDouble, isProportional } = rules;
    const alike = this.#distinctRules.get(dealer.key) ?? [];
    const known = alike.find(
      (other) =>
        payoffs.every(
          (payoff, score) => payoff === other.payoffs[score] && results[score] === other.results[score],
        ) &&
        moves.every((legal, table) => legal === other.moves[table]) &&
        surrender.usual === other.surrender.usual &&
        surrender.againstNatural === other.surrender.againstNatural &&
        isFreeDouble === other.isFreeDouble &&
        isProportional === other.isProportional,
    );
    if (!known) this.#distinctRules.set(dealer.key, [...alike, rules]);
    return known ?? rules;
  }

  #compile(hand: Hand): HandRules {
    const [book, tables] = [this.#book, this.#tables];
    const scores = this.#scores;
    let pattern = "0";
    for (let score = 1; score < scores.length; score++)
      pattern += !scores[score]!.bust && book.dealerDraws(scores[score]!, hand) ? "1" : "0";
    const usual = this.#dealerPlays.usual(pattern);
    const payoffs = new Float64Array(scores.length);
    const results = new Int8Array(scores.length);
    let isProportional = true;
    for (let score = 1; score < scores.length; score++) {
      const dealer = scores[score]!;
      if (usual.draws[score] && !dealer.natural) continue;
      const { net, result } = outcomeAgainst(book, hand, dealer);
      payoffs[score] = net / riding(hand);
      results[score] = RESULT_SIGNS[result];
      // Only a win at other odds than 1:1 can be on the opening bet alone.
      if (result === "win" && net !== riding(hand) && book.showdown(hand, dealer).on === "bet")
        isProportional = false;
    }
    const exceptions: number[] = [];
    usual.outcomeOf.forEach((outcome, score) => {
      if (payoffs[score] !== payoffs[outcome] || results[score] !== results[outcome]) exceptions.push(score);
    });
    const moves = new Uint8Array(tables.length).fill(STAND);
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
      surrender: this.outPayoffs({ ...hand, exitMove: "surrender" }),
      isFreeDouble: book.moves.includes("double") && isFree(book, "double", hand),
      isProportional,
    };
  }
}
