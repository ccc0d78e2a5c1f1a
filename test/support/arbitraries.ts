import fc from "fast-check";
import type { Option, Rules } from "../../src/core/options.ts";
import { type AnyGame, gameOf, rulebook } from "../../src/games/index.ts";

function anyValue(option: Option): fc.Arbitrary<Rules[string]> {
  if ("values" in option) return fc.constantFrom(...option.values);
  if ("max" in option)
    return fc.integer({ min: option.min * 100, max: option.max * 100 }).map((hundredths) => hundredths / 100);
  return fc.constantFrom(false, true, option.usualOdds.map((pays) => pays + 0.5).join());
}

/** Any house rules of the game. It reads the game's own options, so a new option is covered at once. */
export const anyRules = (game: AnyGame): fc.Arbitrary<Rules> =>
  fc.record(
    Object.fromEntries(
      Object.entries(gameOf(game).options).map(([name, option]) => [name, anyValue(option)]),
    ),
    { noNullPrototype: true },
  );

export interface Scenario {
  readonly options: { rules: Rules; seed: number; purse: number; players?: string[] };
  /** One bet for each seat. A seat with `null` sits out. */
  readonly bets: (number | null)[];
  /** Numbers that choose among the legal moves. They are used in a cycle. */
  readonly choices: number[];
}

/** A table and a way to play at it. Most purses are small enough to run short within a round. */
export const anyScenario = (game: AnyGame): fc.Arbitrary<Scenario> => {
  const { seats } = rulebook(game);
  const bet = fc.integer({ min: 1, max: 15 });
  return fc
    .record({
      rules: anyRules(game),
      seed: fc.nat(),
      purse: fc.oneof(
        fc.integer({ min: 0, max: 160 }).map((quarters) => quarters / 4),
        fc.constant(1000),
      ),
      first: bet,
      others: fc.array(fc.option(bet), { maxLength: seats - 1, size: "max" }),
      sharePurse: seats === 1 ? fc.constant(true) : fc.boolean(),
      choices: fc.array(fc.noBias(fc.nat(9999)), { minLength: 23, maxLength: 23 }),
    })
    .map(({ rules, seed, purse, first, others, sharePurse, choices }) => {
      const bets = [first, ...others];
      const players = bets.map((_, seat) => `Player ${seat + 1}`);
      return { options: { rules, seed, purse, ...(!sharePurse && { players }) }, bets, choices };
    });
};
