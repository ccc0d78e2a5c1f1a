import { flag, oneOf, type RulesOf } from "../../core/options.ts";
import { wholeNumbers } from "../../util/data.ts";

export const options = {
  maxRaise: oneOf(wholeNumbers(0, 9), 1),
  bankStandsOn: oneOf([4, 4.5, 5, 5.5, 6, 6.5], 5),
  bonus: oneOf(["any", "two-card", "none"], "any"),
  wildKing: flag(false),
  bank: oneOf(["house", "player"], "house"),
  nextBank: oneOf(["bonus", "rotate"], "bonus"),
};

export type SieteYMediaRules = RulesOf<typeof options>;

export const presets = {
  standard: {},
  italian: { wildKing: true, bonus: "two-card" },
} satisfies Record<string, Partial<SieteYMediaRules>>;
