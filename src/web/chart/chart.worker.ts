import { expose } from "comlink";
import { chartReport } from "../../analysis/chart/basic-strategy.ts";
import { type ChartScore, scoreChartFiles } from "../../analysis/grade/grade.ts";
import {
  type ChartProblem,
  chartProblemOf,
  type ParseReport,
} from "../../analysis/grade/parse/diagnostics.ts";
import { CHART_LIMITS } from "../../analysis/grade/parse/sheet.ts";
import { parSheetFigures } from "../../analysis/par-sheet/par-sheet.ts";
import { gameValue } from "../../analysis/solver/game-value.ts";
import { modelFor } from "../../analysis/solver/model.ts";
import { type OptionWorth, optionWorths } from "../../analysis/solver/queries.ts";
import { rulebook } from "../../games/index.ts";
import type { GameAndRules } from "../platform/background.ts";

const bookOf = ({ game, rules }: GameAndRules) => rulebook(game, { rules });
const modelOf = (house: GameAndRules) => modelFor(bookOf(house));

let worths: Iterator<OptionWorth, undefined> | undefined;

const api = {
  edge: (house: GameAndRules) => gameValue(modelOf(house)),

  chart: (house: GameAndRules) => chartReport(modelOf(house)),

  parSheet: (house: GameAndRules) => parSheetFigures(bookOf(house)),

  startOptionWorths(house: GameAndRules): void {
    worths = optionWorths(bookOf(house));
  },

  nextOptionWorth: () => worths?.next().value,

  /** An unreadable file is returned as a `problem`, so a rejection always means that the worker failed. */
  async grade(
    house: GameAndRules,
    files: readonly File[],
  ): Promise<{ score: ChartScore; report: ParseReport } | { problem: ChartProblem }> {
    // Reading just past each limit is enough for a refusal, and keeps a video dropped by accident out of memory.
    const chartFiles = files.slice(0, CHART_LIMITS.files + 1).map(async (file) => ({
      name: file.name,
      content: new Uint8Array(await file.slice(0, CHART_LIMITS.fileBytes + 1).arrayBuffer()),
    }));
    try {
      const { score, report } = await scoreChartFiles(modelOf(house), await Promise.all(chartFiles));
      return { score, report };
    } catch (error) {
      return { problem: chartProblemOf(error) };
    }
  },
};

export type ChartApi = typeof api;

expose(api);
