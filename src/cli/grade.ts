import { cellText } from "../analysis/chart/codes.ts";
import { gradeFile } from "../analysis/grade/grade.ts";
import type { Mistake } from "../analysis/grade/mistakes.ts";
import type { Reading, Shape } from "../analysis/grade/reading.ts";
import { LIMITS } from "../analysis/grade/sheet.ts";
import { Model } from "../analysis/solver/model.ts";
import { caveatLines, percent, unsignedPercent } from "./shared/figures.ts";
import { readBytes } from "./shared/files.ts";
import { chooseRules, type JsonFlag, type RuleFlags } from "./shared/flags.ts";
import { columns, counted, paint, print, printJson, wrap } from "./shared/output.ts";

const SHAPES: Readonly<Record<Shape, string>> = {
  grid: "A grid",
  "dealer-down-the-side": "A grid with the dealer's cards down the side",
  "cell-per-row": "One cell to a row",
};

const readingLines = ({ format, blocks, notes }: Reading): string[] => [
  paint("bold", `Read as ${format}`),
  ...blocks.map(({ shape, at, hands }) => `  ${SHAPES[shape]}, from ${at}: ${counted(hands, "hand")}.`),
  ...notes.flatMap(({ message }) => wrap(message, "  ")),
];

function mistakeLines(mistakes: readonly Mistake[]): string[] {
  if (mistakes.length === 0) return [paint("green", "No mistakes: it plays as the best chart does.")];
  const rows = mistakes.map(({ hand, vs, plays, best, cost }) => [
    hand,
    vs,
    paint("red", cellText(plays)),
    paint("green", cellText(best)),
    unsignedPercent(cost, 5),
  ]);
  return [
    paint("bold", `${counted(mistakes.length, "mistake")}, worst first`),
    ...columns([["Hand", "Against", "Plays", "Best", "Cost"], ...rows], "  "),
  ];
}

export async function grade(
  path: string,
  flags: RuleFlags & JsonFlag & { readonly game?: string },
): Promise<void> {
  const book = chooseRules(flags.game ?? "blackjack", flags);
  const file = readBytes(path, LIMITS.fileBytes);
  const result = await gradeFile(new Model(book), file);
  if (flags.json) {
    printJson(result);
    return;
  }
  print(
    ...readingLines(result.reading),
    "",
    paint("bold", `${book.game.words.title}, per opening bet`),
    ...columns(
      [
        ["Your chart", paint("bold", percent(result.ev))],
        ["The best chart", percent(result.chartEv)],
        ["Best play", percent(result.bestEv)],
      ],
      "  ",
    ),
    ...caveatLines(result),
    "",
    ...mistakeLines(result.mistakes),
  );
}
