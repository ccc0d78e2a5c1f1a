import type { Rulebook } from "../../core/game.ts";
import type { OptionValue } from "../../core/options.ts";
import { type GameId, type HouseRules, rulebook } from "../../games/index.ts";
import { readHouseRules } from "../../games/query.ts";
import { gameValue } from "./edge.ts";
import { GameModel } from "./model.ts";
import { type Remarked, remarked } from "./rule-remarks.ts";

export interface OptionWorth extends Remarked {
  option: string;
  value: OptionValue;
  /** The game's value with this one change. */
  ev: number;
  /** What the change gives the player: `ev` less the value under the rules in force. */
  change: number;
  exact: boolean;
}

/** Yields one at a time, since each solves the whole game. Penetration is left out: it is worth nothing off the top. */
export function* optionWorths(book: Rulebook): Generator<OptionWorth> {
  const inForce = gameValue(new GameModel(book));
  for (const [option, spec] of Object.entries(book.game.options)) {
    for (const value of "values" in spec ? spec.values : []) {
      if (value === book.rules[option]) continue;
      const rules = { ...book.rules, [option]: value };
      const { ev, exact } = gameValue(new GameModel(rulebook(book.id, { rules })));
      yield { option, value, ev, change: ev - inForce.ev, exact: exact && inForce.exact, ...remarked(rules) };
    }
  }
}

/** What each option is worth, changed one at a time from the rules given. */
export const solveOptions = <Id extends GameId>(game: Id, houseRules: HouseRules<Id> = {}): OptionWorth[] => [
  ...optionWorths(readHouseRules(game, houseRules)),
];
