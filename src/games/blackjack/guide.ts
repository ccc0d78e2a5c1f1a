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
import { type BlackjackRules, numbersIn, type presets } from "./options.ts";

type Part = (strings: GuideStrings, rules: BlackjackRules) => SomeRules;

const aimRules: Part = ({ blackjack: { aim } }) =>
  [aim.closer, aim.values, aim.bust, aim.blackjack].map(given);

const dealRules: Part = (strings, { decks, penetration }) => {
  const { common, blackjack } = strings;
  const { deal } = blackjack;
  return [
    ruling(deal.shoe(common.decks(decks)), deal.shoeWhy),
    given(deal.order),
    ruling(deal.dealerLast),
    ruling(common.seatOrder),
    shoeRules(strings, penetration),
  ];
};

const offerRules: Part = ({ blackjack: { offers } }, { insurance, evenMoney }) => {
  if (!insurance && !evenMoney) return ruling(offers.neither);
  const whoInsures = evenMoney ? offers.insuranceWithoutBlackjack : offers.insuranceForAll;
  return [
    ruling(offers.order),
    insurance ? [ruling(whoInsures), given(offers.insurancePays)] : ruling(offers.noInsurance),
    evenMoney ? [ruling(offers.evenMoney), given(offers.evenMoneyPays)] : ruling(offers.noEvenMoney),
  ];
};

const doubleRules: Part = ({ blackjack: { double } }, { doubleOn, doubleAfterSplit, maxHands }) => [
  doubleOn === "any" ? given(double.anyTwo) : ruling(double.onTotals(...numbersIn(doubleOn))),
  maxHands > 1 && ruling(doubleAfterSplit ? double.afterSplit : double.notAfterSplit),
];

const splitRules: Part = (
  { common, blackjack: { split } },
  { maxHands, splitBy, resplitAces, hitSplitAces },
) => {
  if (maxHands === 1) return ruling(common.noSplitting);
  return [
    splitBy === "rank" ? given(split.byRank(maxHands)) : ruling(split.byValue(maxHands)),
    ruling(common.splitOrder),
    resplitAces ? [given(split.acesAgain), ruling(split.acesAgainCount)] : given(split.acesOnce),
    hitSplitAces ? given(split.acesPlayOn) : [given(split.acesOneCard), ruling(split.acesFinished)],
  ];
};

const moveRules: Part = (strings, rules) => {
  const { moves, surrender } = strings.blackjack;
  return [
    given(moves.hitOrStand),
    ruling(moves.standsAt21),
    ruling(moves.elevenCards, moves.elevenCardsWhy),
    doubleRules(strings, rules),
    splitRules(strings, rules),
    ruling(rules.surrender ? `${surrender.allowed} ${surrender.timing[rules.peek]}` : surrender.none),
  ];
};

const dealerRules: Part = ({ blackjack: { dealer } }, { peek, dealerHitsSoft17, insurance, charlie }) => [
  given(dealer.peek[peek]),
  peek !== "ace-and-ten" && ruling(dealer.unpeekedBlackjack),
  given(dealer.holeCard),
  ruling(dealer.out),
  insurance && peek === "none" && ruling(dealer.openInsurance, dealer.openInsuranceWhy),
  given(dealerHitsSoft17 ? dealer.hitsSoft17 : dealer.standsOnSoft17),
  ruling(charlie ? dealer.noDrawWithCharlies : dealer.noDraw, dealer.noDrawWhy),
];

const payoutRules: Part = ({ blackjack: { payouts } }, { blackjackPays, tiesLose, charlie }) => [
  given(payouts.win),
  ruling(payouts.blackjack(...numbersIn(blackjackPays)), payouts.blackjackWhy),
  tiesLose
    ? [given(payouts.tiesLose), ruling(payouts.blackjacksLose, payouts.blackjacksLoseWhy)]
    : [given(payouts.tiesPush), ruling(payouts.blackjacksPush)],
  charlie
    ? [ruling(payouts.charlie(charlie), payouts.charlieWhy), given(payouts.charliePays)]
    : ruling(payouts.noCharlie, payouts.noCharlieWhy),
];

const lessonIn = ({ blackjack: { lesson } }: GuideStrings): Lesson => ({
  opening: lesson.opening,
  deals: [
    {
      cards: "Ah Tc 5s 9d 8c 6h",
      steps: [
        { move: "hit", text: lesson.soft16 },
        { move: "hit", text: lesson.hard14 },
        { move: "stand", text: lesson.twenty },
      ],
      outcome: lesson.beats19,
    },
    {
      cards: "8h Td 8s 6c 3d Ts Kh Qc",
      steps: [
        { move: "split", text: lesson.eights },
        { move: "double", text: lesson.eleven },
        { move: "stand", text: lesson.eighteen },
      ],
      outcome: lesson.dealerBusts,
    },
  ],
});

export function blackjackGuide(strings: GuideStrings): GameGuide<BlackjackRules, keyof typeof presets> {
  const { common, blackjack } = strings;
  return {
    options: { ...common.options, ...blackjack.options },
    presets: blackjack.presets,
    sections: (rules, table) => [
      section(blackjack.aim.heading, aimRules(strings, rules)),
      section(blackjack.deal.heading, dealRules(strings, rules)),
      section(blackjack.offers.heading, offerRules(strings, rules)),
      section(blackjack.moves.heading, moveRules(strings, rules)),
      section(blackjack.dealer.heading, dealerRules(strings, rules)),
      section(blackjack.payouts.heading, payoutRules(strings, rules)),
      ...tableSections(strings, given, table),
    ],
    lesson: lessonIn(strings),
  };
}
