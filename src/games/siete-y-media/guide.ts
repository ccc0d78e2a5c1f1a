import { totalText } from "../../util/text.ts";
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
import type { presets, SieteYMediaRules } from "./options.ts";

type Part = (strings: GuideStrings, rules: SieteYMediaRules) => SomeRules;

const cardRules: Part = ({ sieteYMedia: { cards } }, rules) => [
  given(cards.closer),
  given(cards.values),
  rules.wildKing && given(cards.wildKing),
  ruling(cards.shuffle),
];

const playRules: Part = ({ sieteYMedia: { play } }, { maxRaise }) => [
  given(play.deal),
  maxRaise > 0 ? ruling(play.raise(maxRaise), play.raiseWhy) : ruling(play.noRaise),
  given(play.draw),
  given(play.shown),
];

const bankRules: Part = ({ sieteYMedia: { bank } }, rules) => [
  given(bank.last),
  rules.bank === "house"
    ? ruling(bank.house(totalText(rules.bankStandsOn)), bank.houseWhy)
    : [
        given(bank.person),
        ruling(bank.absent(totalText(rules.bankStandsOn))),
        ruling(bank.next[rules.nextBank]),
        ruling(bank.passes),
        ruling(bank.cover(rules.bonus === "none" ? 1 : 2)),
      ],
];

const payRules: Part = ({ sieteYMedia: { pay } }, rules) => [
  given(pay.usual),
  ruling(pay.bonus[rules.bonus], pay.bonusWhy),
];

const lessonIn = ({ sieteYMedia: { lesson } }: GuideStrings): Lesson => ({
  opening: lesson.opening,
  deals: [
    {
      cards: "7o 4c 2e",
      steps: [
        { move: "raise", text: lesson.seven },
        { move: "stand", text: lesson.afterRaise },
      ],
      outcome: lesson.raiseWins,
    },
    {
      cards: "12c 6b 3e 4o",
      steps: [
        { move: "raise", text: lesson.halfRaises },
        { move: "hit-down", text: lesson.half },
        { move: "hit", text: lesson.threeAndAHalf },
      ],
      outcome: lesson.bonus,
    },
  ],
});

export function sieteYMediaGuide(strings: GuideStrings): GameGuide<SieteYMediaRules, keyof typeof presets> {
  const { cards, play, bank, pay, ...labels } = strings.sieteYMedia;
  return {
    options: labels.options,
    presets: labels.presets,
    usualOptions: ["bank", "nextBank", "maxRaise", "bonus", "wildKing"],
    sections: (rules, table) => [
      section(cards.heading, cardRules(strings, rules)),
      section(play.heading, playRules(strings, rules)),
      section(bank.heading, bankRules(strings, rules)),
      section(pay.heading, payRules(strings, rules)),
      ...tableSections(strings, ruling, table),
    ],
    lesson: lessonIn(strings),
  };
}
