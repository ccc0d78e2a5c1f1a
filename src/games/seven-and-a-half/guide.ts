import { type GameGuide, given, type RuleText, ruling } from "../../core/words.ts";
import { chipsSection, clockSection } from "../common/guide.ts";
import type { presets, SevenAndAHalfRules } from "./options.ts";

type Chapter = (rules: SevenAndAHalfRules) => RuleText[];

const deck: Chapter = ({ cards }) => [
  given("Get closer to 7½ than the bank, without going over. Every card is dealt face up."),
  given("The game uses the Spanish deck. Cards from 1 to 7 are worth their number, and all others a half."),
  ruling(
    cards === 40
      ? "The deck has 40 cards: 1 to 7, sota (10), caballo (11) and rey (12) in each suit."
      : "The deck has 48 cards: the 8s and 9s are in, worth a half like the sota (10), caballo (11) and rey (12).",
    "The description counts forty cards, yet gives values for 8 and 9, so either deck can be chosen.",
  ),
  ruling("The deck is shuffled before every round."),
];

const play: Chapter = () => [
  ruling("One player faces one bank."),
  ruling(
    "Each side is dealt its first card as its turn begins, without being asked.",
    "Standing on no cards could only lose.",
  ),
  given(
    "The player goes first, and takes cards one by one or stands. Going over 7½ hands the bank the win at once.",
  ),
  ruling("Exactly 7½ stands by itself, and earns no bonus."),
  given(
    "The bank plays next. It wins by matching or passing the player's total, and loses if it goes over 7½.",
  ),
];

const banking: Chapter = ({ bank, nextBank }) =>
  bank === "house"
    ? [
        given("The house holds the bank, and always plays to beat you."),
        ruling("The house stops drawing the moment it is level or ahead.", "At that point it has won."),
      ]
    : [
        given(
          "Two people play each other. The bank is drawn at random, the other person plays first, and then the banker draws or stands at will.",
        ),
        ruling(
          nextBank === "random"
            ? "The bank is drawn for again each round."
            : "After the first draw, the bank changes hands each round.",
        ),
        ruling("A banker who stands while behind loses. A banker who is ahead may still draw, and may bust."),
        ruling("The banker's own purse pays and collects, so a bet cannot be larger than it."),
      ];

const scoring: Chapter = () => [
  ruling(
    "The table keeps a score of wins. If there is a bet, a win pays 1 to 1.",
    "The description has no stakes.",
  ),
];

export const guide: GameGuide<SevenAndAHalfRules, keyof typeof presets> = {
  options: {
    cards: {
      label: "Deck",
      help: "The larger deck adds the 8s and 9s, worth a half each.",
      values: { 40: "40 cards", 48: "48 cards" },
    },
    bank: {
      label: "The bank is",
      help: "Play against the house, or against a friend.",
      values: { house: "The house", player: "A second player" },
    },
    nextBank: {
      label: "Next banker",
      help: "With two players, who holds the bank after the first round.",
      values: { random: "Drawn each round", alternate: "Take turns" },
    },
  },
  presets: {
    standard: { label: "Against the bank", help: "You play the house, with forty cards." },
    "two-players": { label: "Two players", help: "Two people, and a draw for the bank." },
  },
  sections: (rules, table) => [
    { heading: "The cards", rules: deck(rules) },
    { heading: "The play", rules: play(rules) },
    { heading: "The bank", rules: banking(rules) },
    { heading: "The score", rules: scoring(rules) },
    chipsSection(table),
    clockSection("ruling", table),
  ],
};
