import {
  type GameGuide,
  type GuideStrings,
  given,
  type Lesson,
  ruling,
  type SomeRules,
  section,
  tableSections,
} from "../common/guide.ts";
import type { presets, SevenAndAHalfRules } from "./options.ts";

type Part = (strings: GuideStrings, rules: SevenAndAHalfRules) => SomeRules;

const cardRules: Part = ({ sevenAndAHalf: { cards } }, rules) => [
  given(cards.closer),
  given(cards.values),
  ruling(cards.deck[rules.cards], cards.deckWhy),
  ruling(cards.shuffle),
];

const playRules: Part = ({ sevenAndAHalf: { play } }) => [
  ruling(play.oneOnOne),
  ruling(play.firstCard, play.firstCardWhy),
  given(play.player),
  ruling(play.exactly),
  given(play.bank),
];

const bankRules: Part = ({ sevenAndAHalf: { bank } }, rules) =>
  rules.bank === "house"
    ? [given(bank.house), ruling(bank.houseStops, bank.houseStopsWhy)]
    : [
        given(bank.twoPlayers),
        ruling(bank.next[rules.nextBank]),
        ruling(bank.bankerChooses),
        ruling(bank.bankerPays),
      ];

const lessonIn = ({ sevenAndAHalf: { lesson } }: GuideStrings): Lesson => ({
  opening: lesson.opening,
  deals: [
    {
      cards: "12o 6c 4e 5b",
      steps: [
        { move: "hit", text: lesson.half },
        { move: "stand", text: lesson.sixAndAHalf },
      ],
      outcome: lesson.bankBusts,
    },
    { cards: "6e 3o 11b 2c 10e", steps: [{ move: "stand", text: lesson.six }], outcome: lesson.tieLoses },
  ],
});

export function sevenAndAHalfGuide(
  strings: GuideStrings,
): GameGuide<SevenAndAHalfRules, keyof typeof presets> {
  const { cards, play, bank, score, ...labels } = strings.sevenAndAHalf;
  return {
    options: labels.options,
    presets: labels.presets,
    usualOptions: ["cards", "bank", "nextBank"],
    sections: (rules, table) => [
      section(cards.heading, cardRules(strings, rules)),
      section(play.heading, playRules(strings, rules)),
      section(bank.heading, bankRules(strings, rules)),
      section(score.heading, ruling(score.wins, score.winsWhy)),
      ...tableSections(strings, ruling, table),
    ],
    lesson: lessonIn(strings),
  };
}
