import { longLabel } from "../../analysis/chart/captions.ts";
import type { FileFormat, FoundBlock, Remark, Shape } from "../../analysis/grade/parse/diagnostics.ts";
import { CHART_PROBLEMS, placeText } from "../../analysis/grade/parse/diagnostics.ts";
import { noteOf } from "../../analysis/grade/parse/reading.ts";

const FORMATS: Readonly<Record<FileFormat, string>> = {
  csv: "CSV",
  tsv: "TSV",
  text: "text",
  markdown: "Markdown",
  xlsx: "xlsx",
  json: "JSON",
};

const SHAPES: Readonly<Record<Shape, string>> = {
  grid: "A grid",
  "dealer-down-the-side": "A grid with the dealer’s cards down the side",
  "cell-per-row": "One cell to a row",
};

export const en = {
  title: "Grade your own chart",
  choose: "Choose a file",
  drop: "or drop it on this page",
  formats:
    "CSV, TSV, text, Markdown, JSON or xlsx. If the chart is in several files, choose them together. They stay on this device.",
  yours: "Your chart",
  ours: "Best chart",
  howRead: "How it was read",
  checkFirst: "Check these first",
  formatsRead: (formats: readonly FileFormat[]) =>
    `Format: ${formats.map((format) => FORMATS[format]).join(", ")}.`,
  block: ({ shape, at, hands }: FoundBlock) =>
    `${SHAPES[shape]}, from ${placeText(at)}: ${hands} ${hands === 1 ? "hand" : "hands"}.`,
  remark: (remark: Remark) => noteOf(remark).message,
  problems: CHART_PROBLEMS,
  wrong: (count: number) =>
    count === 0 ? "No wrong cells" : count === 1 ? "1 wrong cell" : `${count} wrong cells, worst first`,
  under: (least: string) => `under ${least}`,
  against: (hand: string, vs: string) => (vs === "any" ? longLabel(hand) : `${hand} against ${vs}`),
  instead: (plays: string, best: string) => `Yours: ${plays}. Best: ${best}.`,
};

export type GraderText = typeof en;
