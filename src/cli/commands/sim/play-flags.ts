// The flags that say what is simulated, which `sim` and `ramp` share.
import { basicStrategyFor } from "../../../analysis/chart/basic-strategy.ts";
import type { Chart } from "../../../analysis/chart/chart.ts";
import { solveCount } from "../../../analysis/counting/indices.ts";
import { readCount } from "../../../analysis/counting/input.ts";
import type { ChartWithReading } from "../../../analysis/grade/parse/reading.ts";
import { readThreads } from "../../../analysis/simulator/simulate.ts";
import { modelFor } from "../../../analysis/solver/model.ts";
import type { Game, Rulebook } from "../../../core/game.ts";
import { chooseRules, parseNumber, parseSides, type RuleFlags } from "../../shared/flags.ts";

type TextFlag =
  | "rounds"
  | "seed"
  | "threads"
  | "seats"
  | "count"
  | "ramp"
  | "indexSet"
  | "insureAt"
  | "deckEstimate"
  | "leaveBelow";

export interface PlayFlags extends RuleFlags, Partial<Record<TextFlag, string>> {
  readonly indices?: boolean;
  readonly side?: readonly string[];
  readonly chart?: readonly string[];
}

/** Thousands may be grouped, as in 1,000,000 or 1_000_000. */
export function numberFlag(flag: string, text: string | undefined): number | undefined {
  if (text === undefined) return undefined;
  return parseNumber(/^[1-9]\d{0,2}([,_]\d{3})+$/.test(text) ? text.replace(/[,_]/g, "") : text, flag);
}

export const shareFlag = (flag: string, text: string | undefined): number | undefined =>
  text?.endsWith("%") ? parseNumber(text.slice(0, -1), flag) / 100 : numberFlag(flag, text);

async function readChartFiles(book: Rulebook, paths: readonly string[]): Promise<ChartWithReading> {
  const { withChartFiles } = await import("../../shared/chart-files.ts");
  const { readChart } = await import("../../../analysis/grade/parse/reading.ts");
  return withChartFiles(paths, (files) => readChart(modelFor(book), files));
}

/** `top:N` is the simulator's to read, as is a file with no count, which it refuses. */
async function readIndexSet(book: Rulebook, { indexSet, count }: PlayFlags, chart: Chart | undefined) {
  if (indexSet === undefined || count === undefined || /^top:/i.test(indexSet))
    return { indexSet, indexNotes: [] };
  const model = modelFor(book);
  const rule = readCount(model, count);
  const file = (await import("../../shared/index-file.ts")).indexFile(indexSet);
  const { readIndices } = await import("../../../analysis/grade/indices/read-indices.ts");
  const { skippedText } = await import("../../../locales/en/indices.ts");
  const own = await readIndices(solveCount(model, chart ?? basicStrategyFor(model), rule), file);
  return { indexSet: own, indexNotes: own.skipped.map(skippedText) };
}

/** `own` is the person's chart, with how it was read. `indexNotes` say what their file of indices holds in vain. */
export async function readPlayFlags(game: Game, flags: PlayFlags) {
  const book = chooseRules(game, flags);
  const options = {
    rules: book.rules,
    rounds: numberFlag("--rounds", flags.rounds),
    seed: flags.seed,
    seats: numberFlag("--seats", flags.seats),
    sides: flags.side && parseSides(flags.side, 0.5),
    count: flags.count,
    ramp: flags.ramp,
    indices: flags.indices,
    insureAt: numberFlag("--insure-at", flags.insureAt),
    deckEstimate: numberFlag("--deck-estimate", flags.deckEstimate),
    leaveBelow: numberFlag("--leave-below", flags.leaveBelow),
  };
  const threads = readThreads(numberFlag("--threads", flags.threads));
  const own = flags.chart === undefined ? undefined : await readChartFiles(book, flags.chart);
  const { indexSet, indexNotes } = await readIndexSet(book, flags, own?.chart);
  return { book, options: { ...options, chart: own?.chart, indexSet }, threads, own, indexNotes };
}
