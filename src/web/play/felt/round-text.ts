import type { Card } from "../../../core/cards.ts";
import { chips, NO_CHIPS, plus, toNumber } from "../../../core/chips.ts";
import type { Rulebook } from "../../../core/game.ts";
import type { Result, Score } from "../../../core/hand.ts";
import type { Round } from "../../../core/round.ts";
import { viewRound } from "../../../core/view.ts";
import { reasonText } from "../../../core/words.ts";
import { amountText, totalText } from "../../i18n/format.ts";
import { gameWords, t } from "../../i18n/index.ts";
import { type Frame, whyForced } from "../state/display.ts";

export interface Summary {
  readonly result: Result;
  readonly headline: string;
  /** Why the hands ended as they did, each reason once. */
  readonly reasons: readonly string[];
  /** What no hand's own label tells: insurance, and the clock. */
  readonly remarks: readonly string[];
}

const sum = (amounts: readonly (number | null)[]): number =>
  toNumber(amounts.map((amount) => chips(amount ?? 0)).reduce(plus, NO_CHIPS));

function headlineFor(result: Result, amount: string | null, allPushed: boolean): string {
  if (result === "push") return allPushed ? t.result.push : t.result.even;
  return t.result[result](amount);
}

/** A settled round in words, for the seats that this device plays; nothing if it played none. */
export function summariseRound(frame: Frame, controls: (player: string) => boolean): Summary | null {
  const { round, banker, steps } = frame;
  const seats = viewRound(round).seats.filter((seat) => banker !== null || controls(seat.player));
  const hands = seats.flatMap((seat) => seat.hands);
  const [seat] = seats;
  if (!seat) return null;
  const net = sum(seats.map((each) => each.net));
  const insurance = sum(seats.map((each) => each.insuranceNet));
  const byChips = net > 0 ? "win" : net < 0 ? "lose" : "push";
  const result = seat.bet === 0 ? (hands[0]?.result ?? "push") : byChips;
  const amount = net === 0 ? null : amountText(Math.abs(net));
  const words = gameWords(round.book);
  // Against a person's bank, the hand may not be the reader's own.
  const common = banker === null ? t.reasons : { ...t.reasons, bust: t.result.bust(seat.player) };
  const reasons = [...new Set(hands.map((hand) => reasonText(words, hand.reason ?? "", common)))];
  const remarks: string[] = [];
  if (insurance > 0) remarks.push(t.table.insuranceWins(amountText(insurance)));
  if (insurance < 0) remarks.push(t.table.insuranceLoses(amountText(-insurance)));
  const causes = steps.map((step, place) => {
    const own = step.type === "move" && (step.by === "bank" || seats.some((each) => each.seat === step.by));
    return own && whyForced(frame, place);
  });
  for (const cause of new Set(causes)) if (cause) remarks.push(t.result[cause]);
  if (banker !== null && result !== "push") {
    const winner = result === "win" ? seat.player : banker;
    return {
      result: controls(winner) ? "win" : "lose",
      headline: t.result.winner(winner, amount),
      reasons,
      remarks,
    };
  }
  const allPushed = hands.every((hand) => hand.result === "push");
  return { result, headline: headlineFor(result, amount, allPushed), reasons, remarks };
}

export function scoreText(book: Rulebook, { total, soft, bust, natural }: Score): string {
  if (natural) return gameWords(book).natural ?? totalText(total);
  if (bust) return t.table.bust(totalText(total));
  return soft ? t.table.soft(totalText(total)) : totalText(total);
}

export const cardsText = (book: Rulebook, cards: readonly Card[]): string =>
  cards.map((card) => t.card(card, book.pack.name)).join(", ");

export function bankCardsText({ book, dealer }: Round): string {
  const hidden = dealer.hole !== "none" && dealer.hole !== "shown";
  return [hidden && t.table.faceDown, cardsText(book, dealer.cards)].filter(Boolean).join(", ");
}

export const bankName = ({ round, banker }: Frame): string =>
  banker === null ? gameWords(round.book).dealer : t.table.asBank(banker);
