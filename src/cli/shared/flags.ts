import { splitList } from "../../core/cards.ts";
import { badInput, UpcardError } from "../../core/errors.ts";
import type { Rulebook } from "../../core/game.ts";
import { type OptionValue, resolveOptions } from "../../core/options.ts";
import { rulebook } from "../../games/index.ts";
import type { StoreOptions } from "../../server/store/open.ts";
import { quote } from "../../util/text.ts";
import { MEGABYTE, readJson } from "./input.ts";
import type { Terminal } from "./terminal.ts";

export interface RuleFlags {
  readonly preset?: string;
  readonly rules?: readonly string[];
  readonly rule?: readonly string[];
}

export interface JsonFlag {
  readonly json?: boolean;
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

function parseValue(text: string): OptionValue {
  const word = text.trim().toLowerCase();
  if (word === "true" || word === "false") return word === "true";
  return isNumeral(word) ? Number(word) : word;
}

function parseRule(flag: string): Record<string, OptionValue> {
  const sign = flag.indexOf("=");
  if (sign > 0) return { [flag.slice(0, sign).trim()]: parseValue(flag.slice(sign + 1)) };
  throw new UpcardError(
    "bad-option",
    `--rule takes key=value, such as decks=2 or surrender=true, not ${quote(flag)}.`,
  );
}

/** The game under `--preset`, then `--rules`, then `--rule`, wherever they stood on the command line. */
export function chooseRules(game: unknown, { preset, rules: files = [], rule = [] }: RuleFlags): Rulebook {
  const base = rulebook(game, { preset });
  const changes = [...files.map((file) => readJson(file, MEGABYTE)), ...rule.map(parseRule)];
  return rulebook(game, { rules: resolveOptions(base.game.options, base.rules, ...changes) });
}

/** The database that `serve` would use with the same flag and environment. */
export function chooseStore({ io, warn }: Terminal, { data }: DataFlag): StoreOptions {
  const databaseUrl = io.env.DATABASE_URL;
  if (databaseUrl && data !== undefined) warn("DATABASE_URL is set, so --data is not used.");
  return { data, databaseUrl };
}
