import { cellCode } from "../../../analysis/chart/captions.ts";
import { bookIndex } from "../../../analysis/counting/index-text.ts";
import type { PlayingIndex } from "../../../analysis/counting/indices.ts";
import type { IndexGrade, Price } from "../../../analysis/grade/indices/grade-indices.ts";
import type { GameModel } from "../../../analysis/solver/model.ts";
import { skippedText } from "../../../locales/en/indices.ts";
import { percent } from "../../shared/figures.ts";
import { columns, type Terminal } from "../../shared/terminal.ts";
import { gainNote } from "./ranking-lines.ts";

const MISSING_SHOWN = 5;

const indexText = (indices: readonly PlayingIndex[]): string =>
  indices.map((index) => `${cellCode(index.plays)} ${bookIndex(index)}`).join(", ") || "the chart";
const fromText = (min: number | null): string => (min === null ? "never" : bookIndex({ min, max: null }));
const figures = ({ gain, cost }: Price): string[] => [gain, -cost].map((each) => percent(each).padStart(8));

/** A person's own indices against the best, cell by cell. */
export function priceLines(
  { bold, paint, wrap }: Terminal,
  model: GameModel,
  grade: IndexGrade,
  ramp: string | undefined,
): string[] {
  const { cells, insurance, insureFrom, missing, skipped } = grade;
  const insures = insureFrom !== null || insurance.bestFrom !== null;
  const lacking = missing
    .slice(0, MISSING_SHOWN)
    .map((index) => [index.hand, index.vs, indexText([index]), percent(index.gain)]);
  return [
    ...skipped.flatMap((each) => wrap(skippedText(each)).map((line) => paint("yellow", line))),
    `Your indices gain ${bold(percent(grade.gain))}, and all of ours ${percent(grade.bestGain)}.`,
    ...wrap(`${gainNote(model, ramp)} "S 4+" is stand from +4 up, and "H -1-" is hit below −1.`),
    "",
    ...columns([
      ["Hand", "Vs", "Yours", "Ours", "Gain".padStart(8), "Against ours"].map(bold),
      ...(insures
        ? [["insurance", "", fromText(insureFrom), fromText(insurance.bestFrom), ...figures(insurance)]]
        : []),
      ...cells.map((cell) => [
        cell.hand,
        cell.vs,
        indexText(cell.yours),
        indexText(cell.best),
        ...figures(cell),
      ]),
    ]),
    ...(lacking.length > 0 ? ["", bold("The best that you lack"), ...columns(lacking)] : []),
  ];
}
