import { type Chips, HALF, NO_CHIPS, negate, plus, times } from "./chips.ts";
import type { Rulebook } from "./game.ts";
import { type Hand, lost, type Outcome, pushed, type Score, won } from "./hand.ts";
import { type Box, boxAt, type Round } from "./round.ts";
import type { CommonReason } from "./words.ts";

/** The result of a hand that is out, which no card of the bank's can change. */
export function earlyOutcome(hand: Hand): Outcome<CommonReason> | undefined {
  if (hand.score.bust) return lost("bust", hand.stake);
  if (hand.left === "surrender") return lost("surrender", times(hand.stake, HALF));
  return hand.left === "even-money" ? won("even-money", hand.stake) : undefined;
}

export const outcomeAgainst = (book: Rulebook, hand: Hand, bank: Score): Outcome =>
  earlyOutcome(hand) ?? book.showdown(hand, bank);

/** The functions from here on are for a round that is over. */
export const handOutcome = (round: Round, hand: Hand): Outcome =>
  round.phase === "void" ? pushed("void") : outcomeAgainst(round.book, hand, round.dealer.score);

export function insuranceNet({ book, dealer, phase }: Round, { insurance }: Box): Chips {
  if (insurance === 0 || !book.insurance || phase === "void") return NO_CHIPS;
  return dealer.score.natural ? times(insurance, book.insurance.pays) : negate(insurance);
}

/** What the box at `index` won or lost in all. */
export function boxNet(round: Round, index: number): Chips {
  let net = insuranceNet(round, boxAt(round, index));
  for (const hand of round.hands) if (hand.box === index) net = plus(net, handOutcome(round, hand).net);
  return net;
}

export const settle = (round: Round): Chips[] => round.boxes.map((_, index) => boxNet(round, index));
