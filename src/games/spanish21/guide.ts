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
import {
  aimSection,
  dealSection,
  hitRules,
  insuranceSection,
  peekingDealerRules,
} from "../common/twenty-one-guide.ts";
import { type SideBetRules, sideBetOptions, sideBetSection } from "../side-bets/guide.ts";
import type { presets, Spanish21Rules } from "./options.ts";

type Rules = Spanish21Rules & SideBetRules;
type Part = (strings: GuideStrings, rules: Rules) => SomeRules;

const cardRules: Part = ({ common, blackjack, spanish21: { deal } }, { decks }) => [
  given(deal.noTens),
  ruling(blackjack.deal.shoe(common.decks(decks)), common.casinosDiffer),
];

const doubleRules: Part = ({ spanish21: { double } }, { maxDoubles }) => [
  given(double.anyCards),
  maxDoubles === 1 ? given(double.once) : ruling(double.again(maxDoubles), double.againWhy),
];

const splitRules: Part = ({ common, blackjack, spanish21 }, { maxHands }) =>
  maxHands === 1
    ? ruling(common.noSplitting)
    : [
        given(blackjack.split.byValue(maxHands)),
        ruling(common.splitOrder),
        maxHands > 2 && given(blackjack.split.acesAgain),
        given(blackjack.split.acesPlayOn),
        given(spanish21.double.afterSplit),
      ];

const moveRules: Part = (strings, rules) => {
  const { blackjack, spanish21 } = strings;
  return [
    hitRules(strings),
    doubleRules(strings, rules),
    splitRules(strings, rules),
    given(`${blackjack.surrender.allowed} ${blackjack.surrender.timing["ace-and-ten"]}`),
    ruling(spanish21.rescue, spanish21.rescueWhy),
  ];
};

const dealerRules: Part = (strings, { dealerHitsSoft17 }) => {
  const { blackjack, spanish21 } = strings;
  return [
    peekingDealerRules(strings, spanish21.dealer.out, dealerHitsSoft17),
    ruling(spanish21.dealer.noDraw, blackjack.dealer.noDrawWhy),
  ];
};

const payoutRules: Part = ({ blackjack, spanish21: { payouts } }) => [
  [
    blackjack.payouts.win,
    payouts.blackjack,
    payouts.twentyOne,
    payouts.ties,
    payouts.manyCards,
    payouts.threeCards,
  ].map(given),
  ruling(payouts.bonusHands, payouts.bonusHandsWhy),
  ruling(payouts.noJackpot, payouts.noJackpotWhy),
];

const lessonIn = ({ spanish21: { lesson } }: GuideStrings): Lesson => ({
  opening: lesson.opening,
  deals: [
    {
      cards: "2h Kc 3s 2d 4c 6d 6s",
      steps: [
        { move: "hit", text: lesson.five },
        { move: "hit", text: lesson.nine },
        { move: "hit", text: lesson.fourCards },
      ],
      outcome: lesson.fiveCardBonus,
    },
    {
      cards: "6h Qc 5s 8d 4c",
      steps: [
        { move: "double", text: lesson.eleven },
        { move: "surrender", text: lesson.fifteen },
      ],
      outcome: lesson.rescued,
    },
  ],
});

export function spanish21Guide(strings: GuideStrings): GameGuide<Rules, keyof typeof presets> {
  const { common, blackjack, spanish21 } = strings;
  const { dealerHitsSoft17, insurance } = blackjack.options;
  return {
    options: {
      ...common.options,
      dealerHitsSoft17,
      insurance,
      ...spanish21.options,
      ...sideBetOptions(strings),
    },
    presets: spanish21.presets,
    usualOptions: ["decks", "dealerHitsSoft17", "maxDoubles"],
    sections: (rules, table) => [
      aimSection(strings),
      dealSection(strings, cardRules(strings, rules), rules.penetration),
      insuranceSection(strings, rules.insurance),
      section(blackjack.moves.heading, moveRules(strings, rules)),
      section(blackjack.dealer.heading, dealerRules(strings, rules)),
      section(blackjack.payouts.heading, payoutRules(strings, rules)),
      sideBetSection(strings, rules),
      ...tableSections(strings, ruling, table),
    ],
    lesson: lessonIn(strings),
  };
}
