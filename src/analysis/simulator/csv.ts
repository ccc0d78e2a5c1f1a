// This file is loaded on demand, because it brings in the CSV library.
import { type CsvField, csvOf } from "../../util/csv.ts";
import { betSpans } from "../counting/ramp.ts";
import { MAX_COUNT } from "../counting/systems.ts";
import type { SimResult } from "./result.ts";

const FIGURES = ["averageBet", "deviation", "edge", "n0", "score", "riskOfRuin", "bankrollForRisk"] as const;
const SETTINGS = ["game", "seed", "seats", "rounds", "bankroll", "risk", "interrupted"] as const;

/** One figure in each row: `section,name,value,standardError`. */
export function simCsv(result: SimResult): string {
  const { counting, perUnitBet, byCount } = result;
  const section = (name: string, figures: Readonly<Record<string, CsvField>>): CsvField[][] =>
    Object.entries(figures).map((figure) => [name, ...figure]);
  const rows: CsvField[][] = [
    ["section", "name", "value", "standardError"],
    ...SETTINGS.map((name) => ["run", name, result[name]]),
    ...section("rule", result.rules),
    ...(counting?.tags.map((tag, index) => ["tag", index + 1, tag]) ?? []),
    ...(counting ? betSpans(counting.ramp) : []).map(({ min, units }) => [
      "betFrom",
      min ?? -MAX_COUNT,
      units,
    ]),
    ...(counting?.ramp.some(({ hands }) => hands) ? betSpans(counting.ramp) : []).map(
      ({ min, hands = 1 }) => ["handsFrom", min ?? -MAX_COUNT, hands],
    ),
    ...(["deckEstimate", "leaveBelow"] as const).flatMap((name) =>
      counting?.[name] === undefined ? [] : [["run", name, counting[name]]],
    ),
    ["result", "ev", result.ev, result.standardError],
    ["result", "perUnitBet", perUnitBet?.ev, perUnitBet?.standardError],
    ...FIGURES.map((name) => ["result", name, result[name]]),
    ...section("chartGap", { ...result.chartGap }),
    ...section("outcome", result.outcomes),
    ...section("reason", result.reasons),
    ...byCount.map(({ count, frequency }) => ["frequency", count, frequency]),
    ...byCount.map(({ count, advantage, standardError }) => ["advantage", count, advantage, standardError]),
    ...byCount.map(({ count, variance }) => ["variance", count, variance]),
    ...byCount.map(({ count, units }) => ["units", count, units]),
  ];
  // Every line has all four fields, though most figures have no error.
  return csvOf(rows.map(([group, name, value, error]) => [group, name, value, error]));
}
