import { printable } from "../../util/text.ts";
import { betSpans } from "../counting/ramp.ts";
import { FURTHEST_COUNT } from "./kernel/spec.ts";
import type { SimResult } from "./result.ts";

type Field = string | number | boolean | null | undefined;

/** Control characters are spelt out, and text that a spreadsheet would run as a formula gets a leading apostrophe. */
function fieldText(field: Field): string {
  if (typeof field !== "string") return String(field ?? "");
  const text = printable(field);
  const inert = /^\s*[=+\-@]/.test(text) ? `'${text}` : text;
  return /[",;]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}

const FIGURES = ["averageBet", "deviation", "edge", "n0", "score", "riskOfRuin", "bankrollForRisk"] as const;
const SETTINGS = ["game", "seed", "seats", "rounds", "bankroll", "risk", "interrupted"] as const;

/** One table, a figure to a row: `section,name,value,standardError`. */
export function simCsv(result: SimResult): string {
  const { counting, perUnitBet, byCount } = result;
  const section = (name: string, figures: Readonly<Record<string, Field>>): Field[][] =>
    Object.entries(figures).map((figure) => [name, ...figure]);
  const rows: Field[][] = [
    ["section", "name", "value", "standardError"],
    ...SETTINGS.map((name) => ["run", name, result[name]]),
    ...section("rule", result.rules),
    ...(counting?.tags.map((tag, kind) => ["tag", kind + 1, tag]) ?? []),
    ...(counting ? betSpans(counting.ramp) : []).map(({ min, units }) => [
      "betFrom",
      min ?? -FURTHEST_COUNT,
      units,
    ]),
    ["result", "ev", result.ev, result.standardError],
    ["result", "perUnitBet", perUnitBet?.ev, perUnitBet?.standardError],
    ...FIGURES.map((name) => ["result", name, result[name]]),
    ...section("chartGap", { ...result.chartGap }),
    ...section("outcome", result.outcomes),
    ...section("reason", result.reasons),
    ...byCount.map(({ count, frequency }) => ["frequency", count, frequency]),
    ...byCount.map(({ count, advantage, standardError }) => ["advantage", count, advantage, standardError]),
    ...byCount.map(({ count, units }) => ["units", count, units]),
  ];
  return rows
    .map(([kind, name, value, error]) => `${[kind, name, value, error].map(fieldText).join(",")}\n`)
    .join("");
}
