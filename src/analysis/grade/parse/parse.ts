import type { Rulebook } from "../../../core/game.ts";
import { problemOf } from "../../../core/messages.ts";
import { changedRules, isPenetration, resolveOptions } from "../../../core/options.ts";
import { isRecord } from "../../../util/data.ts";
import { type Chart, layoutOf } from "../../chart/chart.ts";
import type { GameModel } from "../../solver/model.ts";
import { assemble } from "./assemble.ts";
import { type Contents, contentsOf, joinContents } from "./blocks.ts";
import {
  checkMeaningOfP,
  checkMeaningOfS,
  checkOneChart,
  entriesOf,
  kindOf,
  remarkOnTwins,
  withYesForS,
} from "./cells.ts";
import { checkNothingLost, remarkOnIgnored, withoutAsides, withTopics } from "./classify.ts";
import {
  CHART_PROBLEMS,
  type ChartProblem,
  type Findings,
  type Naming,
  Remarks,
  refuse,
} from "./diagnostics.ts";
import { type ChartFile, openFile } from "./files.ts";
import { Hands } from "./hands.ts";
import { isAboutIndices } from "./labels.ts";
import { Legend } from "./legend.ts";
import { type Reading, readingOf } from "./reading.ts";
import { cellsOf, LIMITS } from "./sheet.ts";

export interface ReadChart {
  readonly chart: Chart;
  readonly reading: Reading;
}

/** One file's text or bytes, or the files that make up one chart. */
export type ChartSource = ChartFile["content"] | readonly ChartFile[];

/** A chart is made for a full shoe, so the cut card's place makes no difference. */
function differences({ game: { options, firstOptions }, rules }: Rulebook, stored: unknown): string[] {
  if (!isRecord(stored)) return [];
  const omitted = Object.entries(resolveOptions(options)).filter(([name]) => !firstOptions.includes(name));
  return changedRules(rules, { ...Object.fromEntries(omitted), ...stored })
    .map(([name]) => name)
    .filter((name) => !isPenetration(options[name]));
}

/** Among several files, every place names its file, and so does a refusal that has no place. */
async function openAll(source: ChartSource, game: string, hasUp: boolean) {
  const files =
    typeof source === "string" || source instanceof Uint8Array ? [{ name: "", content: source }] : source;
  if (files.length > LIMITS.files) refuse({ code: "too-many-files", most: LIMITS.files });
  const several = files.length > 1;
  const opened = [];
  for (const file of files) {
    const { cuts, rules } = await openFile(file, game, several).catch((error: unknown) => {
      if (!several) throw error;
      return refuse({ code: "in-file", file: file.name, problem: problemOf(CHART_PROBLEMS, error) });
    });
    opened.push({ name: file.name, rules, ...contentsOf(cuts, hasUp) });
  }
  return opened;
}

function whyNoChart({ lines }: Contents, game: string, hasUp: boolean): ChartProblem {
  const title = lines.find(({ cells }) => cells.some(isAboutIndices));
  const listsHands = lines.some(({ cells }) => /\b\d\d?\b.*\d/.test(cells.join(" ")));
  return title && listsHands ? { code: "only-indices", at: title.at } : { code: "no-chart", game, hasUp };
}

/** Bytes become sheets, sheets blocks, blocks entries, and entries a chart for the model's rules. */
export async function parseChart(
  model: GameModel,
  source: ChartSource,
): Promise<{ chart: Chart; findings: Findings }> {
  const { id, rules } = model.book;
  const layout = layoutOf(model);
  const hasUp = layout.columns.length > 1;
  const files = await openAll(source, id, hasUp);
  const { blocks: found, lines } = joinContents(files);
  const texts = cellsOf(found).map(({ text }) => text);
  if (texts.length > LIMITS.moves) refuse({ code: "too-many-moves", most: LIMITS.moves });
  const legend = new Legend(found.length > 0 ? lines : [], texts);
  if (hasUp) checkNothingLost(lines, legend);
  for (const file of files.filter(({ blocks }) => blocks.length === 0)) {
    if (found.length > 0 && file.lines.some((line) => legend.isPartOf(line))) continue;
    const problem = whyNoChart(file, id, hasUp);
    if (problem.code === "only-indices" && found.length > 0) continue;
    refuse(files.length > 1 ? { code: "in-file", file: file.name, problem } : problem);
  }

  const remarks = new Remarks();
  const options = [...new Set(files.flatMap((file) => differences(model.book, file.rules)))];
  if (options.length > 0) remarks.add({ code: "other-rules", options });
  const section = layout.rows.find(({ denominations: kinds }) => kinds)?.section;
  const naming: Naming = section === "pairs" || section === "first-two" ? section : "halves";
  const top = Math.max(...model.graph.scores.map(({ total }) => total));
  const glossaryFor = (blocks: typeof found) => ({
    hands: new Hands(
      naming,
      blocks.flatMap(({ rows }) => rows),
      remarks,
      top,
    ),
    legend,
    rules,
    remarks,
  });
  const parts = withoutAsides(found, glossaryFor(found)).map((block) => withYesForS(block, remarks));
  if (legend.hasSpanishLetters) remarks.add({ code: "spanish-letters" });
  else if (!legend.explains("p")) checkMeaningOfP(parts, naming, legend);
  const titled = naming === "pairs" ? withTopics(parts, glossaryFor(parts)) : parts;
  const glossary = glossaryFor(titled);
  const read = titled.map((block) => ({
    ...block,
    entries: block.rows.flatMap((row) => entriesOf(row, glossary)),
  }));
  const blocks = read.map(({ shape, at, rows, entries, extraColumns = [] }) => {
    // Blank cells do not tell what a block is for.
    const telling = entries.filter(({ moves }) => moves.length > 0);
    const takenFor = [...new Set((telling.length > 0 ? telling : entries).map(kindOf))];
    remarks.add({ code: "block", at, takenFor });
    for (const heading of extraColumns) remarks.add({ code: "extra-column", ...heading });
    return { shape, at, hands: new Set(rows.map(({ label, topic }) => `${topic} ${label}`)).size, takenFor };
  });
  const entries = read.flatMap((block) => block.entries);
  if (!legend.explains("s") && !legend.hasSpanishLetters) checkMeaningOfS(entries);
  checkOneChart(read.map((block) => block.entries));
  remarkOnTwins(entries, legend, remarks);
  const chart = assemble(model, layout, entries, remarks);
  remarkOnIgnored(lines, legend, remarks);
  const formats = files.map(({ name, format }) => ({ name, format }));
  return { chart, findings: { files: formats, blocks, remarks: remarks.all } };
}

/** As `parseChart`, with the findings in English. */
export async function readChart(model: GameModel, source: ChartSource): Promise<ReadChart> {
  const { chart, findings } = await parseChart(model, source);
  return { chart, reading: readingOf(findings) };
}
