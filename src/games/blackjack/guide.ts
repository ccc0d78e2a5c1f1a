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
import { aimSection, dealSection, drawRule } from "../common/twenty-one-guide.ts";
import { type SideBetRules, sideBetOptions, sideBetSection } from "../side-bets/guide.ts";
import { type BlackjackRules, numbersIn, type presets } from "./options.ts";

type Rules = BlackjackRules & SideBetRules;
type Part = (strings: GuideStrings, rules: Rules) => SomeRules;

/** Whether hands may be played against a blackjack that the dealer has not looked for. */
const mayMissBlackjack = ({ peek }: Rules): boolean => peek !== "ace-and-ten";

const mayReturnBustStakes = (rules: Rules): boolean =>
  mayMissBlackjack(rules) && rules.blackjackTakes === "original";

/** Whether a result can still depend on the hole card when every hand is out. */
const mayAwaitHoleCard = (rules: Rules): boolean =>
  mayReturnBustStakes(rules) ||
  (rules.insurance && rules.peek === "none") ||
  (mayMissBlackjack(rules) &&
    ((rules.surrender && rules.blackjackBeatsSurrender) || rules["lucky-ladies"] !== false));

const bustRule = ({ blackjack: { aim } }: GuideStrings, rules: Rules) =>
  mayReturnBustStakes(rules) ? ruling(aim.bustMayReturn) : given(aim.bust);

const shoeRule: Part = ({ common, blackjack: { deal } }, { decks }) =>
  ruling(deal.shoe(common.decks(decks)), deal.shoeWhy);

const offerRules: Part = ({ blackjack: { offers } }, { insurance, evenMoney }) => {
  if (!insurance && !evenMoney) return ruling(offers.neither);
  const whoInsures = evenMoney ? offers.insuranceWithoutBlackjack : offers.insuranceForAll;
  return [
    ruling(offers.order),
    insurance ? [ruling(whoInsures), given(offers.insurancePays)] : ruling(offers.noInsurance),
    evenMoney ? [ruling(offers.evenMoney), given(offers.evenMoneyPays)] : ruling(offers.noEvenMoney),
  ];
};

const doubleRules: Part = (
  { blackjack: { double } },
  { doubleOn, doubleForLess, doubleAfterSplit, maxHands },
) => [
  doubleOn === "any" ? given(double.anyTwo) : ruling(double.onTotals(...numbersIn(doubleOn))),
  doubleForLess && ruling(double.forLess),
  maxHands > 1 && ruling(doubleAfterSplit ? double.afterSplit : double.notAfterSplit),
];

const splitRules: Part = (
  { common, blackjack: { split } },
  { maxHands, splitBy, splitCards, resplitAces, hitSplitAces },
) => {
  if (maxHands === 1) return ruling(common.noSplitting);
  return [
    splitBy === "rank" ? given(split.byRank(maxHands)) : ruling(split.byValue(maxHands)),
    ruling(splitCards === "together" ? common.splitOrder : split.inTurn),
    resplitAces ? [given(split.acesAgain), ruling(split.acesAgainCount)] : given(split.acesOnce),
    hitSplitAces ? given(split.acesPlayOn) : [given(split.acesOneCard), ruling(split.acesFinished)],
  ];
};

function surrenderTiming({ blackjack: { surrender } }: GuideStrings, rules: Rules): string {
  if (!mayMissBlackjack(rules)) return surrender.timing[rules.peek];
  if (rules.blackjackBeatsSurrender) return surrender.beaten;
  return rules.surrenderAgainst === "any" ? surrender.timing[rules.peek] : surrender.earlyAgainstTen;
}

const surrenderRules: Part = (strings, rules) => {
  const { surrender } = strings.blackjack;
  if (!rules.surrender) return ruling(surrender.none);
  return [
    ruling(`${surrender.allowed} ${surrenderTiming(strings, rules)}`),
    rules.surrenderAgainst === "not-ace" && ruling(surrender.notAgainstAce),
  ];
};

const moveRules: Part = (strings, rules) => {
  const { moves } = strings.blackjack;
  return [
    given(moves.hitOrStand),
    ruling(moves.standsAt21),
    ruling(moves.elevenCards, moves.elevenCardsWhy),
    doubleRules(strings, rules),
    splitRules(strings, rules),
    surrenderRules(strings, rules),
  ];
};

const dealerRules: Part = (strings, rules) => {
  const { dealer } = strings.blackjack;
  return [
    given(dealer.peek[rules.peek]),
    mayMissBlackjack(rules) && ruling(dealer.unpeekedBlackjack[rules.blackjackTakes]),
    mayAwaitHoleCard(rules)
      ? [given(dealer.holeCardTurned), ruling(dealer.holeCardChecked, dealer.holeCardCheckedWhy)]
      : given(dealer.holeCard),
    ruling(dealer.out),
    drawRule(strings, rules.dealerHitsSoft17),
    ruling(rules.charlie ? dealer.noDrawWithCharlies : dealer.noDraw, dealer.noDrawWhy),
  ];
};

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

export function blackjackGuide(strings: GuideStrings): GameGuide<Rules, keyof typeof presets> {
  const { common, blackjack } = strings;
  return {
    options: { ...common.options, ...blackjack.options, ...sideBetOptions(strings) },
    presets: blackjack.presets,
    usualOptions: ["decks", "blackjackPays", "dealerHitsSoft17", "peek", "doubleAfterSplit", "surrender"],
    sections: (rules, table) => [
      aimSection(strings, bustRule(strings, rules)),
      dealSection(strings, shoeRule(strings, rules), rules.penetration),
      section(blackjack.offers.heading, offerRules(strings, rules)),
      section(blackjack.moves.heading, moveRules(strings, rules)),
      section(blackjack.dealer.heading, dealerRules(strings, rules)),
      section(blackjack.payouts.heading, payoutRules(strings, rules)),
      sideBetSection(strings, rules),
      ...tableSections(strings, given, table),
    ],
    lesson: lessonIn(strings),
  };
}
