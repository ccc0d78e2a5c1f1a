// The chart reader. It turns a person's files into a chart in six stages, each in the file named:
//
//   1. files.ts     Bytes or text become sheets of cells, split in each way that may fit (aligned.ts, xlsx.ts).
//   2. blocks.ts    Sheets become blocks of moves (grids.ts, lists.ts), and lines of other text.
//   3. legend.ts    Those lines give the meaning of the file's own codes (definitions.ts).
//   4. classify.ts  Blocks that are not the chart are left out, and untitled blocks get a category.
//   5. cells.ts     Each cell becomes the moves for some hands (hands.ts) against some up cards.
//   6. assemble.ts  The cells become a chart in our own layout.
//
// Any stage may refuse the files, or add a note about a choice that it made: see diagnostics.ts.
// The vocabulary that the stages share is in labels.ts, up-cards.ts, conditions.ts, moves.ts and translate.ts, and
// their data is in sheet.ts. Stages 4 and 5 find the rows of exceptions with exceptions.ts.
import type { Rulebook } from "../../../core/game.ts";
import { changedRules, isPenetration, resolveOptions } from "../../../core/options.ts";
import { isRecord } from "../../../util/data.ts";
import type { Chart } from "../../chart/chart.ts";
import { type ChartLayout, layoutOf } from "../../chart/layout.ts";
import { DOUBLE } from "../../solver/hand-rules.ts";
import { type GameModel, OPENING_STAKE } from "../../solver/model.ts";
import { assembleParsedChart } from "./assemble.ts";
import { type FileContents, findContents, joinContents } from "./blocks.ts";
import { type PairSplitting, parseCells } from "./cells.ts";
import { classifyBlocks, type ParseContext } from "./classify.ts";
import {
  type ChartProblem,
  chartProblemOf,
  type HandNotation,
  NoteSet,
  type ParseReport,
  refuseChart,
} from "./diagnostics.ts";
import { type ChartFile, openChartFile } from "./files.ts";
import { isAboutIndices } from "./labels.ts";
import { ChartLegend, checkNoStrayRows, noteIgnoredLines } from "./legend.ts";
import { CHART_LIMITS, cellsIn } from "./sheet.ts";
import { type UpCardReader, upCardReader } from "./up-cards.ts";

/** Stages 1 and 2, file by file. Among several files, a refusal names the file. */
async function scanFiles(files: readonly ChartFile[], game: string, upCards: UpCardReader) {
  if (files.length > CHART_LIMITS.files) refuseChart({ code: "too-many-files", most: CHART_LIMITS.files });
  const several = files.length > 1;
  const scanned = [];
  for (const file of files) {
    const { candidates, rules } = await openChartFile(file, game, upCards, several).catch(
      (error: unknown) => {
        if (!several) throw error;
        return refuseChart({ ...chartProblemOf(error), file: file.name });
      },
    );
    scanned.push({ name: file.name, rules, ...findContents(candidates, upCards) });
  }
  return scanned;
}

/** Refuses a file that has no block, unless it supplies a legend or count indices beside the chart's other files. */
function checkEachFileIsUsed(
  files: readonly (FileContents & { readonly name: string })[],
  legend: ChartLegend,
  noChart: ChartProblem,
): void {
  const hasChart = files.some(({ blocks }) => blocks.length > 0);
  for (const { name, lines } of files.filter(({ blocks }) => blocks.length === 0)) {
    const listsHands = lines.some(({ cells }) => /\b\d\d?\b.*\d/.test(cells.join(" ")));
    const indexTitle = listsHands && lines.find(({ cells }) => cells.some(isAboutIndices));
    if (hasChart && (indexTitle || lines.some((line) => legend.includes(line)))) continue;
    const problem: ChartProblem = indexTitle ? { code: "only-indices", at: indexTitle.at } : noChart;
    refuseChart(files.length > 1 ? { ...problem, file: name } : problem);
  }
}

/** The options in which a chart's stored rules differ from ours. A chart is for a full shoe, so penetration does not count. */
function differingOptions({ game: { options, firstOptions }, rules }: Rulebook, stored: unknown): string[] {
  if (!isRecord(stored)) return [];
  const omitted = Object.entries(resolveOptions(options)).filter(([name]) => !firstOptions.includes(name));
  return changedRules(rules, { ...Object.fromEntries(omitted), ...stored })
    .map(([name]) => name)
    .filter((name) => !isPenetration(options[name]));
}

export const maxTotalOf = ({ graph }: GameModel): number =>
  graph.scores.reduce((most, { total }) => Math.max(most, total), 0);

export function notationOf({ rows }: ChartLayout): HandNotation {
  const section = rows.find(({ denominations }) => denominations)?.section;
  return section === "pairs" || section === "first-two" ? section : "halves";
}

function pairSplittingOf(model: GameModel): PairSplitting | undefined {
  const { book, graph } = model;
  if (!book.moves.includes("split") || book.splitBy === "any") return undefined;
  const doubleAfter = graph.hands.some(
    (cards, node) =>
      cards.length === 2 &&
      cards.some((card) =>
        model
          .handRules(node, graph.denominationOf(card), OPENING_STAKE)
          .moves.some((legal) => legal & DOUBLE),
      ),
  );
  return { doubleAfter };
}

/** Reads the files as one chart for the model's rules. */
export async function parseChart(
  model: GameModel,
  sources: readonly ChartFile[],
): Promise<{ chart: Chart; report: ParseReport }> {
  const { book } = model;
  const layout = layoutOf(model);
  const upCards = upCardReader(layout.columns.map(({ name }) => name));
  const notes = new NoteSet();

  const files = await scanFiles(sources, book.id, upCards);
  const { blocks, lines } = joinContents(files);
  const texts = cellsIn(blocks).map(({ text }) => text);
  if (texts.length > CHART_LIMITS.moves) refuseChart({ code: "too-many-moves", most: CHART_LIMITS.moves });
  const options = [...new Set(files.flatMap(({ rules }) => differingOptions(book, rules)))];
  if (options.length > 0) notes.add({ code: "other-rules", options });

  const hasRaise = book.moves.includes("raise");
  const legend = new ChartLegend(blocks.length > 0 ? lines : [], texts, hasRaise);
  if (upCards.shown) checkNoStrayRows(lines, legend);
  checkEachFileIsUsed(files, legend, {
    code: "no-chart",
    title: book.game.words.title,
    needs: !upCards.shown
      ? "totals"
      : model.ups[0]?.denominations.length === 1
        ? "up-cards"
        : "dealer-totals",
  });

  const context: ParseContext = {
    layout,
    notation: notationOf(layout),
    hasFreeMoves: book.isFree !== undefined,
    hasRaise,
    maxTotal: maxTotalOf(model),
    legend,
    notes,
  };
  const { cells, summaries } = parseCells(classifyBlocks(blocks, context), pairSplittingOf(model), context);
  const chart = assembleParsedChart(model, layout, cells, notes);
  noteIgnoredLines(lines, legend, notes);

  const formats = files.map(({ name, format }) => ({ name, format }));
  return { chart, report: { files: formats, blocks: summaries, notes: notes.sorted() } };
}
