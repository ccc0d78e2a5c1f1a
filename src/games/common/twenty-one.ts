// What the games of 21 share.
import type { Rank } from "../../core/cards.ts";
import type { HandFacts, Mechanics, Score, Showdown } from "../../core/definition.ts";
import { lose, push, win } from "../../core/hand.ts";
import { type Choice, oneOf } from "../../core/options.ts";
import { wholeNumbers } from "../../util/data.ts";

export const TWENTY_ONE = 21;
export const DEALER_STANDS_ON = 17;
export const ACE = 1;
export const TEN = 10;

/** An ace counts 1 here; `scoreWithSoftAce` raises one to 11. */
export const pointsOf = (rank: Rank): number => (rank === "A" ? ACE : Number(rank) || TEN);

export function scoreWithSoftAce(values: readonly number[]): Score {
  let hard = 0;
  let hasAce = false;
  for (const value of values) {
    hard += value;
    hasAce ||= value === ACE;
  }
  const soft = hasAce && hard + 10 <= TWENTY_ONE;
  const total = soft ? hard + 10 : hard;
  return { total, soft, bust: total > TWENTY_ONE, natural: total === TWENTY_ONE && values.length === 2 };
}

export const isShortOf17 = ({ total, soft }: Score, hitsSoft17: boolean): boolean =>
  total < DEALER_STANDS_ON || (total === DEALER_STANDS_ON && soft && hitsSoft17);

export const isSplitAce = (hand: HandFacts): boolean => hand.splitValue === ACE;

export const DEALER_BLACKJACK = lose("dealer-blackjack");
const [DEALER_BUST, HIGHER, LOWER] = [win("dealer-bust"), win("higher"), lose("lower")];
const [TIE, TIE_LOSES] = [push("tie"), lose("tie-loses")];

export function byTotals({ total }: Score, dealer: Score, tiesLose: boolean): Showdown {
  if (dealer.bust) return DEALER_BUST;
  if (total !== dealer.total) return total > dealer.total ? HIGHER : LOWER;
  return tiesLose ? TIE_LOSES : TIE;
}

interface ShoeGameOptions {
  readonly decks: number;
  readonly penetration: number;
  readonly maxHands: number;
  readonly insurance: boolean;
}

/** The mechanics of a game that is dealt, scored and insured as Blackjack is by default. */
export const dealtAsBlackjack = ({ decks, penetration, maxHands, insurance }: ShoeGameOptions) =>
  ({
    decks,
    penetration,
    maxHands,
    deal: ["seats", "hole", "seats", "dealer"],
    value: pointsOf,
    score: scoreWithSoftAce,
    peeksUnder: [ACE, TEN],
    insurance: insurance ? { pays: [2, 1] } : undefined,
  }) satisfies Partial<Mechanics>;

export const decksOption = (byDefault: number): Choice<number> => oneOf(wholeNumbers(1, 8), byDefault);
export const maxHandsOption = (byDefault: number): Choice<number> => oneOf(wholeNumbers(1, 4), byDefault);
