import { type ChartReport, chartReport } from "../../analysis/chart/basic-strategy.ts";
import { captionsOf, cellCode, cellsUsed, rowLabel } from "../../analysis/chart/captions.ts";
import type { ChartCell, ChartSection } from "../../analysis/chart/chart.ts";
import { type HandMove, modelFor } from "../../analysis/solver/model.ts";
import { badInput } from "../../core/errors.ts";
import { rulebook } from "../../games/index.ts";
import { cellText, printedChart } from "../../locales/en/chart.ts";
import { at } from "../../util/data.ts";
import { unknownName } from "../../util/text.ts";
import { caveatLines, percent, remarkLines } from "../shared/figures.ts";
import { chooseRules, type JsonFlag, type RuleFlags } from "../shared/flags.ts";
import { columns, type Style, type Terminal } from "../shared/terminal.ts";

const FORMATS = ["table", "csv", "json", "svg"] as const;

const STYLES: Readonly<Record<HandMove, Style>> = {
  hit: ["bgWhite", "black"],
  stand: ["bgYellow", "black"],
  double: ["bgGreen", "black"],
  split: ["bgBlue", "whiteBright"],
  surrender: ["bgRed", "whiteBright"],
};

const slot = (text: string): string => ` ${text}`.padEnd(5);

function tableLines(terminal: Terminal, report: ChartReport): string[] {
  const { bold, paint, wrap } = terminal;
  const tile = (cell: ChartCell): string => paint(STYLES[at(cell, 0)], slot(cellCode(cell)));
  const upCards =
    report.columns.length > 1 ? [bold(`     ${report.columns.map(slot).join("")}`.trimEnd())] : [];
  const sectionLines = ({ id, rows }: ChartSection): string[] => [
    "",
    bold(printedChart.sections[id]),
    ...upCards,
    ...rows.map(({ hand, cells }) => `${rowLabel(hand).padStart(4)} ${cells.map(tile).join("")}`.trimEnd()),
  ];
  const { title, rules, advice } = captionsOf(report, printedChart);
  return [
    bold(title),
    ...wrap(rules.join(" · ")),
    ...report.sections.flatMap(sectionLines),
    "",
    ...columns(cellsUsed(report).map((cell) => [tile(cell), cellText(cell)])),
    "",
    ...advice,
    `This chart: ${bold(percent(report.ev))} of the opening bet a round. Best play: ${percent(report.bestEv)}.`,
    ...caveatLines(terminal, report),
    ...remarkLines(terminal, rulebook(report.game, { rules: report.rules })),
  ];
}

export async function chart(
  terminal: Terminal,
  game: string,
  flags: RuleFlags & JsonFlag & { readonly format?: string },
): Promise<void> {
  const book = chooseRules(game, flags);
  const asked = flags.format?.toLowerCase() ?? (flags.json ? "json" : "table");
  const format = FORMATS.find((name) => name === asked);
  if (!format) throw badInput(unknownName("format", flags.format, FORMATS));
  if (flags.json && format !== "json") {
    throw badInput(`--json and --format ${format} ask for different things. Leave one out.`);
  }
  const report = chartReport(modelFor(book));
  if (format === "table") terminal.print(...tableLines(terminal, report));
  else terminal.io.stdout.write((await import("../../analysis/chart/export.ts")).formatChart(report, format));
}
