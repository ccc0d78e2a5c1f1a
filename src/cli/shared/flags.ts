import { splitList } from "../../core/cards.ts";
import { badInput, UpcardError } from "../../core/errors.ts";
import type { Rulebook } from "../../core/game.ts";
import { type GameOptions, type Option, type OptionValue, resolveOptions } from "../../core/options.ts";
import { rulebook } from "../../games/index.ts";
import type { StoreOptions } from "../../server/store/open.ts";
import { at } from "../../util/data.ts";
import { quote, unknownName } from "../../util/text.ts";
import { MEGABYTE, readJson } from "./input.ts";
import type { Terminal } from "./terminal.ts";

export interface RuleFlags {
  readonly preset?: string;
  readonly rules?: readonly string[];
  readonly rule?: readonly string[];
  /** Only the commands that count take it. */
  readonly cut?: string;
}

export interface JsonFlag {
  readonly json?: boolean;
}

export interface FormatFlags extends JsonFlag {
  readonly format?: string;
}

export interface DataFlag {
  readonly data?: string;
}

const isNumeral = (text: string): boolean => /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i.test(text);

export function parseNumber(text: string, what: string): number {
  if (isNumeral(text)) return Number(text);
  throw badInput(`${what} must be a number such as 10, not ${quote(text)}.`);
}

export function parseBets(list: string): number[] {
  if (/\d,0\d\d\b/.test(list)) {
    throw badInput("A comma separates the bets of two seats. Write a thousand as 1000.");
  }
  return splitList(list).map((word) => parseNumber(word, "A bet"));
}

/** Reads `21+3=5` and the like. `example` is an amount for the error message. */
export function parseSides(flags: readonly string[], example: number): Record<string, number> {
  const entries = flags.map((flag) => {
    const [, name = "", amount] = /^([^=]+)=(.*)$/.exec(flag) ?? [];
    if (amount === undefined)
      throw badInput(`A side bet is name=amount, such as 21+3=${example}, not ${quote(flag)}.`);
    return [name.trim().toLowerCase(), parseNumber(amount.trim(), "A side bet")] as const;
  });
  const twice = entries.find(([name], index) => entries.findIndex(([other]) => other === name) < index);
  if (twice) throw badInput(`The side bet ${quote(twice[0])} is given twice. Keep one of them.`);
  return Object.fromEntries(entries);
}

/** The first of `formats` is the default, and `--json` stands for `--format json`. */
export function chooseFormat<Format extends string>(
  { format, json }: FormatFlags,
  formats: readonly Format[],
): Format {
  const asked = format?.toLowerCase() ?? (json ? "json" : at(formats, 0));
  const known = formats.find((name) => name === asked);
  if (!known) throw badInput(unknownName("format", format, formats));
  if (json && known !== "json")
    throw badInput(`--json and --format ${known} ask for different things. Leave one out.`);
  return known;
}

function parseValue(text: string, option: Option | undefined): OptionValue {
  const word = text.trim().toLowerCase();
  // A user's game may have values in capitals, or text that reads as a number.
  const listed =
    option && "values" in option && option.values.find((value) => String(value).toLowerCase() === word);
  if (typeof listed === "string") return listed;
  if (word === "true" || word === "false") return word === "true";
  return isNumeral(word) ? Number(word) : word;
}

function parseRule(flag: string, options: GameOptions): Record<string, OptionValue> {
  const sign = flag.indexOf("=");
  const name = flag.slice(0, sign).trim();
  if (sign > 0)
    return {
      [name]: parseValue(flag.slice(sign + 1), Object.hasOwn(options, name) ? options[name] : undefined),
    };
  throw new UpcardError(
    "bad-option",
    `--rule takes key=value, such as decks=2 or surrender=true, not ${quote(flag)}.`,
  );
}

/** The penetration that leaves `cut` decks behind the cut card. */
function penetrationFor({ game, decks }: Rulebook, cut: string): number {
  const option = game.options.penetration;
  if (!option || !("max" in option)) throw badInput(`${game.words.title} has no cut card. Leave out --cut.`);
  const penetration = Math.round(1e9 * (1 - (isNumeral(cut) ? Number(cut) : Number.NaN) / decks)) / 1e9;
  if (penetration >= option.min && penetration <= option.max) return penetration;
  const [least, most] = [option.max, option.min].map((share) => Number((decks * (1 - share)).toFixed(2)));
  throw badInput(
    `--cut is the decks behind the cut card: from ${least} to ${most} under these rules, not ${quote(cut)}.`,
  );
}

/** The game under `--preset`, then `--rules`, then `--rule`, then `--cut`, wherever they stood on the command line. */
export function chooseRules(
  game: unknown,
  { preset, rules: files = [], rule = [], cut }: RuleFlags,
): Rulebook {
  const base = rulebook(game, { preset });
  const changes = [
    ...files.map((file) => readJson(file, MEGABYTE)),
    ...rule.map((flag) => parseRule(flag, base.game.options)),
  ];
  const book = rulebook(game, { rules: resolveOptions(base.game.options, base.rules, ...changes) });
  return cut === undefined
    ? book
    : rulebook(game, { rules: { ...book.rules, penetration: penetrationFor(book, cut) } });
}

/** The database that `serve` would use with the same flag and environment. */
export function chooseStore({ io, warn }: Terminal, { data }: DataFlag): StoreOptions {
  const databaseUrl = io.env.DATABASE_URL;
  if (databaseUrl && data !== undefined) warn("DATABASE_URL is set, so --data is not used.");
  return { data, databaseUrl };
}
