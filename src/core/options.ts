import { isRecord } from "../util/data.ts";
import { listOf, quote, unknownName } from "../util/text.ts";
import { UpcardError } from "./errors.ts";

export type OptionValue = string | number | boolean;

/** A value for every option of a game. */
export type Rules = Readonly<Record<string, OptionValue>>;

/**
 * Rules as they are stored, sent and hashed. An option that was added to the game after its first release is left out
 * while it holds its default, so adding an option changes no stored key, fingerprint or message. To read an
 * option, first make a rulebook from the stored rules.
 */
export type StoredRules = Rules;

interface Choice<Value> {
  readonly default: Value;
  readonly values: readonly Value[];
}

/** The share of the shoe that is dealt before a shuffle. It has no effect on values solved from a full shoe. */
interface Penetration<Value> {
  readonly default: Value;
  readonly min: number;
  readonly max: number;
}

export type Option<Value extends OptionValue = OptionValue> = Choice<Value> | Penetration<Value>;

export type GameOptions = Readonly<Record<string, Option>>;
export type RulesOf<O extends GameOptions> = { readonly [Name in keyof O]: O[Name]["default"] };

export const oneOf = <const Value extends OptionValue>(
  values: readonly Value[],
  byDefault: NoInfer<Value>,
): Option<Value> => ({ values, default: byDefault });

export const flag = (byDefault: boolean): Option<boolean> => oneOf([false, true], byDefault);

export const penetrationOption = (byDefault: number): Option<number> => ({
  min: 0,
  max: 0.9,
  default: byDefault,
});

export const isPenetration = (option: Option | undefined): boolean => option !== undefined && "max" in option;

export const allowedValues = (option: Option): string =>
  "values" in option ? listOf(option.values, "or") : `a number from ${option.min} to ${option.max}`;

const allows = (option: Option, value: unknown): value is OptionValue =>
  "values" in option
    ? option.values.includes(value as OptionValue)
    : typeof value === "number" && value >= option.min && value <= option.max;

/** Applies each set of changes to the defaults in turn. Throws on an unknown option or a value that is not allowed. */
export function resolveOptions(options: GameOptions, ...changeSets: readonly unknown[]): Rules {
  const rules = Object.fromEntries(Object.entries(options).map(([name, option]) => [name, option.default]));
  for (const changes of changeSets) {
    if (changes === undefined) continue;
    if (!isRecord(changes)) {
      throw new UpcardError("bad-option", `Rules must be an object of options, not ${quote(changes)}.`);
    }
    for (const [name, value] of Object.entries(changes)) {
      const option = Object.hasOwn(options, name) ? options[name] : undefined;
      if (!option) throw new UpcardError("bad-option", unknownName("option", name, Object.keys(options)));
      if (value === undefined) continue;
      if (!allows(option, value)) {
        throw new UpcardError("bad-option", `${name} must be ${allowedValues(option)}, not ${quote(value)}.`);
      }
      rules[name] = value;
    }
  }
  return Object.freeze(rules);
}

/** The entries of `rules` whose values differ from those in `base`. */
export const changedRules = (
  rules: Rules,
  base: Readonly<Record<string, unknown>>,
): [string, OptionValue][] => Object.entries(rules).filter(([name, value]) => value !== base[name]);

/** Compares two rule sets of one game. Both must be `Rules`, or both `StoredRules`. */
export const sameRules = (a: StoredRules, b: StoredRules): boolean =>
  Object.keys({ ...a, ...b }).every((name) => a[name] === b[name]);

/**
 * Lists `firstOptions` in their fixed order, and then, alphabetically, each later option that is not at its
 * default.
 */
export function storedRulesOf(
  options: GameOptions,
  firstOptions: readonly string[],
  rules: Rules,
): StoredRules {
  const later = changedRules(rules, resolveOptions(options)).map(([name]) => name);
  const names = new Set([...firstOptions, ...later.sort()]);
  return Object.freeze(Object.fromEntries([...names].map((name) => [name, rules[name] as OptionValue])));
}
