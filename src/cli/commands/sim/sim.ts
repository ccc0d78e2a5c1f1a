import type { ReadChart } from "../../../analysis/grade/parse/read.ts";
import type { Reading } from "../../../analysis/grade/parse/reading.ts";
import type { BlockRange } from "../../../analysis/simulator/blocks.ts";
import { mergeNamed } from "../../../analysis/simulator/merge.ts";
import { prepareSim, type SimOptions } from "../../../analysis/simulator/options.ts";
import type { SimResult } from "../../../analysis/simulator/result.ts";
import type { SimProgress } from "../../../analysis/simulator/run.ts";
import { readThreads, runOnThreads } from "../../../analysis/simulator/simulate.ts";
import { modelFor } from "../../../analysis/solver/models.ts";
import { UpcardError } from "../../../core/errors.ts";
import type { Rulebook } from "../../../core/game.ts";
import { gameId } from "../../../games/index.ts";
import { quote } from "../../../util/text.ts";
import { percent, plusOrMinus } from "../../shared/figures.ts";
import { chooseRules, type JsonFlag, parseNumber, type RuleFlags } from "../../shared/flags.ts";
import { MEGABYTE, readJson } from "../../shared/input.ts";
import { counted, hasStatusLine, print, printJson, showStatus, wrap } from "../../shared/terminal.ts";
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

export interface ReportFlags extends JsonFlag {
  readonly csv?: boolean;
  readonly bankroll?: string;
  readonly risk?: string;
}

type TextFlag =
  "rounds" | "standardError" | "seed" | "threads" | "seats" | "count" | "ramp" | "insureAt" | "blocks";

export interface SimFlags extends RuleFlags, ReportFlags, Partial<Record<TextFlag, string>> {
  readonly indices?: boolean;
  readonly chart?: readonly string[];
}

/** Thousands may be grouped, as in 1,000,000 or 1_000_000. */
export function numberFlag(flag: string, text: string | undefined): number | undefined {
  if (text === undefined) return undefined;
  return parseNumber(/^[1-9]\d{0,2}([,_]\d{3})+$/.test(text) ? text.replace(/[,_]/g, "") : text, flag);
}

const shareFlag = (flag: string, text: string | undefined): number | undefined =>
  text?.endsWith("%") ? parseNumber(text.slice(0, -1), flag) / 100 : numberFlag(flag, text);

function parseBlocks(text: string): BlockRange {
  const [, first, last = first] = /^(\d+)(?:-(\d+))?$/.exec(text.trim()) ?? [];
  if (first !== undefined) return [Number(first), Number(last)];
  throw new UpcardError("bad-input", `--blocks takes a range such as 1-500, not ${quote(text)}.`);
}

export const stakesOf = ({ bankroll, risk }: ReportFlags): Pick<SimOptions, "bankroll" | "risk"> => ({
  bankroll: numberFlag("--bankroll", bankroll),
  risk: shareFlag("--risk", risk),
});

/** All but the rules and the chart. */
export const optionsOf = (flags: SimFlags): SimOptions => ({
  rounds: numberFlag("--rounds", flags.rounds),
  standardError: shareFlag("--standard-error", flags.standardError),
  seed: flags.seed,
  seats: numberFlag("--seats", flags.seats),
  count: flags.count,
  ramp: flags.ramp,
  indices: flags.indices,
  insureAt: numberFlag("--insure-at", flags.insureAt),
  blocks: flags.blocks === undefined ? undefined : parseBlocks(flags.blocks),
  ...stakesOf(flags),
});

/** In milliseconds. A terminal's line is rewritten; a log gains a line, less and less often. */
const TERMINAL_PAUSE = 200;
const FIRST_LOG_PAUSE = 2000;
const LONGEST_LOG_PAUSE = 60_000;

const SPANS = [
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
] as const;

function timeText(seconds: number): string {
  const [name, length] = SPANS.find(([, length]) => seconds >= 2 * length) ?? ["second", 1];
  return counted(Math.ceil(seconds / length), name);
}

const progressText = ({ result, expectedRounds, secondsLeft }: SimProgress): string =>
  `${Math.floor((100 * result.rounds) / expectedRounds)}% done, ${timeText(secondsLeft)} left: ` +
  `${percent(result.ev)} ${plusOrMinus(result.standardError)}`;

export function progressLine(): { show(progress: SimProgress): void; clear(): void } {
  let pause = hasStatusLine ? TERMINAL_PAUSE : FIRST_LOG_PAUSE;
  let due = performance.now() + pause;
  return {
    show(progress) {
      if (performance.now() < due) return;
      const text = progressText(progress);
      if (hasStatusLine) showStatus(text);
      else {
        process.stderr.write(`${text}\n`);
        pause = Math.min(2 * pause, LONGEST_LOG_PAUSE);
      }
      due = performance.now() + pause;
    },
    clear: () => showStatus(""),
  };
}
