import { expose } from "comlink";
import { chartForCard } from "../../analysis/counting/card-chart.ts";
import { indicesCsv } from "../../analysis/counting/csv.ts";
import type { Indices } from "../../analysis/counting/indices.ts";
import type { RampStep } from "../../analysis/counting/ramp.ts";
import type { Ranking } from "../../analysis/counting/ranking.ts";
import { rankIndices, solvedCountFor } from "../../analysis/counting/solve-indices.ts";
import type { CountRule } from "../../analysis/counting/systems.ts";
import { gradeIndexFile, type IndexGrade } from "../../analysis/grade/indices/grade-indices.ts";
import { type IndexProblem, indexProblemOf } from "../../analysis/grade/indices/problems.ts";
import type { ChartFile } from "../../analysis/grade/parse/files.ts";
import { modelFor } from "../../analysis/solver/model.ts";
import { rulebook } from "../../games/index.ts";
import type { GameAndRules } from "../platform/background.ts";

export interface StudyQuery {
  readonly house: GameAndRules;
  readonly count: CountRule;
  readonly ramp: readonly RampStep[];
  readonly file: ChartFile | undefined;
}

interface Study {
  readonly ranking: Ranking;
  /** It is written here, as its moves are in English, which the page does not load. */
  readonly csv: string;
  readonly grade?: IndexGrade;
  readonly problem?: IndexProblem;
}

const modelOf = ({ game, rules }: GameAndRules) => modelFor(rulebook(game, { rules }));

const api = {
  /** An unreadable file is returned as a `problem`, so a rejection always means that the worker failed. */
  async study({ house, count, ramp, file }: StudyQuery): Promise<Study> {
    const model = modelOf(house);
    const ranking = rankIndices(model, count, ramp);
    const ranked = { ranking, csv: indicesCsv(ranking) };
    if (!file) return ranked;
    try {
      return { ...ranked, grade: await gradeIndexFile(solvedCountFor(model, count), ramp, file) };
    } catch (error) {
      return { ...ranked, problem: indexProblemOf(error) };
    }
  },

  chart: (house: GameAndRules, indices: Indices) => chartForCard(modelOf(house), indices),
};

export type IndexStudyApi = typeof api;

expose(api);
