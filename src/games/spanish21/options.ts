import { flag, oneOf, penetrationOption, type RulesOf } from "../../core/options.ts";
import { decksOption, maxHandsOption } from "../common/twenty-one.ts";

export const options = {
  decks: decksOption(6),
  dealerHitsSoft17: flag(false),
  maxHands: maxHandsOption(4),
  maxDoubles: oneOf([1, 2, 3], 1),
  insurance: flag(true),
  penetration: penetrationOption(0.75),
};

export type Spanish21Rules = RulesOf<typeof options>;

export const presets = {
  standard: {},
  "hits-soft-17": { dealerHitsSoft17: true },
  redoubling: { dealerHitsSoft17: true, maxDoubles: 3 },
} satisfies Record<string, Partial<Spanish21Rules>>;
