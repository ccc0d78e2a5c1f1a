// The words for a hand: its total, and why it ended as it did.
import { NO_CHIPS } from "../../../core/chips.ts";
import type { Score } from "../../../core/definition.ts";
import type { Rulebook } from "../../../core/game.ts";
import { emptyHand, type Hand, type Outcome } from "../../../core/hand.ts";
import { tableFacts } from "../../../core/legality.ts";
import type { Round } from "../../../core/round.ts";
import { reasonText } from "../../../core/words.ts";
import { totalText } from "../../../util/text.ts";
import { gameWords, oddsText, t } from "../../i18n/index.ts";

export function scoreText(book: Rulebook, { total, soft, bust, natural }: Score): string {
  if (natural) return gameWords(book).natural ?? totalText(total);
  if (bust) return t.table.bust(totalText(total));
  return soft ? t.table.soft(totalText(total)) : totalText(total);
}

/** Whether the hand has a face-down card that this device may not see. */
export const isCovered = ({ hidden }: Hand): boolean => hidden !== undefined && !hidden.card;

export const handScoreText = (book: Rulebook, hand: Hand): string =>
  isCovered(hand) ? t.table.showing(totalText(hand.score.total)) : scoreText(book, hand.score);

/** Whether the dealer has bust with a total that only pushes, as 22 does in Free Bet. */
export const dealerPushes = ({ book, dealer: { score } }: Round): boolean =>
  score.bust && book.showdown(emptyHand(0, NO_CHIPS), score).result === "push";

export const dealerScoreText = (round: Round): string =>
  dealerPushes(round)
    ? t.table.pushes(totalText(round.dealer.score.total))
    : scoreText(round.book, round.dealer.score);

/** Whether the hand has doubled and so may not hit. Its surrender is then a rescue, and its double a redouble. */
export const hasTakenLastCard = ({ book, dealer }: Round, hand: Hand): boolean =>
  hand.doubled && book.refuse("hit", hand, tableFacts(book, dealer, false)) !== undefined;

/** A hand that only the house had staked loses no chips, but it is no push. */
export const isFreeLoss = ({ free }: Hand, { result, net }: Outcome): boolean =>
  result === "lose" && net === 0 && free > 0;

/** Why the hand ended as it did, with the odds of any bonus. `shared` words the reasons that every game has. */
export function outcomeText(round: Round, hand: Hand, outcome: Outcome, shared = t.reasons): string {
  const { book, dealer } = round;
  if (outcome.reason === "surrender" && hasTakenLastCard(round, hand)) return t.result.rescued;
  const reason = reasonText(gameWords(book), outcome.reason, shared);
  const odds = outcome.result === "win" && !hand.score.natural && book.showdown(hand, dealer.score).odds;
  return odds ? t.result.bonus(reason, oddsText(odds)) : reason;
}
