import type { CellDifference } from "../../analysis/chart/value.ts";
import { gradeFiles } from "../../analysis/grade/grade.ts";
import type { BlockShape } from "../../analysis/grade/parse/diagnostics.ts";
import type { Reading, ReadingNote } from "../../analysis/grade/parse/reading.ts";
import { modelFor } from "../../analysis/solver/model.ts";
import type { Game } from "../../core/game.ts";
import { cellText } from "../../locales/en/chart.ts";
import { columnText } from "../../locales/en/grader.ts";
import { listOf, quote } from "../../util/text.ts";
import { withChartFiles } from "../shared/chart-files.ts";
import { caveatLines, percent, remarkLines, unsignedPercent } from "../shared/figures.ts";
import { chooseRules, type JsonFlag, type RuleFlags } from "../shared/flags.ts";
import { columns, counted, type Terminal } from "../shared/terminal.ts";

const SHAPES: Readonly<Record<BlockShape, string>> = {
  grid: "A grid",
  "dealer-down-the-side": "A grid with the dealer's cards down the side",
  "cell-per-row": "One cell to a row",
};

function readingLines({ bold, paint, wrap }: Terminal, { format, files, blocks, notes }: Reading): string[] {
  const noteLines = (shown: readonly ReadingNote[]): string[] =>
    shown.flatMap(({ message }) => wrap(message, "  "));
  const warnings = notes.filter(({ warning }) => warning);
  const formats = files?.map((file) => `${quote(file.name)} as ${file.format}`) ?? [`as ${format}`];
  return [
    ...(warnings.length > 0
      ? [paint(["bold", "yellow"], "Check these first"), ...noteLines(warnings), ""]
      : []),
    bold(`Read ${listOf(formats, "and")}`),
    ...blocks.map(({ shape, at, hands }) => `  ${SHAPES[shape]}, from ${at}: ${counted(hands, "hand")}.`),
    ...noteLines(notes.filter(({ warning }) => !warning)),
  ];
}

function mistakeLines({ bold, paint }: Terminal, mistakes: readonly CellDifference[]): string[] {
  if (mistakes.length === 0) return [paint("green", "No mistakes: it plays as the best chart does.")];
  const rows = mistakes.map(({ hand, vs, plays, best, cost }) => [
    hand,
    columnText(vs),
    paint("red", cellText(plays)),
    paint("green", cellText(best)),
    unsignedPercent(cost, 5),
  ]);
  return [
    bold(`${counted(mistakes.length, "mistake")}, worst first`),
    ...columns([["Hand", "Against", "Plays", "Best", "Cost"], ...rows], "  "),
  ];
}

export async function grade(
  terminal: Terminal,
  paths: readonly string[],
  flags: RuleFlags & JsonFlag & { readonly game?: Game },
): Promise<void> {
  const { bold, print, printJson } = terminal;
  const book = chooseRules(flags.game ?? "blackjack", flags);
  const model = modelFor(book);
  const result = await withChartFiles(paths, (files) => gradeFiles(model, files), "Name a game with --game.");
  if (flags.json) {
    printJson(result);
    return;
  }
  print(
    ...readingLines(terminal, result.reading),
    "",
    bold(`${book.game.words.title}, per opening bet`),
    ...columns(
      [
        ["Your chart", bold(percent(result.ev))],
        ["The best chart", percent(result.chartEv)],
        ["Best play", percent(result.bestEv)],
      ],
      "  ",
    ),
    ...caveatLines(terminal, result),
    ...remarkLines(terminal, book),
    "",
    ...mistakeLines(terminal, result.mistakes),
  );
}
