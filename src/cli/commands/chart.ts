import { type ChartReport, chartReport } from "../../analysis/chart/basic-strategy.ts";
import { captionsOf, cellCode, cellsUsed, rowLabel, rulebookOf } from "../../analysis/chart/captions.ts";
import type { ChartCell, ChartSection } from "../../analysis/chart/chart.ts";
import type { HandMove } from "../../analysis/solver/hand-rules.ts";
import { modelFor } from "../../analysis/solver/model.ts";
import type { Game } from "../../core/game.ts";
import { cellText, printedChart } from "../../locales/en/chart.ts";
import { caveatLines, percent, remarkLines } from "../shared/figures.ts";
import { chooseFormat, chooseRules, type FormatFlags, type RuleFlags } from "../shared/flags.ts";
import { columns, type Style, type Terminal } from "../shared/terminal.ts";

const FORMATS = ["table", "csv", "json", "svg"] as const;

const STYLES: Readonly<Record<HandMove, Style>> = {
  hit: ["bgWhite", "black"],
  stand: ["bgYellow", "black"],
  double: ["bgGreen", "black"],
  split: ["bgBlue", "whiteBright"],
  surrender: ["bgRed", "whiteBright"],
  raise: ["bgGreen", "black"],
};

const slot = (text: string): string => ` ${text}`.padEnd(5);

export function chartLines(terminal: Terminal, report: ChartReport): string[] {
  const { bold, paint, wrap } = terminal;
  const tile = (cell: ChartCell): string =>
    cell[0] ? paint(STYLES[cell[0]], slot(cellCode(cell))) : paint("dim", slot("·"));
  const width = Math.max(
    4,
    ...report.sections.flatMap(({ rows }) => rows.map(({ hand }) => rowLabel(hand).length)),
  );
  const upCards =
    report.columns.length > 1
      ? [bold(`${" ".repeat(width + 1)}${report.columns.map(slot).join("")}`.trimEnd())]
      : [];
  const sectionLines = ({ id, rows }: ChartSection): string[] => [
    "",
    bold(printedChart.sections[id]),
    ...upCards,
    ...rows.map(({ hand, cells }) =>
      `${rowLabel(hand).padStart(width)} ${cells.map(tile).join("")}`.trimEnd(),
    ),
  ];
  const { title, rules, advice } = captionsOf(report, printedChart);
  return [
    bold(title),
    ...wrap(rules.join(" · ")),
    ...report.sections.flatMap(sectionLines),
    "",
    ...columns(cellsUsed(report).map((cell) => [tile(cell), cellText(cell)])),
    "",
    ...advice.flatMap((line) => wrap(line)),
    `This chart: ${bold(percent(report.ev))} of the opening bet a round. Best play: ${percent(report.bestEv)}.`,
    ...caveatLines(terminal, report),
    ...remarkLines(terminal, rulebookOf(report)),
  ];
}

export async function chart(terminal: Terminal, game: Game, flags: RuleFlags & FormatFlags): Promise<void> {
  const book = chooseRules(game, flags);
  const format = chooseFormat(flags, FORMATS);
  const report = chartReport(modelFor(book));
  if (format === "table") terminal.print(...chartLines(terminal, report));
  else terminal.io.stdout.write((await import("../../analysis/chart/export.ts")).formatChart(report, format));
}
