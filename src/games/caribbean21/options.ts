import { flag, oneOf, penetrationOption, type RulesOf } from "../../core/options.ts";
import { wholeNumbers } from "../../util/data.ts";
import { decksOption, maxHandsOption } from "../common/twenty-one.ts";

export const options = {
  decks: decksOption(8),
  maxHands: maxHandsOption(2),
  bonusOn: oneOf(["stake", "bet"], "stake"),
  bonusAfterSplit: flag(false),
  playerWinsTopTie: flag(false),
  insurance: flag(true),
  penetration: penetrationOption(0),
  maxDoubles: oneOf(wholeNumbers(0, 10), 0),
};

export type Caribbean21Rules = RulesOf<typeof options>;

export const presets = {
  standard: {},
  online: { bonusOn: "bet", bonusAfterSplit: true, playerWinsTopTie: true },
} satisfies Record<string, Partial<Caribbean21Rules>>;
