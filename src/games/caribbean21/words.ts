import type { GameWords } from "../../core/words.ts";
import { decksText, mostHandsText, SHOWDOWN_REASONS } from "../common/twenty-one-words.ts";
import type { Caribbean21Rules } from "./options.ts";
import type { Reason, Refusal } from "./rules.ts";

export const words: GameWords<Caribbean21Rules, Refusal, Reason> = {
  title: "Caribbean 21",
  tagline: "Split anything, double again and again. Aces are only 1.",
  dealer: "Dealer",
  natural: "Caribbean 21",
  reasons: {
    ...SHOWDOWN_REASONS,
    caribbean21: "Caribbean 21",
    "dealer-caribbean21": "Dealer has a Caribbean 21",
  },
  refusal: (code, _cards, rules) =>
    ({
      "at-21": "A hand of 21 takes no more cards",
      "two-cards-only": "Only a hand of two cards may be split",
      "most-hands": mostHandsText(rules.maxHands),
      "no-insurance": "This table does not offer insurance",
      "no-ace": "Insurance is sold only under the dealer's ace",
    })[code],
  felt: (rules) => [
    "Caribbean 21 pays 3 to 2",
    "Aces count 1",
    rules.playerWinsTopTie ? "Dealer wins ties, but for Caribbean 21" : "Dealer wins ties",
    "Dealer stands on 17",
    ...(rules.bonusOn === "bet" ? ["Bonus on the opening bet"] : []),
    ...(rules.insurance ? ["Insurance pays 9 to 1"] : []),
    decksText(rules.decks),
  ],
};
