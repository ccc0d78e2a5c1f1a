import { badInput } from "../core/errors.ts";
import { type AnyGame, type HouseRules, rulebook } from "../games/index.ts";
import { readHouseRules, readQuery } from "../games/query.ts";
import { printedChart } from "../locales/en/chart.ts";
import { parSheet as parSheetWords } from "../locales/en/par-sheet.ts";
import { quote } from "../util/text.ts";
import { type ChartReport, chartReport } from "./chart/basic-strategy.ts";
import { readCount } from "./counting/input.ts";
import { type CountQuery, countQuerySchema, readBets, solvedCountFor } from "./counting/solve-indices.ts";
import type { Grade } from "./grade/grade.ts";
import type { IndexGrade } from "./grade/indices/grade-indices.ts";
import { sheetHtml } from "./par-sheet/html.ts";
import { type ParSheet, parSheetOf } from "./par-sheet/par-sheet.ts";
import { modelFor } from "./solver/model.ts";

export type { ChartReport } from "./chart/basic-strategy.ts";
export { type ChartFormat, formatChart } from "./chart/export.ts";
export { adviseView as advise, type MoveAdvice } from "./coach/advise-view.ts";
export type { Removals } from "./counting/removal.ts";
export { solveRemovals } from "./counting/removal.ts";
export { type IndicesQuery, type IndicesReport, solveIndices } from "./counting/solve-indices.ts";
export type { Grade } from "./grade/grade.ts";
export type { IndexGrade } from "./grade/indices/grade-indices.ts";
export type { ParSheet } from "./par-sheet/par-sheet.ts";
export { mergeSims } from "./simulator/merge.ts";
export type { SimResult } from "./simulator/result.ts";
export type { SimProgress } from "./simulator/run.ts";
export { type SimulateOptions, simulate } from "./simulator/simulate.ts";
export { type RampOptions, type RampReport, solveRamp } from "./simulator/solve-ramp.ts";
export type { BetFacts, MoveFacts, Strategy } from "./simulator/strategy.ts";
export type { GameValue } from "./solver/game-value.ts";
export type { HandValue } from "./solver/hand-value.ts";
export {
  type GameQuery,
  type HandQuery,
  type OptionWorth,
  solveGame,
  solveHand,
  solveOptions,
} from "./solver/queries.ts";
export { type SideBetQuery, type SideBetValue, solveSideBet } from "./solver/side-bet-value.ts";

/** The best chart for these rules, with its value. */
export function solveChart<G extends AnyGame>(game: G, houseRules: HouseRules<G> = {}): ChartReport {
  return chartReport(modelFor(readHouseRules(game, houseRules)));
}

/** The game's returns, the distribution of a round's result, the dealer's totals, the chart and each rule's worth. */
export function parSheet<G extends AnyGame>(game: G, houseRules: HouseRules<G> = {}): ParSheet {
  return parSheetOf(readHouseRules(game, houseRules));
}

/** The sheet as one HTML file that prints well. */
export function parSheetHtml(sheet: ParSheet): string {
  if (!Array.isArray(sheet?.outcomes)) throw badInput("Expected a par sheet, as parSheet gives it.");
  return sheetHtml(sheet, parSheetWords, printedChart);
}

/** Reads a person's chart from a file's bytes or text, or from a list of such files, and prices it. */
export async function gradeChart<G extends AnyGame>(
  game: G,
  file: Uint8Array | string | readonly (Uint8Array | string)[],
  houseRules: HouseRules<G> = {},
): Promise<Grade> {
  const model = modelFor(readHouseRules(game, houseRules));
  const contents: readonly unknown[] = Array.isArray(file) && file.length > 0 ? file : [file];
  const files = contents.map((content, index) => {
    if (typeof content === "string" || content instanceof Uint8Array)
      return { name: `file ${index + 1}`, content };
    throw badInput(`A chart is a file's text or a Uint8Array of its bytes, not ${quote(content)}.`);
  });
  return (await import("./grade/grade.ts")).gradeFiles(model, files);
}

/** Reads a person's indices from a file's bytes or text, and prices them against the best, cell by cell. */
export async function gradeIndices<G extends AnyGame>(
  game: G,
  file: Uint8Array | string,
  query: CountQuery<G>,
): Promise<IndexGrade> {
  const { count, ramp, ...choice } = readQuery(countQuerySchema, query);
  const model = modelFor(rulebook(game, choice));
  const [rule, bets] = [readCount(model, count), readBets(ramp)];
  if (typeof file !== "string" && !(file instanceof Uint8Array))
    throw badInput(`Indices are a file's text or a Uint8Array of its bytes, not ${quote(file)}.`);
  const { gradeIndexFile } = await import("./grade/indices/grade-indices.ts");
  return gradeIndexFile(solvedCountFor(model, rule), bets, { name: "indices", content: file });
}
