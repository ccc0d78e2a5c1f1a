import { captionsOf } from "../../analysis/chart/captions.ts";
import type { Cell, ChartSection } from "../../analysis/chart/chart.ts";
import { cellCode, cellsUsed, cellText, rowLabel, SECTION_TITLES } from "../../analysis/chart/codes.ts";
import { type ChartReport, chartReport } from "../../analysis/chart/report.ts";
import { GameModel } from "../../analysis/solver/model.ts";
import type { HandMove } from "../../analysis/solver/move-set.ts";
import { UpcardError } from "../../core/errors.ts";
import { rulebook } from "../../games/index.ts";
import { at } from "../../util/data.ts";
import { unknownName } from "../../util/text.ts";
import { caveatLines, percent, remarkLines } from "../shared/figures.ts";
import { chooseRules, type JsonFlag, type RuleFlags } from "../shared/flags.ts";
import { columns, paint, print, type Style, wrap } from "../shared/terminal.ts";

const FORMATS = ["table", "csv", "json", "svg"] as const;

const STYLES: Readonly<Record<HandMove, Style>> = {
  hit: ["bgWhite", "black"],
  stand: ["bgYellow", "black"],
  double: ["bgGreen", "black"],
  split: ["bgBlue", "whiteBright"],
  surrender: ["bgRed", "whiteBright"],
};

const slot = (text: string): string => ` ${text}`.padEnd(5);
const tile = (cell: Cell): string => paint(STYLES[at(cell, 0)], slot(cellCode(cell)));

const sectionLines = ({ id, rows }: ChartSection, ups: readonly string[]): string[] => [
  "",
  paint("bold", SECTION_TITLES[id]),
  ...(ups.length > 1 ? [paint("bold", `     ${ups.map(slot).join("")}`.trimEnd())] : []),
  ...rows.map(({ hand, cells }) => `${rowLabel(hand).padStart(4)} ${cells.map(tile).join("")}`.trimEnd()),
];

function tableLines(report: ChartReport): string[] {
  const { title, rules, advice } = captionsOf(report);
  return [
    paint("bold", title),
    ...wrap(rules.join(" · ")),
    ...report.sections.flatMap((section) => sectionLines(section, report.columns)),
    "",
    ...columns(cellsUsed(report).map((cell) => [tile(cell), cellText(cell)])),
    "",
    ...advice,
    `This chart: ${paint("bold", percent(report.ev))} of the opening bet a round. Best play: ${percent(report.bestEv)}.`,
    ...caveatLines(report),
    ...remarkLines(rulebook(report.game, { rules: report.rules }).rules),
  ];
}

export async function chart(
  game: string,
  flags: RuleFlags & JsonFlag & { readonly format?: string },
): Promise<void> {
  const book = chooseRules(game, flags);
  const asked = flags.format?.toLowerCase() ?? (flags.json ? "json" : "table");
  const format = FORMATS.find((name) => name === asked);
  if (!format) throw new UpcardError("bad-input", unknownName("format", flags.format, FORMATS));
  if (flags.json && format !== "json") {
    throw new UpcardError(
      "bad-input",
      `--json and --format ${format} ask for different things. Leave one out.`,
    );
  }
  const report = chartReport(new GameModel(book));
  if (format === "table") print(...tableLines(report));
  else process.stdout.write((await import("../../analysis/chart/export.ts")).formatChart(report, format));
}
