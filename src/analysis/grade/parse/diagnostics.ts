// What the reader reports, as codes and facts in no language: notes on the choices that it made, and problems that stop it.
import { type FactOf, problemError, problemOf } from "../../../core/messages.ts";
import {
  type BlockShape,
  type FileFormat,
  type graderNotes,
  graderProblems,
  type RowKind,
  type SourceLocation,
} from "../../../locales/en/grader.ts";
import { quote } from "../../../util/text.ts";

export type {
  BlockShape,
  Excerpt,
  FileFormat,
  HandNotation,
  RowKind,
  SourceLocation,
} from "../../../locales/en/grader.ts";

/** Why files cannot be read as a chart. Among several files, `file` names the one at fault, unless a location does. */
export type ChartProblem = FactOf<typeof graderProblems> & { readonly file?: string };

/** A choice that the reader made. A `warning` means that the grade may not be that of the chart as its owner plays it. */
export type ChartNote = FactOf<typeof graderNotes> & { readonly warning?: true };

export interface BlockSummary {
  readonly shape: BlockShape;
  readonly at: SourceLocation;
  /** How many hands the block names. */
  readonly hands: number;
  readonly takenFor: readonly RowKind[];
}

/** How a chart's files were read. */
export interface ParseReport {
  readonly files: readonly { readonly name: string; readonly format: FileFormat }[];
  readonly blocks: readonly BlockSummary[];
  readonly notes: readonly ChartNote[];
}

export function refuseChart(problem: ChartProblem): never {
  const error = problemError("bad-input", graderProblems, problem);
  if (problem.file !== undefined) error.message = `${quote(problem.file)}: ${error.message}`;
  throw error;
}

/** The problem behind an error that `refuseChart` threw. Any other error is thrown again. */
export const chartProblemOf = (error: unknown): ChartProblem => problemOf(graderProblems, error);

/** The notes that are warnings, gravest first. */
const WARNINGS: readonly ChartNote["code"][] = [
  "skipped",
  "more-skipped",
  "by-total",
  "read-alike",
  "unexplained-mark",
  "left-out",
  "extra-column",
  "untitled",
  "spanish-letters",
  "italian-letters",
];

/** Everyone splits aces, so a chart without a row for them may be missing its whole block of pairs. */
const isWarning = (note: ChartNote): boolean =>
  note.code === "by-total" ? note.hands.includes("A,A") : WARNINGS.includes(note.code);

/** Collects notes, without duplicates. */
export class NoteSet {
  readonly #distinct = new Map<string, ChartNote>();

  add(note: ChartNote): void {
    this.#distinct.set(JSON.stringify(note), isWarning(note) ? { ...note, warning: true } : note);
  }

  /** The warnings, gravest first, and then the other notes in the order that they were added. */
  sorted(): ChartNote[] {
    const rank = ({ code, warning }: ChartNote): number =>
      warning ? WARNINGS.indexOf(code) : WARNINGS.length;
    return [...this.#distinct.values()].sort((a, b) => rank(a) - rank(b));
  }
}
