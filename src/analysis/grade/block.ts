import type { Place } from "./place.ts";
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
}

export interface Found {
  readonly blocks: readonly Block[];
  /** By row, the text outside every block: titles, legends and footnotes. */
  readonly rest: readonly { readonly at: Place; readonly cells: readonly string[] }[];
}
