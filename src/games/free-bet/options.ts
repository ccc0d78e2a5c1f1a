import { flag, penetrationOption, type RulesOf } from "../../core/options.ts";
import { decksOption, maxHandsOption } from "../common/twenty-one.ts";

export const options = {
  decks: decksOption(6),
  dealerHitsSoft17: flag(true),
  maxHands: maxHandsOption(4),
  insurance: flag(true),
  penetration: penetrationOption(0.75),
};

export type FreeBetRules = RulesOf<typeof options>;

export const presets = {
  standard: {},
  "stands-on-17": { dealerHitsSoft17: false },
} satisfies Record<string, Partial<FreeBetRules>>;
