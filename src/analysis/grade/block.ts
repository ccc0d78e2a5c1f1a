import type { Topic } from "./topics.ts";

export interface RawCell {
  readonly text: string;
  /** The chart's columns that it stands under. */
  readonly ups: readonly string[];
  readonly at: string;
}

/** One hand's cells, as the file words them. */
export interface RawRow {
  readonly label: string;
  readonly topic: Topic | undefined;
  readonly at: string;
  readonly cells: readonly RawCell[];
}

export interface Block {
  readonly at: string;
  readonly rows: readonly RawRow[];
}

export interface Found {
  readonly blocks: readonly Block[];
  /** By row, the text outside every block: titles, legends and footnotes. */
  readonly rest: readonly { readonly at: string; readonly cells: readonly string[] }[];
}
