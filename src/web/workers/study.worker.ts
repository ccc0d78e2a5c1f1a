import { expose } from "comlink";
import { type ChartFormat, formatChart } from "../../analysis/chart/export.ts";
import { type ChartReport, chartReport } from "../../analysis/chart/report.ts";
import { type Grade, gradeFile } from "../../analysis/grade/grade.ts";
import { modelFor } from "../../analysis/models.ts";
import { gameValue } from "../../analysis/solver/edge.ts";
import { UpcardError } from "../../core/errors.ts";
import { rulebook } from "../../games/index.ts";
import type { House } from "./house.ts";

const modelOf = ({ game, rules }: House) => modelFor(rulebook(game, { rules }));

const api = {
  edge: (house: House) => gameValue(modelOf(house)),

  chart(house: House): { report: ChartReport; files: Record<ChartFormat, string> } {
    const report = chartReport(modelOf(house));
    const as = (format: ChartFormat): string => formatChart(report, format);
    return { report, files: { csv: as("csv"), svg: as("svg"), json: as("json") } };
  },

  /** A file that cannot be read is an answer too, unlike a failure of the worker. */
  async grade(house: House, file: Blob): Promise<Grade | { problem: string }> {
    try {
      return await gradeFile(modelOf(house), new Uint8Array(await file.arrayBuffer()));
    } catch (error) {
      if (error instanceof UpcardError) return { problem: error.message };
      throw error;
    }
  },
};

export type StudyApi = typeof api;

expose(api);
