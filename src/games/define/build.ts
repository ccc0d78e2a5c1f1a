// Makes a game from its definition and, if it has one, the game that it starts from.
import type { DefinedWords, GameDefinition, Mechanics, SideBets } from "../../core/definition.ts";
import type { BuiltInParts, Game } from "../../core/game.ts";
import {
  type GameOptions,
  type Option,
  type Rules,
  type RulesOf,
  resolveOptions,
} from "../../core/options.ts";
import type { GameWords } from "../../core/words.ts";
import { common } from "../../locales/en/games.ts";

export interface BuiltInDefinition<O extends GameOptions>
  extends Omit<GameDefinition<O>, "words" | "rules" | "presets"> {
  readonly presets: Readonly<Record<string, Partial<RulesOf<O>>>>;
  readonly words: GameWords<RulesOf<O>>;
  rules(options: RulesOf<O>): Mechanics;
  readonly builtIn: BuiltInParts<RulesOf<O>>;
}

/** A definition of either kind, with its options' types forgotten. */
export interface AnyDefinition extends Omit<GameDefinition, "words" | "rules" | "defaults" | "presets"> {
  readonly defaults?: Rules;
  readonly presets?: Game["presets"];
  readonly words: DefinedWords;
  readonly base?: unknown;
  rules?(options: Rules, base: Mechanics): Partial<Mechanics>;
  readonly builtIn?: BuiltInParts;
}

const sideBetOptions = (sideBets: SideBets): [string, Option][] =>
  Object.entries(sideBets).map(([name, { lines }]) => [
    name,
    { default: false, usualOdds: lines.map(({ pays }) => pays) },
  ]);

function optionsOf({ options, sideBets = {}, defaults }: AnyDefinition, base: Game | undefined): GameOptions {
  const all = { ...base?.options, ...options, ...Object.fromEntries(sideBetOptions(sideBets)) };
  const values = resolveOptions(all, defaults);
  return Object.fromEntries(
    Object.entries(all).map(([name, option]) => [name, { ...option, default: values[name] } as Option]),
  );
}

function wordsOf({ words }: AnyDefinition, base: GameWords | undefined): GameWords {
  const natural = words.natural ?? base?.natural;
  return {
    title: words.title,
    tagline: words.tagline ?? "",
    dealer: words.dealer ?? base?.dealer ?? common.dealer,
    ...(natural !== undefined && { natural }),
    reasons: { ...base?.reasons, ...words.reasons },
    refusals: { ...base?.refusals, ...words.refusals },
    // The lines of the game that it starts from could misstate the rules that were changed.
    felt: words.felt ?? (() => []),
  };
}

export function buildGame(definition: AnyDefinition, base: Game | undefined, check: Game["check"]): Game {
  const options = optionsOf(definition, base);
  const words = wordsOf(definition, base?.words);
  return {
    id: definition.id,
    isBuiltIn: definition.builtIn !== undefined,
    options,
    presets: { ...base?.presets, ...definition.presets },
    sideBets: { ...base?.sideBets, ...definition.sideBets },
    words,
    firstOptions: Object.keys(options),
    wordsIn: () => words,
    ...definition.builtIn,
    mechanics(rules) {
      // A new game's `rules` gives whole mechanics, which is checked, and takes no second argument.
      const inherited = base?.mechanics(rules) as Mechanics;
      return { ...inherited, ...definition.rules?.(rules, inherited) };
    },
    check,
  };
}
