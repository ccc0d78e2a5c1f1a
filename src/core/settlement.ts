// What each hand, insurance and side bet of a round wins or loses.
import type { Card } from "./cards.ts";
import { type Chips, chips, NO_CHIPS, negate, plus, times } from "./chips.ts";
import { A_NATURAL, type Hand, isOut, NO_SCORE, type Outcome, outcomeAgainst } from "./hand.ts";
import { type Box, boxAt, type Round } from "./round.ts";
import { linesMet, netPerChip, type PlacedSideBet } from "./side-bets.ts";

const VOID: Outcome = { result: "push", reason: "void", net: NO_CHIPS };

/** Whether the hole card is unchecked, and some card in its place would make a natural. */
const couldBeNatural = ({ book, dealer }: Round): boolean =>
  dealer.hole === "down" &&
  book.pack.cards.some((hole) => book.score([hole, ...dealer.cards], false).natural);

/** Whether a dealer's natural would change what this hand, which is out, loses. */
const turnsOnNatural = ({ book }: Round, hand: Hand): boolean =>
  (book.naturalTakes !== "all" || book.naturalBeatsSurrender) &&
  outcomeAgainst(book, hand, A_NATURAL).net !== outcomeAgainst(book, hand, NO_SCORE).net;

function sideBetLines(round: Round, index: number, { sideBet }: PlacedSideBet, dealerNatural: boolean) {
  const dealt = boxAt(round, index).splitCards ?? round.hands.find((hand) => hand.box === index)?.cards;
  // A game with side bets deals two cards to each seat, and shows one of the dealer's.
  const cards = dealt?.slice(0, 2) as [Card, Card];
  return linesMet(sideBet, { cards, upCard: round.dealer.upCard as Card, dealerNatural });
}

/** With every hand out: whether the result of a hand or a side bet still depends on the hole card. */
export function awaitsHoleCard(round: Round): boolean {
  const netIf = (index: number, placed: PlacedSideBet, natural: boolean): number =>
    netPerChip(placed.sideBet, sideBetLines(round, index, placed, natural));
  const depends =
    round.hands.some((hand) => turnsOnNatural(round, hand)) ||
    round.boxes.some(({ sides }, index) =>
      sides.some((placed) => netIf(index, placed, true) !== netIf(index, placed, false)),
    );
  return depends && couldBeNatural(round);
}

/** The outcome of a hand that is out, as soon as the hole card could not change it. */
export function earlyOutcome(round: Round, hand: Hand): Outcome | undefined {
  if (!isOut(hand)) return undefined;
  const { hole } = round.dealer;
  const isUndecided = turnsOnNatural(round, hand) && (hole === "found" || couldBeNatural(round));
  return isUndecided ? undefined : outcomeAgainst(round.book, hand, round.dealer.score);
}

// The functions below settle a round that is over.

export const handOutcome = (round: Round, hand: Hand): Outcome =>
  round.phase === "void" ? VOID : outcomeAgainst(round.book, hand, round.dealer.score);

export function insuranceNet({ book, dealer, phase }: Round, { insurance }: Box): Chips {
  if (insurance === 0 || !book.insurance || phase === "void") return NO_CHIPS;
  return dealer.score.natural ? times(insurance, book.insurance.pays) : negate(insurance);
}

/** What a side bet of the box at `index` nets, and the places in its pay table of the lines that paid. */
export function sideBetOutcome(round: Round, index: number, placed: PlacedSideBet) {
  if (round.phase === "void") return { net: NO_CHIPS, lines: [] };
  const { hole, score } = round.dealer;
  const lines = sideBetLines(round, index, placed, hole === "shown" && score.natural);
  const perChip = Math.round(netPerChip(placed.sideBet, lines) * chips(1));
  return { net: times(placed.stake, [perChip, chips(1)]), lines };
}

/** What the box won or lost on its hands, its insurance and its side bets together. */
export function boxNet(round: Round, index: number): Chips {
  const box = boxAt(round, index);
  let net = insuranceNet(round, box);
  for (const hand of round.hands) if (hand.box === index) net = plus(net, handOutcome(round, hand).net);
  for (const placed of box.sides) net = plus(net, sideBetOutcome(round, index, placed).net);
  return net;
}

/** The net result of each box. */
export const settle = (round: Round): Chips[] => round.boxes.map((_, index) => boxNet(round, index));
