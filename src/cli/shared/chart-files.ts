// Apart from input.ts, so that only the commands that read a chart load the chart reader.
import { basename } from "node:path";
import { chartProblemOf } from "../../analysis/grade/parse/diagnostics.ts";
import type { ChartFile } from "../../analysis/grade/parse/files.ts";
import { CHART_LIMITS } from "../../analysis/grade/parse/sheet.ts";
import { badInput, type UpcardError } from "../../core/errors.ts";
import { readBytes } from "./input.ts";

/** Passes the files of one chart to `read`. If they may be for another game, the error ends with `gameAdvice`. */
export async function withChartFiles<Result>(
  paths: readonly string[],
  read: (files: readonly ChartFile[]) => Promise<Result>,
  gameAdvice = "",
): Promise<Result> {
  const namesDiffer = new Set(paths.map((path) => basename(path))).size === paths.length;
  const files = paths.map((path) => ({
    name: namesDiffer ? basename(path) : path,
    content: readBytes(path, CHART_LIMITS.fileBytes),
  }));
  try {
    return await read(files);
  } catch (error) {
    const { code } = chartProblemOf(error);
    if (!gameAdvice || (code !== "no-chart" && code !== "other-game")) throw error;
    throw badInput(`${(error as UpcardError).message} ${gameAdvice}`);
  }
}
