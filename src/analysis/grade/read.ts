import { changedRules, isRecord, type Rules } from "../../core/options.ts";
import { type Chart, layoutOf } from "../chart/chart.ts";
import type { Model } from "../solver/model.ts";
import { assemble } from "./assemble.ts";
import type { Found } from "./block.ts";
import { entriesOf, kindOf } from "./entries.ts";
import { openFile } from "./files.ts";
import { type Findings, Remarks, type Shape } from "./findings.ts";
import { findGrids } from "./grids.ts";
import { Hands } from "./hands.ts";
import { Legend } from "./legend.ts";
import { findList } from "./lists.ts";
import { isPlay } from "./plays.ts";
import { type Naming, refuse } from "./problems.ts";
import { type Reading, readingOf } from "./reading.ts";
import { LIMITS, type Sheet, transposed } from "./sheet.ts";
import { checkMeaningOfS } from "./stand-or-split.ts";
import { topicOf } from "./topics.ts";

export interface ReadChart {
  readonly chart: Chart;
  readonly reading: Reading;
}

const MOST_SKIPS_SHOWN = 12;

const cellsIn = ({ blocks }: Found) => blocks.flatMap(({ rows }) => rows.flatMap(({ cells }) => cells));

/** A chart is made for a full shoe, so the cut card's place makes no difference. */
const differences = (rules: Rules, other: unknown): string[] =>
  isRecord(other)
    ? changedRules(rules, other)
        .map(([name]) => name)
        .filter((name) => name !== "penetration")
    : [];

/** The shape that accounts for the most moves. A fault counts only if no other shape fits better. */
function findBlocks(sheet: Sheet, hasUp: boolean): Found & { shape: Shape } {
  const finders: [Shape, () => Found][] = [
    ["grid", () => (hasUp ? findGrids(sheet) : findList(transposed(sheet), false))],
    ["cell-per-row", () => findList(sheet, hasUp)],
    ["dealer-down-the-side", () => findGrids(transposed(sheet))],
  ];
  const moves = sheet.rows.flat().filter(isPlay).length;
  const faults: unknown[] = [];
  const tries = finders.slice(0, hasUp ? 3 : 2).flatMap(([shape, find]) => {
    try {
      const found = find();
      return [{ ...found, shape, moves: cellsIn(found).filter(({ text }) => isPlay(text)).length }];
    } catch (fault) {
      faults.push(fault);
      return [];
    }
  });
  const [best] = tries.sort((a, b) => b.moves - a.moves);
  if (!best || (faults.length > 0 && best.moves * 2 < moves)) throw faults[0];
  return best;
}

/** Bytes become sheets, sheets blocks, blocks entries, and entries a chart for the model's rules. */
export async function parseChart(
  model: Model,
  file: Uint8Array | string,
): Promise<{ chart: Chart; findings: Findings }> {
  const { id, rules } = model.book;
  const layout = layoutOf(model);
  const hasUp = layout.columns.length > 1;
  const { format, sheets, rules: madeFor } = await openFile(file, id);
  const found = sheets.map((sheet) => findBlocks(sheet, hasUp));
  const rows = found.flatMap(({ blocks }) => blocks.flatMap((block) => block.rows));
  if (rows.length === 0) refuse({ code: "no-chart", game: id, hasUp });
  if (found.flatMap(cellsIn).length > LIMITS.moves) refuse({ code: "too-many-moves", most: LIMITS.moves });

  const remarks = new Remarks();
  const options = differences(rules, madeFor);
  if (options.length > 0) remarks.add({ code: "other-rules", options });
  const rest = found.flatMap((each) => each.rest).filter(({ cells }) => cells.length > 0);
  const section = layout.rows.find(({ kinds }) => kinds)?.section;
  const naming: Naming = section === "pairs" || section === "first-two" ? section : "halves";
  const legend = new Legend(rest);
  const glossary = {
    hands: new Hands(naming, rows, remarks, Math.max(...model.graph.scores.map(({ total }) => total))),
    legend,
    rules,
    remarks,
  };
  const read = found.flatMap(({ shape, blocks }) =>
    blocks.map((block) => ({
      ...block,
      shape,
      entries: block.rows.flatMap((row) => entriesOf(row, glossary)),
    })),
  );
  const blocks = read.map(({ shape, at, rows, entries }) => {
    // Blank cells do not tell what a block is for.
    const telling = entries.filter(({ moves }) => moves.length > 0);
    const takenFor = [...new Set((telling.length > 0 ? telling : entries).map(kindOf))];
    remarks.add({ code: "block", at, takenFor });
    return { shape, at, hands: new Set(rows.map(({ label, topic }) => `${topic} ${label}`)).size, takenFor };
  });
  const entries = read.flatMap((block) => block.entries);
  if (!legend.explains("s")) checkMeaningOfS(entries);
  const chart = assemble(model, layout, entries, remarks);

  const skipped = rest.filter((line) => !legend.used.has(line) && !line.cells.every(topicOf));
  for (const { at, cells } of skipped.slice(0, MOST_SKIPS_SHOWN))
    remarks.add({ code: "skipped", at, text: cells.join(" ").slice(0, 200) });
  return { chart, findings: { format, blocks, remarks: remarks.all } };
}

/** As `parseChart`, with the findings in English. */
export async function readChart(model: Model, file: Uint8Array | string): Promise<ReadChart> {
  const { chart, findings } = await parseChart(model, file);
  return { chart, reading: readingOf(findings) };
}
