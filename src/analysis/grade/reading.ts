import { listOf, quote } from "../../core/errors.ts";
import { cellText } from "../chart/codes.ts";
import { type Wording, worded } from "../wording.ts";
import type { FileFormat, Findings, Remark, RowKind, Shape } from "./findings.ts";
import { placeText } from "./place.ts";

export type { Shape };

export interface BlockReading {
  readonly shape: Shape;
  /** Where its headings are: `row 3`, or `row 3 of sheet "Pairs"`. */
  readonly at: string;
  /** How many hands it names. */
  readonly hands: number;
  /** What its rows were taken for, such as `soft totals` or `a split overlay`. */
  readonly takenFor: readonly string[];
}

/** Something that the reader settled for itself. */
export type Note = { readonly message: string } & (
  | { readonly code: "filled"; readonly hands: readonly string[]; readonly move: "hit" | "stand" }
  | { readonly code: "by-total" | "unused-rows"; readonly hands: readonly string[] }
  | { readonly code: "meaning"; readonly text: string; readonly means: string }
  | { readonly code: "skipped"; readonly at: string; readonly text: string }
  | { readonly code: "not-allowed"; readonly move: string }
  | { readonly code: "other-rules"; readonly options: readonly string[] }
);

/** How a file was read, in English. */
export interface Reading {
  readonly format: FileFormat;
  readonly blocks: readonly BlockReading[];
  readonly notes: readonly Note[];
}

const KINDS: Readonly<Record<RowKind, string>> = {
  split: "a split overlay",
  double: "a double overlay",
  surrender: "a surrender overlay",
  hard: "hard totals",
  soft: "soft totals",
  natural: "a natural",
  totals: "totals",
  pairs: "pairs",
  "first-two": "first two cards",
};

const kindsText = (kinds: readonly RowKind[]): string[] => kinds.map((kind) => KINDS[kind]);

const meaning = (text: string, means: string): Note => ({
  code: "meaning",
  text,
  means,
  message: `${text} is read as ${means}.`,
});

const NOTES: Wording<Remark, Note> = {
  filled: (fact) => ({
    ...fact,
    message: `Not in the file, so taken to ${fact.move}: ${listOf(fact.hands, "and")}.`,
  }),
  "by-total": (fact) => ({
    ...fact,
    message: `Not in the file, so played by the total and never split: ${fact.hands.join("  ")}.`,
  }),
  "unused-rows": (fact) => ({
    ...fact,
    message: `Left out, as no choice is made there: ${listOf(fact.hands, "and")}.`,
  }),
  skipped: ({ code, at, text }) => ({
    code,
    at: placeText(at),
    text,
    message: `Taken as a title or a note, at ${placeText(at)}: ${quote(text)}.`,
  }),
  "not-allowed": (fact) => ({
    ...fact,
    message: `These rules allow no ${fact.move}, so such cells play their fallback.`,
  }),
  "other-rules": (fact) => ({
    ...fact,
    message: `The chart was made for other rules than it is graded under: they differ in ${listOf(fact.options, "and")}.`,
  }),
  block: ({ at, takenFor }) => meaning(`The block from ${placeText(at)}`, listOf(kindsText(takenFor), "and")),
  "range-yields": ({ hand }) => meaning(`A range that covers ${hand}`, "giving way to that hand's own row"),
  "surrender-yields": ({ total, pair }) =>
    meaning(`Surrender on ${total}`, `not applying where ${pair} is split`),
  "by-legend": ({ text, moves }) => meaning(quote(text), `${cellText(moves)}, by the file's legend`),
  "no-footnote": ({ text, bare }) => meaning(quote(text), `${quote(bare)}, without its footnote`),
  "needs-double": ({ text, allowed }) =>
    meaning(
      quote(text),
      `split only with double after split, which these rules ${allowed ? "allow" : "forbid"}`,
    ),
  date: ({ text, range }) => meaning(`The date ${quote(text)}`, range),
  "s-is-pair": () => meaning('A row such as "s8"', "a pair, because such rows hold splits"),
  "pair-by-total": () => meaning('A pair such as "16"', "a total: 8,8"),
  "soft-by-card": () => meaning('A soft row such as "7"', "the card beside the ace: A,7"),
};

export const noteOf = (remark: Remark): Note => worded(NOTES, remark);

export const readingOf = ({ format, blocks, remarks }: Findings): Reading => ({
  format,
  blocks: blocks.map((block) => ({ ...block, at: placeText(block.at), takenFor: kindsText(block.takenFor) })),
  notes: remarks.map(noteOf),
});
