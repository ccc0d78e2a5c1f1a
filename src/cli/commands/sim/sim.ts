import type { ChartWithReading, Reading } from "../../../analysis/grade/parse/reading.ts";
import type { BlockRange } from "../../../analysis/simulator/kernel/spec.ts";
import { mergeNamed } from "../../../analysis/simulator/merge.ts";
import { prepareSim, type SimOptions } from "../../../analysis/simulator/options.ts";
import type { SimResult } from "../../../analysis/simulator/result.ts";
import type { SimProgress } from "../../../analysis/simulator/run.ts";
import { readThreads, runOnThreads } from "../../../analysis/simulator/simulate.ts";
import { modelFor } from "../../../analysis/solver/model.ts";
import { badInput } from "../../../core/errors.ts";
import type { Game, Rulebook } from "../../../core/game.ts";
import { isGameId, rulebook } from "../../../games/index.ts";
import { quote } from "../../../util/text.ts";
import { percent, plusOrMinus } from "../../shared/figures.ts";
import { chooseRules, type JsonFlag, parseNumber, parseSides, type RuleFlags } from "../../shared/flags.ts";
import { MEGABYTE, readJson } from "../../shared/input.ts";
import { counted, type Terminal } from "../../shared/terminal.ts";
import { rampWarning, reportLines } from "./report.ts";

interface ReportFlags extends JsonFlag {
  readonly csv?: boolean;
  readonly bankroll?: string;
  readonly risk?: string;
}

type TextFlag =
  "rounds" | "standardError" | "seed" | "threads" | "seats" | "count" | "ramp" | "insureAt" | "blocks";

interface SimFlags extends RuleFlags, ReportFlags, Partial<Record<TextFlag, string>> {
  readonly indices?: boolean;
  readonly side?: readonly string[];
  readonly chart?: readonly string[];
}

const LARGEST_RESULT = 10 * MEGABYTE;

/** A terminal's status line is rewritten at a steady rate. A log gets a new line, at intervals that double. */
const PROGRESS_INTERVAL_MS = { terminal: 200, firstInLog: 2000, longestInLog: 60_000 };

const TIME_UNITS = [
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
] as const;

/** Thousands may be grouped, as in 1,000,000 or 1_000_000. */
function numberFlag(flag: string, text: string | undefined): number | undefined {
  if (text === undefined) return undefined;
  return parseNumber(/^[1-9]\d{0,2}([,_]\d{3})+$/.test(text) ? text.replace(/[,_]/g, "") : text, flag);
}

const shareFlag = (flag: string, text: string | undefined): number | undefined =>
  text?.endsWith("%") ? parseNumber(text.slice(0, -1), flag) / 100 : numberFlag(flag, text);

function parseBlocks(text: string): BlockRange {
  const [, first, last = first] = /^(\d+)(?:-(\d+))?$/.exec(text.trim()) ?? [];
  if (first !== undefined) return [Number(first), Number(last)];
  throw badInput(`--blocks takes a range such as 1-500, not ${quote(text)}.`);
}

const riskOptionsOf = ({ bankroll, risk }: ReportFlags): Pick<SimOptions, "bankroll" | "risk"> => ({
  bankroll: numberFlag("--bankroll", bankroll),
  risk: shareFlag("--risk", risk),
});

/** Every option but the rules and the chart. */
const optionsOf = (flags: SimFlags): SimOptions => ({
  rounds: numberFlag("--rounds", flags.rounds),
  standardError: shareFlag("--standard-error", flags.standardError),
  seed: flags.seed,
  seats: numberFlag("--seats", flags.seats),
  sides: flags.side && parseSides(flags.side, 0.5),
  count: flags.count,
  ramp: flags.ramp,
  indices: flags.indices,
  insureAt: numberFlag("--insure-at", flags.insureAt),
  blocks: flags.blocks === undefined ? undefined : parseBlocks(flags.blocks),
  ...riskOptionsOf(flags),
});

async function readChartFiles(book: Rulebook, paths: readonly string[]): Promise<ChartWithReading> {
  const { withChartFiles } = await import("../../shared/chart-files.ts");
  const { readChart } = await import("../../../analysis/grade/parse/reading.ts");
  return withChartFiles(paths, (files) => readChart(modelFor(book), files));
}

function progressText({ result, expectedRounds, secondsLeft }: SimProgress): string {
  const [unit, length] = TIME_UNITS.find(([, length]) => secondsLeft >= 2 * length) ?? ["second", 1];
  const done = Math.floor((100 * result.rounds) / expectedRounds);
  const left = counted(Math.ceil(secondsLeft / length), unit);
  return `${done}% done, ${left} left: ${percent(result.ev)} ${plusOrMinus(result.standardError)}`;
}

/** A throttled listener that shows progress on stderr. */
function progressListener({ hasStatusLine, showStatus, warn }: Terminal): (progress: SimProgress) => void {
  let interval = hasStatusLine ? PROGRESS_INTERVAL_MS.terminal : PROGRESS_INTERVAL_MS.firstInLog;
  let due = performance.now() + interval;
  return (progress) => {
    if (performance.now() < due) return;
    if (hasStatusLine) showStatus(progressText(progress));
    else {
      warn(progressText(progress));
      interval = Math.min(2 * interval, PROGRESS_INTERVAL_MS.longestInLog);
    }
    due = performance.now() + interval;
  };
}

async function printResult(
  terminal: Terminal,
  result: SimResult,
  flags: ReportFlags,
  book: Rulebook | undefined,
  reading?: Reading,
) {
  if (flags.json) terminal.printJson({ ...result, reading });
  else if (flags.csv)
    terminal.io.stdout.write((await import("../../../analysis/simulator/csv.ts")).simCsv(result));
  else terminal.print(...reportLines(terminal, result, book));
}

export async function sim(terminal: Terminal, game: Game, flags: SimFlags): Promise<void> {
  const { onSignals, print, showStatus, warn, wrap } = terminal;
  const book = chooseRules(game, flags);
  const options = optionsOf(flags);
  const threads = readThreads(numberFlag("--threads", flags.threads));
  const own = flags.chart === undefined ? undefined : await readChartFiles(book, flags.chart);
  const prepared = prepareSim(game, { ...options, rules: book.rules, chart: own?.chart });
  // The reading is shown before the run, so that the user can interrupt if the chart was misread.
  if (own && !flags.json) {
    const notes = own.reading.notes.flatMap(({ message }) => wrap(message, "  "));
    (flags.csv ? warn : print)(`The chart was read as ${own.reading.format}.`, ...notes, "");
  }
  const warning = prepared.spec.counting && rampWarning(prepared.spec.counting);
  if (warning) warn(warning);

  const stop = new AbortController();
  onSignals(["SIGINT", "SIGTERM"], () => stop.abort());
  const controls = { signal: stop.signal, onProgress: progressListener(terminal) };
  const result = await runOnThreads(prepared, threads, controls).finally(() => showStatus(""));
  await printResult(terminal, result, flags, book, own?.reading);
  if (!result.interrupted && result.standardError > (prepared.standardError ?? Infinity))
    warn("The rounds ran out before the standard error was reached. Raise or leave out --rounds.");
}

export async function merge(terminal: Terminal, paths: readonly string[], flags: ReportFlags): Promise<void> {
  const parts = paths.map((path) => [`"${path}"`, readJson(path, LARGEST_RESULT)] as const);
  const result = mergeNamed(parts, riskOptionsOf(flags));
  await printResult(
    terminal,
    result,
    flags,
    isGameId(result.game) ? rulebook(result.game, { rules: result.rules }) : undefined,
  );
}
