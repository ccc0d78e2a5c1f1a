import { type GameGuide, given, type RuleText, ruling } from "../../core/words.ts";
import {
  chipsSection,
  clockSection,
  DECKS_WORDS,
  MAX_HANDS_WORDS,
  NO_SPLITTING,
  PENETRATION_WORDS,
  SEAT_ORDER,
  SPLIT_ORDER,
  shoeRules,
} from "../common/guide.ts";
import { decksText } from "../common/twenty-one-words.ts";
import { type Caribbean21Rules, options, type presets } from "./options.ts";

type Chapter = (rules: Caribbean21Rules) => RuleText[];

const aim: Chapter = () => [
  given(
    "Finish closer to 21 than the dealer, without going over. Jacks, queens and kings are worth 10, and an ace is only ever 1.",
  ),
  given(
    "An ace with two ten-value cards is a Caribbean 21. It ranks above every other 21, even after a split.",
  ),
  ruling(
    "A Caribbean 21 is those three cards and no more, in any order. The dealer can make one too, and it beats any other 21.",
  ),
  ruling("Over 21 you bust and lose at once, even if the dealer goes on to bust too."),
];

const deal: Chapter = ({ decks, penetration }) => [
  (decks === options.decks.default ? given : ruling)(`The shoe holds ${decksText(decks)} of 52 cards.`),
  given("You get two cards and the dealer one, all face up. There is no hole card."),
  ruling("Every seat gets a card, then every seat a second, and the dealer's comes last."),
  SEAT_ORDER,
  ...shoeRules(penetration),
];

const splitting: Chapter = ({ maxHands }) =>
  maxHands === 1
    ? [NO_SPLITTING]
    : [
        given(
          "Split: any two cards, alike or not, become two hands, and each gets a new card. Aces are no different.",
        ),
        ruling("Only a hand of exactly two cards can split."),
        SPLIT_ORDER,
        ruling(
          maxHands === 2 ? "You may split once." : `You may split into as many as ${maxHands} hands.`,
          "The description sets no limit, but speaks of splitting the two initial cards, and with a third hand best play beats the house by about 8%. So one split is the default.",
        ),
      ];

const moves: Chapter = (rules) => [
  given("Hit to take a card, or stand."),
  given(
    "Double at any time with two or more cards: after a hit, after a split, even after a double. You may still hit afterwards.",
  ),
  ruling("Each double doubles the hand's stake as it stands and brings one card. Then the hand plays on."),
  ...splitting(rules),
  given(
    "Surrender at any time, for half of all that is staked on the hand. Split hands surrender separately.",
  ),
  ruling('"At any time" means whenever it is your decision. A hand that has bust or stood is finished.'),
  ruling(
    rules.insurance
      ? "A hand of 21 stands by itself, unless you could still buy insurance. Then you choose to stand, surrender or insure."
      : "A hand of 21 stands by itself.",
  ),
];

const insuring: Chapter = ({ insurance }) =>
  insurance
    ? [
        given(
          "When the dealer shows an ace, you may insure at any time and for any amount, and add more later, up to half of your total bet.",
        ),
        given(
          "Insurance is settled at the end. It pays 9 to 1 if the dealer's next two cards are both worth ten.",
        ),
        ruling(
          "The cap is half of your seat's stakes still in play, measured when you buy. Insurance is never refunded.",
        ),
        ruling("After you insure it is still your turn, and the clock keeps running."),
      ]
    : [ruling("This table does not offer insurance.")];

const dealer: Chapter = ({ insurance }) => [
  ruling(
    "The dealer draws on 16 or less and stands on 17, even when every hand left is a Caribbean 21.",
    "The description has no drawing rule; other accounts of the game give this one.",
  ),
  ruling(
    `With no hand left in play, the dealer does not draw${insurance ? ", except for exactly two cards to decide any insurance" : ""}.`,
  ),
];

const payouts: Chapter = ({ bonusOn, bonusAfterSplit, playerWinsTopTie }) => [
  given("A win pays 1 to 1."),
  ...(bonusAfterSplit
    ? [ruling("A Caribbean 21 pays 3 to 2, after a split too.")]
    : [
        given("A Caribbean 21 pays 3 to 2, but only on your initial hand."),
        ruling("The initial hand is one that has not been split. After a split, a Caribbean 21 pays 1 to 1."),
      ]),
  ruling(
    bonusOn === "stake"
      ? "The 3 to 2 is paid on the hand's whole stake, doubles included."
      : "The 3 to 2 is paid on the opening bet, and doubles are paid 1 to 1.",
    "By default it is paid on the whole stake of an unsplit hand, which leaves the house 0.112% against best play. Accounts of the online game differ, and quote 0.19%. The Online preset reads them in a way that gives 0.1906%. It is not the default, as it breaks the rule that the dealer wins all ties, and the match may be chance.",
  ),
  ...(playerWinsTopTie
    ? [ruling("The dealer wins every tie but one: your Caribbean 21 beats the dealer's.")]
    : [
        given("The dealer wins every tie."),
        ruling("A tie between two Caribbean 21s goes to the dealer too."),
      ]),
];

export const guide: GameGuide<Caribbean21Rules, keyof typeof presets> = {
  options: {
    decks: DECKS_WORDS,
    maxHands: MAX_HANDS_WORDS,
    bonusOn: {
      label: "3 to 2 is paid on",
      help: "Whether a Caribbean 21 earns 3 to 2 on doubles too, or only on the opening bet.",
      values: { stake: "The whole stake", bet: "The opening bet" },
    },
    bonusAfterSplit: { label: "Bonus after split", help: "A Caribbean 21 on a split hand also pays 3 to 2." },
    playerWinsTopTie: { label: "Player wins the top tie", help: "Your Caribbean 21 beats the dealer's." },
    insurance: {
      label: "Insurance",
      help: "Under an ace, you may bet on a dealer's Caribbean 21, at 9 to 1.",
    },
    penetration: PENETRATION_WORDS,
  },
  presets: {
    standard: {
      label: "Standard",
      help: "The usual game: eight decks, and the dealer wins all ties.",
    },
    online: {
      label: "Online",
      help: "3 to 2 on the opening bet only, after splits too, and your Caribbean 21 beats the dealer's.",
    },
  },
  sections: (rules, table) => [
    { heading: "The aim", rules: aim(rules) },
    { heading: "The deal", rules: deal(rules) },
    { heading: "Your moves", rules: moves(rules) },
    { heading: "Insurance", rules: insuring(rules) },
    { heading: "The dealer", rules: dealer(rules) },
    { heading: "Payouts", rules: payouts(rules) },
    chipsSection(table),
    clockSection("ruling", table),
  ],
};
