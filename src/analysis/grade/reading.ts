import { UpcardError } from "../../core/errors.ts";

export type FileFormat = "csv" | "tsv" | "text" | "markdown" | "xlsx" | "json";

export type Shape = "grid" | "dealer-down-the-side" | "cell-per-row";

export interface BlockReading {
  readonly shape: Shape;
  /** Where its headings are: `row 3`, or `row 3 of sheet "Pairs"`. */
  readonly at: string;
  /** How many hands it names. */
  readonly hands: number;
  /** What its rows were taken for, such as `soft totals` or `a split overlay`. */
  readonly takenFor: readonly string[];
}

/** Something that the reader settled for itself. Its fields are enough to word `message` in another language. */
export type Note = { readonly message: string } & (
  | { readonly code: "filled"; readonly hands: readonly string[]; readonly move: "hit" | "stand" }
  | { readonly code: "by-total" | "unused-rows"; readonly hands: readonly string[] }
  | { readonly code: "meaning"; readonly text: string; readonly means: string }
  | { readonly code: "skipped"; readonly at: string; readonly text: string }
  | { readonly code: "not-allowed"; readonly move: string }
);

/** How a file was read. */
export interface Reading {
  readonly format: FileFormat;
  readonly blocks: readonly BlockReading[];
  readonly notes: readonly Note[];
}

/** Collects notes, each once. */
export class Notes {
  readonly #byMessage = new Map<string, Note>();

  add(note: Note): void {
    this.#byMessage.set(note.message, note);
  }

  meaning(text: string, means: string): void {
    this.add({ code: "meaning", text, means, message: `${text} is read as ${means}.` });
  }

  get all(): Note[] {
    return [...this.#byMessage.values()];
  }
}

export function refuse(message: string): never {
  throw new UpcardError("bad-input", message);
}
