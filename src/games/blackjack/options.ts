import { flag, oneOf, penetrationOption, type RulesOf } from "../../core/options.ts";
import { wholeNumbers } from "../../util/data.ts";
import { decksOption, maxHandsOption } from "../common/twenty-one.ts";

export const MOST_CARDS = 11;

export const options = {
  decks: decksOption(6),
  blackjackPays: oneOf(["3:2", "7:5", "6:5", "1:1", "2:1"], "3:2"),
  dealerHitsSoft17: flag(false),
  peek: oneOf(["ace-and-ten", "ace", "none"], "ace-and-ten"),
  maxHands: maxHandsOption(4),
  splitBy: oneOf(["rank", "value"], "rank"),
  resplitAces: flag(false),
  hitSplitAces: flag(false),
  doubleAfterSplit: flag(true),
  doubleOn: oneOf(["any", "9-11", "10-11"], "any"),
  surrender: flag(false),
  charlie: oneOf([0, ...wholeNumbers(5, MOST_CARDS)], 0),
  tiesLose: flag(false),
  insurance: flag(true),
  evenMoney: flag(true),
  penetration: penetrationOption(0.75),
  blackjackTakes: oneOf(["all", "original", "original-and-busted"], "all"),
  surrenderAgainst: oneOf(["any", "not-ace"], "any"),
  blackjackBeatsSurrender: flag(false),
  doubleForLess: flag(false),
  splitCards: oneOf(["together", "in-turn"], "together"),
};

export type BlackjackRules = RulesOf<typeof options>;

const casino = { splitBy: "value", splitCards: "in-turn" } as const;

export const presets = {
  club99: {},
  "vegas-strip": { decks: 4, splitBy: "value" },
  european: { peek: "none", doubleOn: "9-11", maxHands: 2, splitBy: "value" },
  "single-deck": {
    decks: 1,
    blackjackPays: "6:5",
    dealerHitsSoft17: true,
    evenMoney: false,
    penetration: 0.5,
  },
  charlie: { charlie: 5 },
  "vegas-shoe": { ...casino, dealerHitsSoft17: true, surrender: true, resplitAces: true },
  "double-deck": { ...casino, decks: 2, dealerHitsSoft17: true, penetration: 0.6 },
  uk: { ...casino, peek: "none" },
  "european-surrender": { ...casino, peek: "none", surrender: true, surrenderAgainst: "not-ace" },
  australian: {
    ...casino,
    decks: 8,
    peek: "none",
    blackjackTakes: "original-and-busted",
    doubleOn: "9-11",
    maxHands: 3,
  },
} satisfies Record<string, Partial<BlackjackRules>>;

/** The two numbers in an option's value, such as the odds `3:2` or the range `9-11`. */
export const numbersIn = (value: string) => value.split(/[:-]/) as [string, string];
