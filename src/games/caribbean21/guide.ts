import {
  type GameGuide,
  type GuideStrings,
  given,
  type Lesson,
  ruling,
  type SomeRules,
  section,
  shoeRules,
  tableSections,
} from "../common/guide.ts";
import { type Caribbean21Rules, options, type presets } from "./options.ts";

type Part = (strings: GuideStrings, rules: Caribbean21Rules) => SomeRules;

const aimRules: Part = ({ caribbean21: { aim } }) => [
  given(aim.closer),
  given(aim.caribbean21),
  ruling(aim.threeCards),
  ruling(aim.bust),
];

const dealRules: Part = (strings, { decks, penetration }) => {
  const { common, caribbean21 } = strings;
  const { deal } = caribbean21;
  return [
    (decks === options.decks.default ? given : ruling)(deal.shoe(common.decks(decks))),
    given(deal.faceUp),
    ruling(deal.order),
    ruling(common.seatOrder),
    shoeRules(strings, penetration),
  ];
};

const splitRules: Part = ({ common, caribbean21: { split } }, { maxHands }) => {
  if (maxHands === 1) return ruling(common.noSplitting);
  return [
    given(split.anyTwo),
    ruling(split.twoCardsOnly),
    ruling(common.splitOrder),
    ruling(maxHands === 2 ? split.once : split.upTo(maxHands), split.limitWhy),
  ];
};

const moveRules: Part = (strings, rules) => {
  const { moves } = strings.caribbean21;
  return [
    given(moves.hitOrStand),
    rules.maxDoubles === 1 ? ruling(moves.doubleOnce, moves.mostDoublesWhy) : given(moves.double),
    rules.maxDoubles > 1 && ruling(moves.mostDoubles(rules.maxDoubles), moves.mostDoublesWhy),
    ruling(moves.doubleStake),
    splitRules(strings, rules),
    given(moves.surrender),
    ruling(moves.anyTime),
    ruling(rules.insurance ? moves.insuresAt21 : moves.standsAt21),
  ];
};

const insuranceRules: Part = ({ caribbean21: { insurance } }, rules) =>
  rules.insurance
    ? [given(insurance.offered), given(insurance.pays), ruling(insurance.cap), ruling(insurance.turnGoesOn)]
    : ruling(insurance.none);

const dealerRules: Part = ({ caribbean21: { dealer } }, { insurance }) => [
  ruling(dealer.draws, dealer.drawsWhy),
  ruling(insurance ? dealer.noDrawButForInsurance : dealer.noDraw),
];

const payoutRules: Part = ({ caribbean21: { payouts } }, { bonusOn, bonusAfterSplit, playerWinsTopTie }) => [
  given(payouts.win),
  bonusAfterSplit
    ? ruling(payouts.bonusAfterSplit)
    : [given(payouts.bonusOnInitialHand), ruling(payouts.initialHand)],
  ruling(payouts.bonusOn[bonusOn], payouts.bonusOnWhy),
  playerWinsTopTie ? ruling(payouts.topTieWins) : [given(payouts.tiesLose), ruling(payouts.topTieLoses)],
];

const lessonIn = ({ caribbean21: { lesson } }: GuideStrings): Lesson => ({
  opening: lesson.opening,
  deals: [
    {
      cards: "6h 4s 6d Ac 9h Ts 2c",
      steps: [
        { move: "double", text: lesson.ten },
        { move: "double", text: lesson.eleven },
        { move: "stand", text: lesson.twenty },
      ],
      outcome: lesson.redoubledWin,
    },
    {
      cards: "Kd 4c 9s 9h 8d 8c Qh",
      steps: [
        { move: "split", text: lesson.fourteen },
        { move: "stand", text: lesson.nineteen },
        { move: "hit", text: lesson.twelve },
        { move: "stand", text: lesson.secondTwenty },
      ],
      outcome: lesson.tieLoses,
    },
  ],
});

export function caribbean21Guide(strings: GuideStrings): GameGuide<Caribbean21Rules, keyof typeof presets> {
  const { common, caribbean21 } = strings;
  return {
    options: { ...common.options, ...caribbean21.options },
    presets: caribbean21.presets,
    usualOptions: ["decks", "maxHands", "maxDoubles", "insurance"],
    sections: (rules, table) => [
      section(caribbean21.aim.heading, aimRules(strings, rules)),
      section(caribbean21.deal.heading, dealRules(strings, rules)),
      section(caribbean21.moves.heading, moveRules(strings, rules)),
      section(caribbean21.insurance.heading, insuranceRules(strings, rules)),
      section(caribbean21.dealer.heading, dealerRules(strings, rules)),
      section(caribbean21.payouts.heading, payoutRules(strings, rules)),
      ...tableSections(strings, ruling, table),
    ],
    lesson: lessonIn(strings),
  };
}
