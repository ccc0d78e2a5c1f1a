import type { GameWords } from "../../core/words.ts";
import type { SevenAndAHalfRules } from "./options.ts";
import type { Reason, Refusal } from "./rules.ts";

export const words: GameWords<SevenAndAHalfRules, Refusal, Reason> = {
  title: "Seven and a Half",
  tagline: "The Spanish classic. Face the bank, or a friend on one phone.",
  dealer: "Bank",
  reasons: {
    "dealer-bust": "The bank busts",
    higher: "Higher than the bank",
    lower: "The bank is higher",
    "tie-loses": "The bank wins ties",
  },
  refusal: () => "Seven and a half takes no more cards",
  felt: (rules) => [
    "Closest to 7½ wins",
    rules.cards === 40 ? "Court cards count ½" : "8, 9 and court cards count ½",
    "The bank wins ties",
    "A win pays 1 to 1",
  ],
};
