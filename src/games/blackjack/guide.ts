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
import type { BlackjackRules, presets } from "./options.ts";

type Chapter = (rules: BlackjackRules) => RuleText[];

const aim: Chapter = () => [
  given("Finish closer to 21 than the dealer, without going over."),
  given("Jacks, queens and kings are worth 10. An ace is worth 11 or 1, whichever suits the hand."),
  given("Over 21 you bust and lose at once, even if the dealer goes on to bust too."),
  given(
    "A blackjack is an ace with a ten-value card, as your first two cards. After a split, the same two are an ordinary 21.",
  ),
];

const deal: Chapter = (rules) => [
  ruling(
    `The shoe holds ${decksText(rules.decks)}.`,
    "The rules follow Club99's electronic tables. Their description lacks its list of settings, so the default of every option is Upcard's own.",
  ),
  given(
    "Cards go round clockwise, one at a time, twice. The dealer's first is the face-down hole card, and the second is the up card.",
  ),
  ruling("On each pass the dealer's card comes last."),
  SEAT_ORDER,
  ...shoeRules(rules.penetration),
];

const offers: Chapter = ({ insurance, evenMoney }) => {
  if (!insurance && !evenMoney) return [ruling("This table offers neither insurance nor even money.")];
  const insurers = evenMoney ? "A seat without a blackjack" : "Any seat, even one with a blackjack,";
  return [
    ruling("When the up card is an ace, the seats are asked in order, once each, before any peek."),
    ...(insurance
      ? [
          ruling(`${insurers} may buy insurance for exactly half its bet.`),
          given("Insurance pays 2 to 1 if the dealer has a blackjack."),
        ]
      : [ruling("This table does not offer insurance.")]),
    ...(evenMoney
      ? [
          ruling(
            "A seat with a blackjack may take even money, and is paid on the spot. If that leaves nobody in, the dealer does not peek.",
          ),
          given("Even money pays 1 to 1."),
        ]
      : [ruling("This table does not offer even money.")]),
  ];
};

const doubling: Chapter = ({ doubleOn, doubleAfterSplit, maxHands }) => [
  doubleOn === "any"
    ? given("Double: on any two cards, double your bet and take exactly one more card.")
    : ruling(
        `Double: on two cards that make a hard ${doubleOn.replace("-", " to ")}, double your bet and take exactly one more card.`,
      ),
  ...(maxHands === 1
    ? []
    : [
        ruling(
          doubleAfterSplit ? "A split hand may double on the same terms." : "A split hand may not double.",
        ),
      ]),
];

const splitting: Chapter = ({ maxHands, splitBy, resplitAces, hitSplitAces }) =>
  maxHands === 1
    ? [NO_SPLITTING]
    : [
        splitBy === "rank"
          ? given(
              `Split: two cards of one rank (two kings, but not a king and a queen) become two hands, up to ${maxHands} in all.`,
            )
          : ruling(
              `Split: two cards of one value (a king and a queen will do) become two hands, up to ${maxHands} in all.`,
            ),
        SPLIT_ORDER,
        given(resplitAces ? "Aces may be split again." : "Aces may be split only once."),
        ...(resplitAces
          ? [
              ruling(
                "Resplit aces count toward the most hands, and may be resplit whether or not they may hit.",
              ),
            ]
          : []),
        ...(hitSplitAces
          ? [given("Split aces play on like any other split hand.")]
          : [given("Split aces get one card each."), ruling("A split ace can neither hit nor double.")]),
      ];

const surrendering: Chapter = ({ surrender, peek }) => {
  if (!surrender) return [ruling("This table does not allow surrender.")];
  const timing = {
    "ace-and-ten": "It comes after the peek: late surrender.",
    ace: "It is late surrender under an ace, where the dealer has peeked, and early under a ten-value card.",
    none: "With no peek, this is early surrender.",
  };
  return [
    ruling(
      `Surrender: as your first move, and never after a split, give up for half your bet, whatever the dealer proves to have. ${timing[peek]}`,
    ),
  ];
};

const moves: Chapter = (rules) => [
  given("Hit to take a card, or stand. You may hit until you reach 21, bust, or hold eleven cards."),
  ruling("A hand stands by itself at 21, soft or hard, and whenever standing is its only move."),
  ruling(
    "A hand of eleven cards, counting the first two, also stands by itself, and wins nothing extra.",
    "Eleven cards is a cap, not a prize.",
  ),
  ...doubling(rules),
  ...splitting(rules),
  ...surrendering(rules),
];

const PEEKS = {
  "ace-and-ten":
    "Under an ace or a ten-value card, the dealer peeks at the hole card. A blackjack ends the round there.",
  ace: "Under an ace only, the dealer peeks at the hole card. A blackjack ends the round there.",
  none: "The dealer does not peek for a blackjack before you play.",
};

const dealer: Chapter = ({ peek, dealerHitsSoft17, insurance, charlie }) => [
  given(PEEKS[peek]),
  ...(peek === "ace-and-ten"
    ? []
    : [
        ruling(
          "A blackjack that the dealer did not peek for takes your whole stake, doubles and splits included.",
        ),
      ]),
  given("The hole card is turned over when every seat has played. If all are out, it is never shown."),
  ruling("A hand is out once it has bust, surrendered or taken even money."),
  ...(insurance && peek === "none"
    ? [
        ruling(
          "If all are out with insurance still open, the dealer looks at the hole card, and shows it only if it makes a blackjack.",
          "The insurance has to be settled.",
        ),
      ]
    : []),
  given(`The dealer draws up to 17, and ${dealerHitsSoft17 ? "hits" : "stands on"} a soft 17.`),
  ruling(
    `Against nothing but ${charlie ? "blackjacks and Charlies" : "blackjacks"}, the dealer turns the hole card and draws no more.`,
    "No card could change the result.",
  ),
];

const payouts: Chapter = ({ blackjackPays, tiesLose, charlie }) => [
  given("A win pays 1 to 1."),
  ruling(
    `A blackjack pays ${blackjackPays.replace(":", " to ")}, and beats any other 21.`,
    "The description leaves the odds for a blackjack blank.",
  ),
  given(tiesLose ? "The dealer wins ties." : "In a tie, your bet comes back."),
  tiesLose
    ? ruling(
        "Two blackjacks are a tie, so the dealer wins that too.",
        "The description makes no exception for it.",
      )
    : ruling("Two blackjacks are a tie."),
  ...(charlie
    ? [
        ruling(
          `${charlie} cards without a bust are a Charlie. It stands by itself, and only a dealer's blackjack beats it.`,
          "That way a Charlie fares the same with a peek or without.",
        ),
        given("A Charlie pays 1 to 1."),
      ]
    : [
        ruling(
          "This table has no Charlie.",
          "The description lists odds for one but no number of cards, so it is off until a number is set.",
        ),
      ]),
];

export const guide: GameGuide<BlackjackRules, keyof typeof presets> = {
  options: {
    decks: DECKS_WORDS,
    blackjackPays: { label: "Blackjack pays", help: "The odds paid on a winning blackjack." },
    dealerHitsSoft17: {
      label: "Dealer hits soft 17",
      help: "The dealer draws on a 17 that counts an ace as 11.",
    },
    peek: {
      label: "Dealer peeks",
      help: "The up cards under which the dealer checks for a blackjack before you play.",
      values: { "ace-and-ten": "Under aces and tens", ace: "Under aces only", none: "Never" },
    },
    maxHands: MAX_HANDS_WORDS,
    splitBy: {
      label: "Split pairs of",
      help: "By rank, a king pairs only with a king. By value, with any ten-value card.",
      values: { rank: "The same rank", value: "The same value" },
    },
    resplitAces: { label: "Resplit aces", help: "A split ace that draws another ace may split again." },
    hitSplitAces: {
      label: "Hit split aces",
      help: "Split aces may play on, instead of getting one card each.",
    },
    doubleAfterSplit: { label: "Double after split", help: "A hand made by splitting may double." },
    doubleOn: {
      label: "Double on",
      help: "The two-card hands that may double, after a split too.",
      values: { any: "Any two cards", "9-11": "Hard 9 to 11", "10-11": "Hard 10 or 11" },
    },
    surrender: { label: "Surrender", help: "You may give up your first two cards for half the bet." },
    charlie: {
      label: "Charlie",
      help: "This many cards without a bust beat all but a dealer's blackjack.",
      values: { 0: "Off" },
    },
    tiesLose: { label: "Dealer wins ties", help: "A tie loses the bet instead of returning it." },
    insurance: {
      label: "Insurance",
      help: "Under an ace, you may stake half your bet on a dealer's blackjack.",
    },
    evenMoney: { label: "Even money", help: "Under an ace, your blackjack may take 1 to 1 at once." },
    penetration: PENETRATION_WORDS,
  },
  presets: {
    club99: { label: "Club99", help: "The usual game: six decks, and blackjack pays 3 to 2." },
    "vegas-strip": { label: "Vegas Strip", help: "Four decks, and any two ten-value cards split." },
    european: {
      label: "European",
      help: "No peek, one split, doubles on 9 to 11. A hole card that nobody sees gives the same odds as none.",
    },
    "single-deck": {
      label: "Single deck",
      help: "One deck, but blackjack pays 6 to 5 and the dealer hits soft 17.",
    },
    charlie: { label: "Five-card Charlie", help: "Five cards without a bust win." },
  },
  sections: (rules, table) => [
    { heading: "The aim", rules: aim(rules) },
    { heading: "The deal", rules: deal(rules) },
    { heading: "Insurance and even money", rules: offers(rules) },
    { heading: "Your moves", rules: moves(rules) },
    { heading: "The dealer", rules: dealer(rules) },
    { heading: "Payouts", rules: payouts(rules) },
    chipsSection(table),
    clockSection("given", table),
  ],
};
