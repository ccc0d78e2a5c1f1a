import { type Messages, messageFor } from "../../../core/messages.ts";
import { cellText } from "../../../locales/en/chart.ts";
import { at } from "../../../util/data.ts";
import { listOf, printable, quote } from "../../../util/text.ts";
import {
  against,
  cited,
  type FileFormat,
  type Findings,
  isWarning,
  placeText,
  type Remark,
  type RowKind,
  type Shape,
} from "./diagnostics.ts";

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
export type Note = {
  readonly message: string;
  /** The grade may not be that of the chart as its owner plays it. These notes come first. */
  readonly warning?: true;
} & (
  | { readonly code: "filled"; readonly hands: readonly string[]; readonly move: "hit" | "stand" }
  | { readonly code: "by-total" | "unused-rows"; readonly hands: readonly string[] }
  | { readonly code: "meaning"; readonly text: string; readonly means: string }
  | { readonly code: "skipped" | "extra-column"; readonly at: string; readonly text: string }
  | { readonly code: "more-skipped" | "other-lines"; readonly at: string; readonly count: number }
  | { readonly code: "left-out"; readonly at: string; readonly holds: "indices" | "figures" }
  | { readonly code: "read-alike"; readonly texts: readonly string[]; readonly means: string }
  | { readonly code: "unreached"; readonly cells: readonly { readonly hand: string; readonly vs: string }[] }
  | { readonly code: "not-allowed"; readonly move: string }
  | { readonly code: "other-rules"; readonly options: readonly string[] }
);

/** How a file was read, in English. */
export interface Reading {
  /** Of the first file. */
  readonly format: FileFormat;
  /** Only if there are several. */
  readonly files?: Findings["files"];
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

const MOST_LISTED = 12;

/** The first of a long list, and a count of the others. */
export const someOf = (items: readonly string[], more: (count: number) => string): string =>
  [
    ...items.slice(0, MOST_LISTED),
    ...(items.length > MOST_LISTED ? [more(items.length - MOST_LISTED)] : []),
  ].join("; ");

const linesText = (count: number, which: string): string =>
  `${count} ${which} ${count === 1 ? "line" : "lines"}`;

const meaning = (text: string, means: string): Note => ({
  code: "meaning",
  text,
  means,
  message: `${text} is read as ${means}.`,
});

const NOTES: Messages<Remark, Note> = {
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
    message: `Not applied, at ${placeText(at)}: "${printable(text)}" (only the chart's cells are graded).`,
  }),
  "more-skipped": (fact) => ({
    ...fact,
    at: placeText(fact.at),
    message: `Not applied either: ${linesText(fact.count, "more")} that may hold a rule, from ${placeText(fact.at)}.`,
  }),
  "other-lines": (fact) => ({
    ...fact,
    at: placeText(fact.at),
    message: `Taken as titles or notes: ${linesText(fact.count, "other")} in which no move or hand was recognised, from ${placeText(fact.at)}.`,
  }),
  "extra-column": (fact) => ({
    ...fact,
    at: placeText(fact.at),
    message: `The extra column ${cited(fact)} is left out.`,
  }),
  "left-out": (fact) => ({
    ...fact,
    at: placeText(fact.at),
    message: `The block from ${placeText(fact.at)} is left out: it holds ${fact.holds === "indices" ? "count indices, and a chart is graded without counting" : "no moves"}.`,
  }),
  "read-alike": ({ code, first, second, moves }) => ({
    code,
    texts: [first.text, second.text],
    means: cellText(moves),
    message: `${cited(first)} and ${cited(second)} are both read as ${cellText(moves)}. If they differ, explain each in a line such as "X = surrender, else stand".`,
  }),
  unreached: (fact) => ({
    ...fact,
    message: `Unlike the best chart, but at no cost, as play never reaches the difference: ${someOf(
      fact.cells.map(({ hand, vs }) => against(hand, vs)),
      (count) => `and ${count} more`,
    )}.`,
  }),
  untitled: ({ at, kind }) =>
    meaning(`The untitled block from ${placeText(at)}`, `${KINDS[kind]}, going by its moves`),
  "s-is-yes": ({ at }) => meaning(`"S" in the block from ${placeText(at)}`, "yes, as it stands among N"),
  "spanish-letters": () =>
    meaning("The lettering", "Spanish: P is hit, M stand, D double, S split and R surrender"),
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

export const noteOf = (remark: Remark): Note => ({
  ...messageFor(NOTES, remark),
  ...(isWarning(remark) && { warning: true }),
});

export const readingOf = ({ files, blocks, remarks }: Findings): Reading => ({
  format: at(files, 0).format,
  ...(files.length > 1 && { files }),
  blocks: blocks.map((block) => ({ ...block, at: placeText(block.at), takenFor: kindsText(block.takenFor) })),
  notes: remarks.map(noteOf),
});
