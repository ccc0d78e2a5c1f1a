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
import type { FreeBetRules, presets } from "./options.ts";

type Rules = FreeBetRules & SideBetRules;
type Part = (strings: GuideStrings, rules: Rules) => SomeRules;

const shoeRule: Part = ({ common, blackjack }, { decks }) =>
  ruling(blackjack.deal.shoe(common.decks(decks)), common.casinosDiffer);

const splitRules: Part = ({ common, blackjack: { split }, freeBet }, { maxHands }) =>
  maxHands === 1
    ? ruling(common.noSplitting)
    : [
        given(split.byValue(maxHands)),
        given(freeBet.split.free),
        ruling(common.splitOrder),
        ruling(freeBet.split.doubles, freeBet.split.doublesWhy),
        maxHands > 2 && given(split.acesAgain),
        given(split.acesOneCard),
        given(split.acesFinished),
      ];

const moveRules: Part = (strings, rules) => {
  const { blackjack, freeBet } = strings;
  return [
    hitRules(strings),
    given(blackjack.double.anyTwo),
    given(freeBet.moves.freeDouble),
    splitRules(strings, rules),
    ruling(freeBet.moves.emptyPurse, freeBet.moves.emptyPurseWhy),
    ruling(blackjack.surrender.none, freeBet.moves.noSurrenderWhy),
  ];
};

const dealerRules: Part = (strings, { dealerHitsSoft17 }) => {
  const { blackjack, freeBet } = strings;
  return [
    peekingDealerRules(strings, freeBet.dealer.out, dealerHitsSoft17),
    ruling(blackjack.dealer.noDraw, blackjack.dealer.noDrawWhy),
  ];
};

const payoutRules: Part = ({ blackjack, freeBet: { payouts } }) =>
  [
    payouts.win,
    payouts.loss,
    blackjack.payouts.blackjack("3", "2"),
    payouts.dealer22,
    blackjack.payouts.tiesPush,
    blackjack.payouts.blackjacksPush,
  ].map(given);

const lessonIn = ({ freeBet: { lesson } }: GuideStrings): Lesson => ({
  opening: lesson.opening,
  deals: [
    { cards: "5h Tc 4s 8d Kh", steps: [{ move: "double", text: lesson.nine }], outcome: lesson.freeWin },
    {
      cards: "8h Tc 8s 7d Ad 6c Qh",
      steps: [
        { move: "split", text: lesson.eights },
        { move: "stand", text: lesson.nineteen },
        { move: "hit", text: lesson.fourteen },
      ],
      outcome: lesson.freeLoss,
    },
    {
      cards: "Kh Td 9s 6c 6d",
      steps: [{ move: "stand", text: lesson.strongHand }],
      outcome: lesson.dealer22,
    },
  ],
});

export function freeBetGuide(strings: GuideStrings): GameGuide<Rules, keyof typeof presets> {
  const { common, blackjack, freeBet } = strings;
  const { dealerHitsSoft17, insurance } = blackjack.options;
  return {
    options: { ...common.options, dealerHitsSoft17, insurance, ...sideBetOptions(strings) },
    presets: freeBet.presets,
    usualOptions: ["decks", "dealerHitsSoft17", "maxHands"],
    sections: (rules, table) => [
      aimSection(strings),
      dealSection(strings, shoeRule(strings, rules), rules.penetration),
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
