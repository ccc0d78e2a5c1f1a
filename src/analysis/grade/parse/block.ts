import type { Excerpt } from "./diagnostics.ts";
import type { Place } from "./place.ts";
import type { Rows } from "./sheet.ts";
import type { Topic } from "./topics.ts";

export interface RawCell {
  readonly text: string;
  /** The chart's columns that it stands under. */
  readonly ups: readonly string[];
  readonly at: Place;
}

/** One hand's cells, as the file words them. */
export interface RawRow {
  readonly label: string;
  readonly topic: Topic | undefined;
  readonly at: Place;
  readonly cells: readonly RawCell[];
}

export interface Block {
  readonly at: Place;
  readonly rows: readonly RawRow[];
  /** What may say what it is about, nearest first: the lines above it, then its sheet's name and its file's. */
  readonly titles: readonly string[];
  /** Each of its moves holds only from some count. */
  readonly isIndexList?: boolean;
  /** The headings of columns that hold moves or counts, but are not read. */
  readonly extraColumns?: readonly Excerpt[];
}

export interface Found {
  readonly blocks: readonly Block[];
  /** The sheet with its blocks rubbed out. */
  readonly unclaimed: Rows;
}

/** A row's text outside every block: a title, a legend, a footnote or prose. */
export interface Line {
  readonly at: Place;
  readonly cells: readonly string[];
}

export const cellsOf = (blocks: readonly Block[]): RawCell[] =>
  blocks.flatMap(({ rows }) => rows.flatMap(({ cells }) => cells));
