import { basename } from "node:path";
import { CHART_PROBLEMS } from "../../analysis/grade/parse/diagnostics.ts";
import type { ChartSource } from "../../analysis/grade/parse/parse.ts";
import { LIMITS } from "../../analysis/grade/parse/sheet.ts";
import { UpcardError } from "../../core/errors.ts";
import { problemOf } from "../../core/messages.ts";
import { readBytes } from "./input.ts";

/** Hands the files of one chart to `read`. A refusal that another game may explain ends with `gameAdvice`. */
export async function withChartFiles<Result>(
  paths: readonly string[],
  read: (source: ChartSource) => Promise<Result>,
  gameAdvice = "",
): Promise<Result> {
  const namesDiffer = new Set(paths.map((path) => basename(path))).size === paths.length;
  const files = paths.map((path) => ({
    name: namesDiffer ? basename(path) : path,
    content: readBytes(path, LIMITS.fileBytes),
  }));
  try {
    return await read(files);
  } catch (error) {
    const problem = problemOf(CHART_PROBLEMS, error);
    const { code } = problem.code === "in-file" ? problem.problem : problem;
    if (!gameAdvice || (code !== "no-chart" && code !== "other-game")) throw error;
    throw new UpcardError("bad-input", `${(error as UpcardError).message} ${gameAdvice}`);
  }
}
