// Makes a game from a user's definition, which is trusted in nothing.
import type { Mechanics } from "../../core/definition.ts";
import { badGame, UpcardError } from "../../core/errors.ts";
import { compileRulebook, type Game, openRulebook } from "../../core/game.ts";
import { changedRules, type Rules, resolveOptions } from "../../core/options.ts";
import { isRecord } from "../../util/data.ts";
import { printable } from "../../util/text.ts";
import { checkAssumptions } from "./assumptions.ts";
import { type AnyDefinition, buildGame } from "./build.ts";
import { guarded, guardMechanics, guardSideBet } from "./guard.ts";
import { checkFit, checkMechanicsShape } from "./shape.ts";

const notLines = (lines: unknown) =>
  !(Array.isArray(lines) && lines.every((line) => typeof line === "string")) && "a list of text";

function guardDefinition(definition: AnyDefinition): AnyDefinition {
  const { id, rules, sideBets = {}, words } = definition;
  const { felt } = words;
  const optionsText = (options: Rules) => () => `the options ${printable(JSON.stringify(options))}`;
  return {
    ...definition,
    words: felt
      ? {
          ...words,
          felt: (options) =>
            guarded(id, "words.felt", () => felt(options), optionsText(options), notLines).map(printable),
        }
      : words,
    sideBets: Object.fromEntries(
      Object.entries(sideBets).map(([name, bet]) => [name, guardSideBet(id, name, bet)]),
    ),
    rules(options: Rules, base: Mechanics) {
      const ask = () => (rules ? rules(options, base) : {});
      const own = guarded(
        id,
        "rules",
        ask,
        optionsText(options),
        (answer) => (!isRecord(answer) || answer instanceof Promise) && "an object, and not a promise",
      );
      checkMechanicsShape(id, { ...base, ...own });
      return guardMechanics(id, own);
    },
  };
}

/** Reports a refused option as a fault of the definition's field `where`. */
function within<T>(id: string, where: string, action: () => T): T {
  try {
    return action();
  } catch (error) {
    if (!(error instanceof UpcardError) || error.code !== "bad-option") throw error;
    throw badGame(id, `${where} is wrong: ${error.message.replace(/\.$/, "")}`);
  }
}

/** Says which options showed a fault, unless they are the defaults. */
function under(game: Game, rules: Rules, action: () => void): void {
  try {
    action();
  } catch (error) {
    const changes = changedRules(rules, resolveOptions(game.options)).map((change) => change.join("="));
    if (!(error instanceof UpcardError) || changes.length === 0) throw error;
    throw new UpcardError(error.code, `${error.message} This is with ${changes.join(", ")}.`);
  }
}

/**
 * The default rules are checked against every hand at once, and other rules when they are first used. The fields of
 * each preset, and of each value of the definition's own options, are checked at once too, since that is quick.
 */
export function makeUserGame(definition: AnyDefinition, base: Game | undefined): Game {
  const { id, options = {}, presets = {} } = definition;
  if (!base && !definition.rules) throw badGame(id, "rules in the definition is missing");
  const game: Game = within(id, "defaults", () =>
    buildGame(guardDefinition(definition), base, (book) =>
      under(game, book.rules, () => checkAssumptions(book)),
    ),
  );
  const changes = [
    ...Object.entries(presets).map(([name, preset]) =>
      within(id, `presets.${name}`, () => resolveOptions(game.options, preset)),
    ),
    ...Object.entries(options).flatMap(([name, option]) =>
      "values" in option ? option.values.map((value) => resolveOptions(game.options, { [name]: value })) : [],
    ),
  ];
  game.words.felt(openRulebook(game, {}).rules);
  for (const rules of changes) under(game, rules, () => checkFit(compileRulebook(game, rules)));
  return game;
}
