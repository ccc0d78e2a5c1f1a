import type { Reading } from "../../../analysis/grade/parse/reading.ts";
import type { BlockRange } from "../../../analysis/simulator/kernel/spec.ts";
import { mergeNamed } from "../../../analysis/simulator/merge.ts";
import { prepareSim, type SimOptions } from "../../../analysis/simulator/options.ts";
import type { SimResult } from "../../../analysis/simulator/result.ts";
import { runOnThreads } from "../../../analysis/simulator/simulate.ts";
import { badInput } from "../../../core/errors.ts";
import type { Game, Rulebook } from "../../../core/game.ts";
import { isGameId, rulebook } from "../../../games/index.ts";
import { quote } from "../../../util/text.ts";
import type { JsonFlag } from "../../shared/flags.ts";
import { MEGABYTE, readJson } from "../../shared/input.ts";
import type { Terminal } from "../../shared/terminal.ts";
import { numberFlag, type PlayFlags, readPlayFlags, shareFlag } from "./play-flags.ts";
import { withProgress } from "./progress.ts";
import { rampWarning, reportLines } from "./report.ts";

interface ReportFlags extends JsonFlag {
  readonly csv?: boolean;
  readonly bankroll?: string;
  readonly risk?: string;
}

interface SimFlags extends PlayFlags, ReportFlags {
  readonly standardError?: string;
  readonly blocks?: string;
}

const LARGEST_RESULT = 10 * MEGABYTE;

function parseBlocks(text: string): BlockRange {
  const [, first, last = first] = /^(\d+)(?:-(\d+))?$/.exec(text.trim()) ?? [];
  if (first !== undefined) return [Number(first), Number(last)];
  throw badInput(`--blocks takes a range such as 1-500, not ${quote(text)}.`);
}

const riskOptionsOf = ({ bankroll, risk }: ReportFlags): Pick<SimOptions, "bankroll" | "risk"> => ({
  bankroll: numberFlag("--bankroll", bankroll),
  risk: shareFlag("--risk", risk),
});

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
  const { print, warn, wrap } = terminal;
  const ownFlags = {
    standardError: shareFlag("--standard-error", flags.standardError),
    blocks: flags.blocks === undefined ? undefined : parseBlocks(flags.blocks),
    ...riskOptionsOf(flags),
  };
  const { book, options, threads, own, indexNotes } = await readPlayFlags(game, flags);
  const prepared = prepareSim(game, { ...options, ...ownFlags });
  // The reading is shown before the run, so that the user can interrupt if the chart was misread.
  if (own && !flags.json) {
    const notes = own.reading.notes.flatMap(({ message }) => wrap(message, "  "));
    (flags.csv ? warn : print)(`The chart was read as ${own.reading.format}.`, ...notes, "");
  }
  for (const note of indexNotes) warn(note);
  const warning = prepared.spec.counting && rampWarning(prepared.spec.counting);
  if (warning) warn(warning);

  const result = await withProgress(terminal, (controls) => runOnThreads(prepared, threads, controls));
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
