import type { BlockRange } from "../../../analysis/simulator/blocks.ts";
import type { SimOptions } from "../../../analysis/simulator/options.ts";
import { UpcardError } from "../../../core/errors.ts";
import { quote } from "../../../util/text.ts";
import { type JsonFlag, parseNumber, type RuleFlags } from "../../shared/flags.ts";

export interface ReportFlags extends JsonFlag {
  readonly csv?: boolean;
  readonly bankroll?: string;
  readonly risk?: string;
}

type TextFlag =
  "rounds" | "standardError" | "seed" | "threads" | "seats" | "count" | "ramp" | "insureAt" | "blocks";

export interface SimFlags extends RuleFlags, ReportFlags, Partial<Record<TextFlag, string>> {
  readonly indices?: boolean;
  readonly chart?: readonly string[];
}

/** Thousands may be grouped, as in 1,000,000 or 1_000_000. */
export function numberFlag(flag: string, text: string | undefined): number | undefined {
  if (text === undefined) return undefined;
  return parseNumber(/^[1-9]\d{0,2}([,_]\d{3})+$/.test(text) ? text.replace(/[,_]/g, "") : text, flag);
}

const shareFlag = (flag: string, text: string | undefined): number | undefined =>
  text?.endsWith("%") ? parseNumber(text.slice(0, -1), flag) / 100 : numberFlag(flag, text);

function parseBlocks(text: string): BlockRange {
  const [, first, last = first] = /^(\d+)(?:-(\d+))?$/.exec(text.trim()) ?? [];
  if (first !== undefined) return [Number(first), Number(last)];
  throw new UpcardError("bad-input", `--blocks takes a range such as 1-500, not ${quote(text)}.`);
}

export const stakesOf = ({ bankroll, risk }: ReportFlags): Pick<SimOptions, "bankroll" | "risk"> => ({
  bankroll: numberFlag("--bankroll", bankroll),
  risk: shareFlag("--risk", risk),
});

/** All but the rules and the chart. */
export const optionsOf = (flags: SimFlags): SimOptions => ({
  rounds: numberFlag("--rounds", flags.rounds),
  standardError: shareFlag("--standard-error", flags.standardError),
  seed: flags.seed,
  seats: numberFlag("--seats", flags.seats),
  count: flags.count,
  ramp: flags.ramp,
  indices: flags.indices,
  insureAt: numberFlag("--insure-at", flags.insureAt),
  blocks: flags.blocks === undefined ? undefined : parseBlocks(flags.blocks),
  ...stakesOf(flags),
});
