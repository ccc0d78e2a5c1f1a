import { rankOf } from "../../core/cards.ts";
import { type GameWords, rankName } from "../../core/words.ts";
import { capitalise } from "../../util/text.ts";
import { decksText, mostHandsText, SHOWDOWN_REASONS } from "../common/twenty-one-words.ts";
import type { BlackjackRules } from "./options.ts";
import type { Reason, Refusal } from "./rules.ts";

export const words: GameWords<BlackjackRules, Refusal, Reason> = {
  title: "Blackjack",
  tagline: "Beat the dealer to 21, under the house rules you choose.",
  dealer: "Dealer",
  natural: "Blackjack",
  reasons: {
    ...SHOWDOWN_REASONS,
    blackjack: "Blackjack",
    charlie: "Charlie: enough cards without a bust",
    "dealer-blackjack": "Dealer has blackjack",
    tie: "Tie: bet returned",
  },
  refusal: (code, cards, rules) =>
    ({
      "hand-complete": "This hand takes no more cards",
      "split-ace": "Split aces get one card each",
      "first-two-cards": "Only a hand of two cards may do that",
      "no-double-after-split": "This table does not allow doubling after a split",
      "double-total": `This table doubles only on hard ${rules.doubleOn.replace("-", " to ")}`,
      "not-a-pair": `${capitalise(cards.map(rankOf).map(rankName).join(" and "))} are not the same ${rules.splitBy}`,
      "most-hands": mostHandsText(rules.maxHands),
      "no-resplit-aces": "Aces may be split only once",
      "no-surrender": "This table does not allow surrender",
      "no-surrender-after-split": "A split hand cannot surrender",
    })[code],
  felt: (rules) => [
    `Blackjack pays ${rules.blackjackPays.replace(":", " to ")}`,
    rules.dealerHitsSoft17 ? "Dealer hits soft 17" : "Dealer stands on all 17s",
    ...(rules.tiesLose ? ["Dealer wins ties"] : []),
    ...(rules.charlie ? [`${rules.charlie}-card Charlie wins`] : []),
    ...(rules.insurance ? ["Insurance pays 2 to 1"] : []),
    ...(rules.surrender ? ["Surrender for half"] : []),
    ...(rules.doubleOn === "any" ? [] : [`Double on ${rules.doubleOn.replace("-", " to ")}`]),
    ...{ "ace-and-ten": [], ace: ["Peek under aces only"], none: ["No peek"] }[rules.peek],
    decksText(rules.decks),
  ],
};
