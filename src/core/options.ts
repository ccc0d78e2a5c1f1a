import { isRecord } from "../util/data.ts";
import { listOf, quote, unknownName } from "../util/text.ts";
import { splitList } from "./cards.ts";
import { isExactAmount } from "./chips.ts";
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

export interface Choice<Value> {
  readonly default: Value;
  readonly values: readonly Value[];
}

/** The share of the shoe that is dealt before a shuffle. It has no effect on values solved from a full shoe. */
export interface Penetration {
  readonly default: number;
  readonly min: number;
  readonly max: number;
}

/** A side bet's option: `false` for off, `true` for its usual pay table, or other odds as text, such as `"25,12,6"`. */
interface PayTable {
  readonly default: boolean | string;
  readonly usualOdds: readonly number[];
}

export type Option = Choice<OptionValue> | Penetration | PayTable;

export type GameOptions = Readonly<Record<string, Option>>;
export type RulesOf<O extends GameOptions> = { readonly [Name in keyof O]: ValueOf<O[Name]> };
type ValueOf<O extends Option> =
  O extends Choice<infer Value> ? Value : O extends Penetration ? number : boolean | string;

export const oneOf = <const Value extends OptionValue>(
  values: readonly Value[],
  byDefault: NoInfer<Value>,
): Choice<Value> => ({ values, default: byDefault });

export const flag = (byDefault: boolean): Choice<boolean> => oneOf([false, true], byDefault);

export const penetrationOption = (byDefault: number): Penetration => ({
  min: 0,
  max: 0.9,
  default: byDefault,
});

export const isPenetration = (option: Option | undefined): boolean => option !== undefined && "max" in option;

export const LONGEST_ODDS = 100_000;

export const oddsIn = (text: string): number[] => text.split(",").map(Number);

export const isPayTable = (odds: readonly unknown[], lines: number): boolean =>
  odds.length === lines &&
  odds.every((pays) => typeof pays === "number" && isExactAmount(pays) && pays >= 0 && pays <= LONGEST_ODDS);

export function allowedValues(option: Option): string {
  if ("values" in option) return listOf(option.values, "or");
  if ("max" in option) return `a number from ${option.min} to ${option.max}`;
  return `false, true or ${option.usualOdds.length} odds to 1, such as ${option.usualOdds}`;
}

/** The value in the one form that is stored, or `undefined` if the option does not allow it. */
function allowedValue(option: Option, value: unknown): OptionValue | undefined {
  if ("values" in option) return option.values.find((allowed) => allowed === value);
  if ("max" in option)
    return typeof value === "number" && value >= option.min && value <= option.max ? value : undefined;
  if (typeof value === "boolean") return value;
  const isText = typeof value === "string" && /^[\d\s.,]*$/.test(value);
  const odds: unknown[] = isText ? splitList(value).map(Number) : [value].flat();
  if (!isPayTable(odds, option.usualOdds.length)) return undefined;
  return odds.join() === option.usualOdds.join() || odds.join();
}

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
      const allowed = allowedValue(option, value);
      if (allowed === undefined) {
        throw new UpcardError("bad-option", `${name} must be ${allowedValues(option)}, not ${quote(value)}.`);
      }
      rules[name] = allowed;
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
