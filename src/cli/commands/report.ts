import { layOutSheet, type SheetTable } from "../../analysis/par-sheet/layout.ts";
import { type ParSheet, parSheetOf } from "../../analysis/par-sheet/par-sheet.ts";
import type { Game } from "../../core/game.ts";
import { printedChart } from "../../locales/en/chart.ts";
import { parSheet as words } from "../../locales/en/par-sheet.ts";
import { chooseFormat, chooseRules, type FormatFlags, type RuleFlags } from "../shared/flags.ts";
import { columns, type Terminal } from "../shared/terminal.ts";
import { chartLines } from "./chart.ts";

const LONGEST_BAR = 40;

/** `lastCell` adds a cell to each row. Every column but the first is aligned to the right. */
function tableLines(
  { bold, wrap }: Terminal,
  { heading, head, rows, notes }: SheetTable,
  lastCell = (_row: number) => "",
): string[] {
  if (rows.length === 0) return [];
  const all = head ? [head, ...rows] : rows;
  const aligned = (cells: readonly string[]): string[] =>
    cells.map((cell, column) =>
      column > 0 && head ? cell.padStart(Math.max(...all.map((row) => row[column]?.length ?? 0))) : cell,
    );
  const body = rows.map((cells, row) => [...aligned(cells), lastCell(row)]);
  return [
    "",
    bold(heading),
    ...columns(head ? [aligned(head), ...body] : body, "  "),
    ...notes.flatMap((note) => wrap(note, "  ")),
  ];
}

function sheetLines(terminal: Terminal, sheet: ParSheet): string[] {
  const { bold, paint, wrap } = terminal;
  const { title, intro, rules, figures, results, bars, dealer, options } = layOutSheet(sheet, words);
  const tallest = Math.max(...bars.map(({ chance }) => chance));
  const bar = (row: number): string => {
    const { chance = 0, sign = 0 } = bars[row] ?? {};
    return paint(
      sign > 0 ? "green" : sign < 0 ? "red" : "dim",
      "█".repeat(Math.round((LONGEST_BAR * chance) / tallest)),
    );
  };
  return [
    bold(title),
    intro,
    ...(rules.length > 0 ? wrap(rules.join(" · ")) : []),
    ...tableLines(terminal, figures),
    ...tableLines(terminal, results, bar),
    ...tableLines(terminal, dealer),
    ...tableLines(terminal, options),
    "",
    ...chartLines(terminal, sheet.chart),
  ];
}

export async function report(terminal: Terminal, game: Game, flags: RuleFlags & FormatFlags): Promise<void> {
  const book = chooseRules(game, flags);
  const format = chooseFormat(flags, ["text", "html", "json"]);
  terminal.showStatus("Solving the game");
  const sheet = parSheetOf(book, ({ option }) => terminal.showStatus(`Solving each rule's worth: ${option}`));
  terminal.showStatus("");
  if (format === "json") terminal.printJson(sheet);
  else if (format === "text") terminal.print(...sheetLines(terminal, sheet));
  else
    terminal.io.stdout.write(
      (await import("../../analysis/par-sheet/html.ts")).sheetHtml(sheet, words, printedChart),
    );
}
