// Draws a chart with its indices, as one card. The page imports this file, so it must not import the solver.
import type { indexCard } from "../../locales/en/indices.ts";
import type { ChartReport } from "../chart/basic-strategy.ts";
import { type Captions, cellCode, rulebookOf } from "../chart/captions.ts";
import { chartSvg } from "../chart/svg.ts";
import { bookIndex } from "./index-text.ts";
import type { Indices } from "./indices.ts";
import { COUNT_SYSTEMS, type CountRule, isBalanced, MAX_COUNT, startingCount } from "./systems.ts";

export interface IndexCard extends Indices {
  /** From `chartForCard`, so that it has a row for every index. */
  readonly chart: ChartReport;
  readonly count: CountRule;
}

const typeset = (text: string): string => text.replaceAll("-", "−");

export function indexCardSvg(card: IndexCard, captions: Captions, words: typeof indexCard): string {
  const { chart, count, indices, insureFrom, evenMoneyFrom } = card;
  const game = { book: rulebookOf(chart) };
  const system = COUNT_SYSTEMS.find(({ tags }) => String(tags) === String(count.tags))?.title;
  const from = (min: number): string => typeset(bookIndex({ min, max: null }));
  const insurance = insureFrom !== null && words.insure(from(insureFrom));
  const evenMoney =
    evenMoneyFrom !== null && evenMoneyFrom > -MAX_COUNT && words.evenMoney(from(evenMoneyFrom));
  const notes = [
    ...(game.book.penetration === 0 ? [words.noShoe] : []),
    words.convention(cellCode(["stand"], captions.letters), cellCode(["hit"], captions.letters)),
    words.tags(typeset(count.tags.join(" "))),
    isBalanced(game, count.tags)
      ? words.trueCount
      : words.runningCount(typeset(String(startingCount(game, count)))),
  ];
  return chartSvg(
    chart,
    {
      ...captions,
      title: (name) => (system ? `${name} · ${system}` : words.title(name)),
      ...(insurance && { insurance, insuranceGains: insurance }),
      ...(evenMoney && { declineEvenMoney: evenMoney }),
      values: [...notes, words.values].join(" "),
    },
    (hand, vs) =>
      indices
        .filter((index) => index.hand === hand && index.vs === vs)
        .sort((a, b) => (b.min ?? -MAX_COUNT) - (a.min ?? -MAX_COUNT))
        .map((index) => `${cellCode(index.plays, captions.letters)} ${typeset(bookIndex(index))}`),
  );
}
