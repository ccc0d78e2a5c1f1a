import type { ReadChart } from "../../../analysis/grade/parse/read.ts";
import type { Reading } from "../../../analysis/grade/parse/reading.ts";
import { mergeNamed } from "../../../analysis/simulator/merge.ts";
import { prepareSim } from "../../../analysis/simulator/options.ts";
import type { SimResult } from "../../../analysis/simulator/result.ts";
import { readThreads, runOnThreads } from "../../../analysis/simulator/simulate.ts";
import { modelFor } from "../../../analysis/solver/models.ts";
import type { Rulebook } from "../../../core/game.ts";
import { gameId } from "../../../games/index.ts";
import { MEGABYTE, readJson } from "../../shared/files.ts";
import { chooseRules } from "../../shared/flags.ts";
import { print, printJson, wrap } from "../../shared/terminal.ts";
import { numberFlag, optionsOf, type ReportFlags, type SimFlags, stakesOf } from "./flags.ts";
import { progressLine } from "./progress.ts";
import { rampWarning, reportLines } from "./report.ts";

const LARGEST_RESULT = 10 * MEGABYTE;

async function readChartFiles(book: Rulebook, paths: readonly string[]): Promise<ReadChart> {
  const { withChartFiles } = await import("../../shared/chart-files.ts");
  const { readChart } = await import("../../../analysis/grade/parse/read.ts");
  return withChartFiles(paths, (files) => readChart(modelFor(book), files));
}

const readingText = ({ format, notes }: Reading): string =>
  [`The chart was read as ${format}.`, ...notes.flatMap(({ message }) => wrap(message, "  ")), ""].join("\n");

async function show(result: SimResult, { json, csv }: ReportFlags, reading?: Reading): Promise<void> {
  if (json) printJson({ ...result, reading });
  else if (csv) process.stdout.write((await import("../../../analysis/simulator/csv.ts")).simCsv(result));
  else print(...reportLines(result));
}

export async function sim(game: string, flags: SimFlags): Promise<void> {
  const book = chooseRules(game, flags);
  const options = optionsOf(flags);
  const threads = readThreads(numberFlag("--threads", flags.threads));
  const own = flags.chart === undefined ? undefined : await readChartFiles(book, flags.chart);
  const prepared = prepareSim(gameId(game), { ...options, rules: book.rules, chart: own?.chart });
  // Before the run, so that a misread chart can be stopped.
  if (own && !flags.json) (flags.csv ? console.error : print)(readingText(own.reading));
  const warning = prepared.spec.counting && rampWarning(prepared.spec.counting);
  if (warning) console.error(warning);

  const stop = new AbortController();
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => stop.abort());
  const progress = progressLine();
  const controls = { signal: stop.signal, onProgress: progress.show };
  const result = await runOnThreads(prepared, threads, controls).finally(progress.clear);
  await show(result, flags, own?.reading);
  if (!result.interrupted && result.standardError > (prepared.standardError ?? Infinity))
    console.error("The rounds ran out before the standard error was reached. Raise or leave out --rounds.");
}

export async function merge(paths: readonly string[], flags: ReportFlags): Promise<void> {
  const parts = paths.map((path) => [`"${path}"`, readJson(path, LARGEST_RESULT)] as const);
  await show(mergeNamed(parts, stakesOf(flags)), flags);
}
