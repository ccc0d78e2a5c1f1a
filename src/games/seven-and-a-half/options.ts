import { oneOf, type RulesOf } from "../../core/options.ts";

export const options = {
  cards: oneOf([40, 48], 40),
  bank: oneOf(["house", "player"], "house"),
  nextBank: oneOf(["random", "alternate"], "random"),
};

export type SevenAndAHalfRules = RulesOf<typeof options>;

export const presets = {
  standard: {},
  "two-players": { bank: "player" },
} satisfies Record<string, Partial<SevenAndAHalfRules>>;
