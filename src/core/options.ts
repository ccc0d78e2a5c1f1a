import { isRecord } from "../util/data.ts";
import { listOf, quote, unknownName } from "../util/text.ts";
import { UpcardError } from "./errors.ts";

export type OptionValue = string | number | boolean;
export type Rules = Readonly<Record<string, OptionValue>>;

/** An option takes one of a list of values, or any number in a range. */
export type Option<Value extends OptionValue = OptionValue> =
  | { readonly default: Value; readonly values: readonly Value[] }
  | { readonly default: Value; readonly min: number; readonly max: number };

export type Options = Readonly<Record<string, Option>>;
export type RulesOf<O extends Options> = { readonly [Name in keyof O]: O[Name]["default"] };

export const oneOf = <const Value extends OptionValue>(
  values: readonly Value[],
  byDefault: NoInfer<Value>,
): Option<Value> => ({ values, default: byDefault });

export const flag = (byDefault: boolean): Option<boolean> => oneOf([false, true], byDefault);

export const between = (min: number, max: number, byDefault: number): Option<number> => ({
  min,
  max,
  default: byDefault,
});

export const allowedValues = (option: Option): string =>
  "values" in option ? listOf(option.values, "or") : `a number from ${option.min} to ${option.max}`;

const allows = (option: Option, value: unknown): value is OptionValue =>
  "values" in option
    ? option.values.includes(value as OptionValue)
    : typeof value === "number" && value >= option.min && value <= option.max;

/** The defaults, with each set of changes laid over them in turn. */
export function resolveOptions(options: Options, ...changeSets: readonly unknown[]): Rules {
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

/** Each option of `rules` that `base` sets otherwise, with its value in `rules`. */
export const changedRules = (
  rules: Rules,
  base: Readonly<Record<string, unknown>>,
): [string, OptionValue][] => Object.entries(rules).filter(([name, value]) => value !== base[name]);

/** Of two rule sets of one game. */
export const sameRules = (a: Rules, b: Rules): boolean => changedRules(a, b).length === 0;
