// The parts of a guide that the games dealt as Blackjack share.
import {
  type GuideStrings,
  given,
  type RuleSection,
  type RuleText,
  ruling,
  type SomeRules,
  section,
  shoeRules,
} from "./guide.ts";

export const aimSection = ({ blackjack: { aim } }: GuideStrings, bust = given(aim.bust)): RuleSection =>
  section(aim.heading, [given(aim.closer), given(aim.values), bust, given(aim.blackjack)]);

/** `shoe` says which cards are in the shoe. */
export function dealSection(strings: GuideStrings, shoe: SomeRules, penetration: number): RuleSection {
  const { common, blackjack } = strings;
  const { deal } = blackjack;
  return section(deal.heading, [
    shoe,
    given(deal.order),
    ruling(deal.dealerLast),
    ruling(common.seatOrder),
    shoeRules(strings, penetration),
  ]);
}

/** For a game without even money. */
export const insuranceSection = ({ blackjack: { offers } }: GuideStrings, insurance: boolean): RuleSection =>
  section(
    offers.insuranceHeading,
    insurance
      ? [
          ruling(offers.order),
          given(offers.insuranceForAll),
          given(offers.insurancePays),
          ruling(offers.noEvenMoney),
        ]
      : ruling(offers.neither),
  );

/** For a game that sets no limit on a hand's cards. */
export const hitRules = ({ blackjack: { moves } }: GuideStrings): SomeRules => [
  given(moves.hitWithoutCap),
  ruling(moves.standsAt21),
];

export const drawRule = ({ blackjack: { dealer } }: GuideStrings, hitsSoft17: boolean): RuleText =>
  given(hitsSoft17 ? dealer.hitsSoft17 : dealer.standsOnSoft17);

/** For a dealer who always peeks. `out` says when a hand is out. */
export const peekingDealerRules = (strings: GuideStrings, out: string, hitsSoft17: boolean): SomeRules => {
  const { dealer } = strings.blackjack;
  return [
    given(dealer.peek["ace-and-ten"]),
    given(dealer.holeCard),
    ruling(out),
    drawRule(strings, hitsSoft17),
  ];
};
