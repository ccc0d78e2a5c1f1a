import { expose } from "comlink";
import { chartReport } from "../../analysis/chart/basic-strategy.ts";
import { type Marks, markChart } from "../../analysis/grade/grade.ts";
import type { Findings } from "../../analysis/grade/parse/diagnostics.ts";
import { CHART_PROBLEMS, type ChartProblem } from "../../analysis/grade/parse/diagnostics.ts";
import { LIMITS } from "../../analysis/grade/parse/sheet.ts";
import { gameValue } from "../../analysis/solver/game-value.ts";
import { modelFor } from "../../analysis/solver/model.ts";
import { problemOf } from "../../core/messages.ts";
import { rulebook } from "../../games/index.ts";
import type { GameAndRules } from "../platform/background.ts";

const modelOf = ({ game, rules }: GameAndRules) => modelFor(rulebook(game, { rules }));

const api = {
  edge: (house: GameAndRules) => gameValue(modelOf(house)),

  chart: (house: GameAndRules) => chartReport(modelOf(house)),

  /** An unreadable file is returned as a `problem`, so a rejection always means that the worker failed. */
  async grade(
    house: GameAndRules,
    files: readonly File[],
  ): Promise<{ marks: Marks; findings: Findings } | { problem: ChartProblem }> {
    // Reading just past each limit is enough for a refusal, and keeps a video dropped by accident out of memory.
    const chartFiles = files.slice(0, LIMITS.files + 1).map(async (file) => ({
      name: file.name,
      content: new Uint8Array(await file.slice(0, LIMITS.fileBytes + 1).arrayBuffer()),
    }));
    try {
      const { marks, findings } = await markChart(modelOf(house), await Promise.all(chartFiles));
      return { marks, findings };
    } catch (error) {
      return { problem: problemOf(CHART_PROBLEMS, error) };
    }
  },
};

export type ChartApi = typeof api;

expose(api);
