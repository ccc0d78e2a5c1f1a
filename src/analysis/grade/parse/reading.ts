// The public `reading` of a grade: the reader's report, in English.
import { messageFor } from "../../../core/messages.ts";
import { cellText } from "../../../locales/en/chart.ts";
import {
  type ChartPosition,
  graderNotes,
  interpretations,
  locationText,
  rowKinds,
} from "../../../locales/en/grader.ts";
import { at } from "../../../util/data.ts";
import type { Chart } from "../../chart/chart.ts";
import type { GameModel } from "../../solver/model.ts";
import type { BlockShape, ChartNote, FileFormat, ParseReport } from "./diagnostics.ts";
import type { ChartFile } from "./files.ts";
import { parseChart } from "./parse.ts";

interface BlockReading {
  readonly shape: BlockShape;
  /** Where the block's headings are: `row 3`, or `row 3 of sheet "Pairs"`. */
  readonly at: string;
  /** How many hands the block names. */
  readonly hands: number;
  /** What its rows were taken for, such as `soft totals` or `a split overlay`. */
  readonly takenFor: readonly string[];
}

type NoteFields =
  | { readonly code: "filled"; readonly hands: readonly string[]; readonly move: "hit" | "stand" }
  | { readonly code: "by-total" | "unused-rows"; readonly hands: readonly string[] }
  | { readonly code: "meaning"; readonly text: string; readonly means: string }
  | { readonly code: "skipped" | "extra-column"; readonly at: string; readonly text: string }
  | { readonly code: "more-skipped" | "other-lines"; readonly at: string; readonly count: number }
  | { readonly code: "left-out"; readonly at: string; readonly holds: "indices" | "figures" }
  | { readonly code: "read-alike"; readonly texts: readonly string[]; readonly means: string }
  | { readonly code: "unreached"; readonly cells: readonly ChartPosition[] }
  | { readonly code: "not-allowed"; readonly move: string }
  | { readonly code: "other-rules"; readonly options: readonly string[] };

/** A choice that the reader made for itself. */
export type ReadingNote = NoteFields & {
  readonly message: string;
  /** The grade may not be that of the chart as its owner plays it. These notes come first. */
  readonly warning?: true;
};

/** How a chart's files were read. */
export interface Reading {
  /** The format of the first file. */
  readonly format: FileFormat;
  /** Given only if there are several files. */
  readonly files?: readonly { readonly name: string; readonly format: FileFormat }[];
  readonly blocks: readonly BlockReading[];
  readonly notes: readonly ReadingNote[];
}

export interface ChartWithReading {
  readonly chart: Chart;
  readonly reading: Reading;
}

type Interpretation = Extract<ChartNote, { code: keyof typeof interpretations }>;

const isInterpretation = (note: ChartNote): note is Interpretation => note.code in interpretations;

function fieldsOf(note: ChartNote): NoteFields {
  if (isInterpretation(note)) {
    const [text, means] = messageFor(interpretations, note);
    return { code: "meaning", text, means };
  }
  if (note.code === "read-alike")
    return { code: note.code, texts: [note.first.text, note.second.text], means: cellText(note.moves) };
  if (note.code === "unreached") return { code: note.code, cells: note.cells };
  return "at" in note ? { ...note, at: locationText(note.at) } : note;
}

export const readingOf = ({ files, blocks, notes }: ParseReport): Reading => ({
  format: at(files, 0).format,
  ...(files.length > 1 && { files }),
  blocks: blocks.map((block) => ({
    ...block,
    at: locationText(block.at),
    takenFor: block.takenFor.map((kind) => rowKinds[kind]),
  })),
  notes: notes.map(({ warning, ...note }) => ({
    ...fieldsOf(note),
    message: messageFor(graderNotes, note),
    ...(warning && { warning }),
  })),
});

/** Reads a chart without grading it. */
export async function readChart(model: GameModel, files: readonly ChartFile[]): Promise<ChartWithReading> {
  const { chart, report } = await parseChart(model, files);
  return { chart, reading: readingOf(report) };
}
