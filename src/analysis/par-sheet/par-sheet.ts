// The par sheet: a game's whole arithmetic for best play at one seat, from a full shoe, without side bets.
import type { Rulebook } from "../../core/game.ts";
import type { Rules } from "../../core/options.ts";
import { type ChartReport, chartReport } from "../chart/basic-strategy.ts";
import { type Remarked, remarked } from "../solver/caveats.ts";
import { modelForManySolves } from "../solver/model.ts";
import { type OptionWorth, optionWorths } from "../solver/queries.ts";
import { type Distribution, distributionOf } from "./distribution.ts";

export const PAR_SHEET_VERSION = 1;

export interface ParSheet extends Distribution, Remarked {
  version: typeof PAR_SHEET_VERSION;
  game: string;
  rules: Rules;
  /** `ev` for each chip of `averageWagered`: its negative is the element of risk. */
  evPerWagered: number;
  chart: ChartReport;
  /** What each option is worth, changed one at a time. */
  options: OptionWorth[];
}

/** All but the worth of the options, which takes the longest, so that a page can show the rest first. */
export function parSheetFigures(book: Rulebook, model = modelForManySolves(book)): ParSheet {
  const distribution = distributionOf(model);
  return {
    version: PAR_SHEET_VERSION,
    game: book.id,
    rules: book.rules,
    ...distribution,
    evPerWagered: distribution.ev / distribution.averageWagered,
    ...remarked(book),
    chart: chartReport(model),
    options: [],
  };
}

/** `onWorth` is told of each option as it is solved. */
export function parSheetOf(book: Rulebook, onWorth?: (worth: OptionWorth) => void): ParSheet {
  const model = modelForManySolves(book);
  const sheet = parSheetFigures(book, model);
  for (const worth of optionWorths(book, model)) {
    sheet.options.push(worth);
    onWorth?.(worth);
  }
  return sheet;
}
