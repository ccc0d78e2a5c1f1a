// Writes a chart as a file. This file is loaded on demand, because it brings in the CSV library.
import { badInput } from "../../core/errors.ts";
import { printedChart } from "../../locales/en/chart.ts";
import { csvOf } from "../../util/csv.ts";
import { unknownName } from "../../util/text.ts";
import type { ChartReport } from "./basic-strategy.ts";
import { type Captions, cellCode, cellsUsed, longLabel } from "./captions.ts";
import type { ChartCell } from "./chart.ts";
import { chartSvg } from "./svg.ts";

export const CHART_VERSION = 1;

function chartCsv({ columns, sections }: ChartReport): string {
  const lines = sections.flatMap(({ id, rows }) =>
    rows.map(({ hand, cells }) => [id, hand, ...cells.map((cell) => cellCode(cell))]),
  );
  return csvOf([["section", "hand", ...columns], ...lines]);
}

/** The chart as the screen shows it, then its legend, unless the language uses the library's own CSV format. */
export function translatedChartCsv(chart: ChartReport, words: Captions): string {
  if (words.csvSection === null) return chartCsv(chart);
  const code = (cell: ChartCell): string => cellCode(cell, words.letters);
  const ups = chart.columns.map((up) => (up === "any" ? words.anyCard : longLabel(up)));
  const lines = chart.sections.flatMap(({ id, rows }) =>
    rows.map(({ hand, cells }) => [words.sections[id], longLabel(hand, words.suited), ...cells.map(code)]),
  );
  const legend = cellsUsed(chart).map((cell) => [`${code(cell)} = ${words.cell(cell)}`]);
  // The byte order mark makes Excel read the accents.
  return `\ufeff${csvOf([[words.csvSection, words.hand, ...ups], ...lines, [], ...legend])}`;
}

export function chartJson(report: ChartReport): string {
  const json = JSON.stringify({ version: CHART_VERSION, ...report }, null, 2);
  return `${json.replace(/\[\n[^[\]{}]*\]/g, (words) => JSON.stringify(JSON.parse(words)))}\n`;
}

const WRITERS = {
  csv: chartCsv,
  json: chartJson,
  svg: (report: ChartReport) => chartSvg(report, printedChart),
};

export type ChartFormat = keyof typeof WRITERS;

/** The text of a file. `gradeChart` reads the CSV and the JSON back unchanged. */
export function formatChart(report: ChartReport, format: ChartFormat): string {
  if (!Array.isArray(report?.sections)) throw badInput("Expected a chart, as solveChart gives it.");
  if (format === "svg" && !Array.isArray(report.caveats))
    throw badInput("An SVG page shows a chart's values, so it needs one that solveChart gave.");
  if (Object.hasOwn(WRITERS, format)) return WRITERS[format](report);
  throw badInput(unknownName("format", format, Object.keys(WRITERS)));
}
