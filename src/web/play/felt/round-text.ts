import type { Card } from "../../../core/cards.ts";
import { chips, NO_CHIPS, plus, toNumber } from "../../../core/chips.ts";
import type { Result } from "../../../core/definition.ts";
import type { Rulebook } from "../../../core/game.ts";
import type { Hand } from "../../../core/hand.ts";
import type { Round } from "../../../core/round.ts";
import { handOutcome } from "../../../core/settlement.ts";
import { viewRound } from "../../../core/view.ts";
import { reasonText } from "../../../core/words.ts";
import { amountText, cardName, commonWords, gameWords, t } from "../../i18n/index.ts";
import { isForTwo } from "../../storage/modes.ts";
import type { TableConnection } from "../state/connection.ts";
import { type Frame, isSharedDevice, whyForced } from "../state/display.ts";
import { outcomeText } from "./hand-text.ts";
import { sideBetRemarks } from "./side-bet-text.ts";

export const cardsText = (book: Rulebook, cards: readonly Card[]): string =>
  cards.map((card) => cardName(card, book.pack.name)).join(", ");

export const hasHiddenCard = ({ hole }: Round["dealer"]): boolean => hole !== "none" && hole !== "shown";

export const hiddenCardText = (book: Rulebook, card: Card | undefined): string =>
  card ? t.table.ownCard(cardsText(book, [card])) : commonWords.faceDown;

export function handCardsText(book: Rulebook, { cards, hidden }: Hand): string {
  const faceUp = cardsText(book, hidden?.card ? cards.toSpliced(hidden.index, 1) : cards);
  return [faceUp, hidden && hiddenCardText(book, hidden.card)].filter(Boolean).join(", ");
}

export const dealerCardsText = ({ round: { book, dealer }, bankCard }: Frame): string =>
  [hasHiddenCard(dealer) && hiddenCardText(book, bankCard), cardsText(book, dealer.cards)]
    .filter(Boolean)
    .join(", ");

export const dealerName = ({ round, banker }: Frame): string =>
  banker === null ? gameWords(round.book).dealer : t.table.asBank(banker);

export interface RoundSummary {
  readonly result: Result;
  readonly headline: string;
  /** Why the hands ended as they did, without repeats. */
  readonly reasons: readonly string[];
  /** What no hand's label tells: the results of insurance and side bets, and any move that was forced. */
  readonly remarks: readonly string[];
}

const sum = (amounts: readonly (number | null)[]): number =>
  toNumber(amounts.map((amount) => chips(amount ?? 0)).reduce(plus, NO_CHIPS));

function headlineFor(result: Result, amount: string | null, allPushed: boolean): string {
  if (result === "push") return allPushed ? t.result.push : t.result.even;
  return amount ? t.result.withChips[result](amount) : t.result[result];
}

/** A round from the bank's side: for its banker, and for a device that several people share. */
function bankSummary(frame: Frame, isMine: boolean): RoundSummary {
  const { round, steps } = frame;
  const net = -sum(viewRound(round).seats.map((seat) => seat.net));
  const result = net > 0 ? "win" : net < 0 ? "lose" : "push";
  const amount = amountText(Math.abs(net));
  const causes = steps.map(
    (step, place) => step.type === "move" && step.by === "bank" && whyForced(frame, place),
  );
  return {
    result: isMine ? result : "push",
    headline: isMine ? headlineFor(result, amount, false) : t.result.bank[result](amount),
    reasons: round.dealer.score.bust ? [reasonText(gameWords(round.book), "dealer-bust", t.reasons)] : [],
    remarks: causes.includes("timedOut") ? [t.result.timedOut] : [],
  };
}

/** Describes a settled round for the seats that this device plays. Returns null if it played none. */
export function summariseRound(frame: Frame, connection: TableConnection): RoundSummary | null {
  const { round, steps } = frame;
  // Only two who play each other are told of the round by name.
  const banker = isForTwo(round.book) ? frame.banker : null;
  if (round.book.faceDown && isSharedDevice(connection)) return bankSummary(frame, false);
  if (banker === null && frame.banker !== null && connection.controls(frame.banker))
    return bankSummary(frame, true);
  const seats = viewRound(round).seats.filter((seat) => banker !== null || connection.controls(seat.player));
  const hands = seats.flatMap((seat) => seat.hands);
  const [seat] = seats;
  if (!seat) return null;
  const net = sum(seats.map((each) => each.net));
  const insurance = sum(seats.map((each) => each.insuranceNet));
  const byChips = net > 0 ? "win" : net < 0 ? "lose" : "push";
  const result = seat.bet === 0 ? (hands[0]?.result ?? "push") : byChips;
  const amount = net === 0 ? null : amountText(Math.abs(net));
  // Against a banker, the hand may not be the reader's own, so a bust names its player.
  const common = banker === null ? t.reasons : { ...t.reasons, bust: t.result.bust(seat.player) };
  const boxes = seats.map((each) => round.boxes.findIndex((box) => box.seat === each.seat));
  const ownHands = round.hands.filter(({ box }) => boxes.includes(box));
  const reasons = [
    ...new Set(ownHands.map((hand) => outcomeText(round, hand, handOutcome(round, hand), common))),
  ];
  const remarks = sideBetRemarks(round, boxes);
  if (insurance > 0) remarks.push(t.table.insuranceWins(amountText(insurance)));
  if (insurance < 0) remarks.push(t.table.insuranceLoses(amountText(-insurance)));
  const causes = steps.map((step, place) => {
    const own =
      step.type === "move" &&
      (step.by === "bank" ? banker !== null : seats.some((each) => each.seat === step.by));
    return own && whyForced(frame, place);
  });
  for (const cause of new Set(causes)) if (cause) remarks.push(t.result[cause]);
  if (banker !== null && result !== "push") {
    const winner = result === "win" ? seat.player : banker;
    const headline = amount ? t.result.withChips.winner(winner, amount) : t.result.winner(winner);
    return { result: connection.controls(winner) ? "win" : "lose", headline, reasons, remarks };
  }
  const allPushed = hands.every((hand) => hand.result === "push");
  return { result, headline: headlineFor(result, amount, allPushed), reasons, remarks };
}
