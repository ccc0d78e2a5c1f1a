import type { Card } from "./cards.ts";
import { type Chips, NO_CHIPS, negate } from "./chips.ts";

export interface Score {
  readonly total: number;
  /** An ace is counting high. */
  readonly soft: boolean;
  readonly bust: boolean;
  /** The hand is the game's best, such as a blackjack or a Caribbean 21. */
  readonly natural: boolean;
}

export const NO_SCORE: Score = { total: 0, soft: false, bust: false, natural: false };

export interface Hand {
  /** The index of the hand's box in the round's `boxes`. */
  readonly box: number;
  readonly cards: readonly Card[];
  readonly score: Score;
  /** The opening bet. */
  readonly bet: Chips;
  /** The opening bet and any doubles. */
  readonly stake: Chips;
  readonly doubled: boolean;
  /** The hand came from a split. */
  readonly split: boolean;
  /** The move that took the hand out of the round before the dealer played. */
  readonly exitMove: "surrender" | "even-money" | undefined;
}

export const emptyHand = (box: number, bet: Chips): Hand => ({
  box,
  cards: [],
  score: NO_SCORE,
  bet,
  stake: bet,
  doubled: false,
  split: false,
  exitMove: undefined,
});

/** Whether the hand's result is fixed, whatever the dealer draws. */
export const isOut = (hand: Hand): boolean => hand.score.bust || hand.exitMove !== undefined;

export type Result = "win" | "lose" | "push";

export interface Outcome<Reason extends string = string> {
  readonly result: Result;
  readonly reason: Reason;
  readonly net: Chips;
}

export const won = <Reason extends string>(reason: Reason, amount: Chips): Outcome<Reason> => ({
  result: "win",
  reason,
  net: amount,
});

export const lost = <Reason extends string>(reason: Reason, amount: Chips): Outcome<Reason> => ({
  result: "lose",
  reason,
  net: negate(amount),
});

export const pushed = <Reason extends string>(reason: Reason): Outcome<Reason> => ({
  result: "push",
  reason,
  net: NO_CHIPS,
});
