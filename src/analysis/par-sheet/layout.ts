// Lays a par sheet out as headed tables of text in one language, for the terminal, the HTML file and the page alike.
import type { Rulebook } from "../../core/game.ts";
import { messageFor } from "../../core/messages.ts";
import type { OptionValue } from "../../core/options.ts";
import type { GameWords } from "../../core/words.ts";
import type { parSheet } from "../../locales/en/par-sheet.ts";
import { at, Interner, sum } from "../../util/data.ts";
import { totalText } from "../../util/text.ts";
import { longLabel, rulebookOf } from "../chart/captions.ts";
import { type DealerFinish, finishOrder } from "./dealer-totals.ts";
import type { Outcome } from "./distribution.ts";
import type { ParSheet } from "./par-sheet.ts";

/** The sheet's strings in one language. The page adds that language's words for games, options and their values. */
export type SheetWords = typeof parSheet & {
  game?(book: Rulebook): GameWords;
  option?(book: Rulebook, option: string): string;
  value?(book: Rulebook, option: string, value: OptionValue): string;
};

export interface SheetTable {
  readonly heading: string;
  readonly head?: readonly string[];
  readonly rows: readonly (readonly string[])[];
  readonly notes: readonly string[];
}

/** One bar of the plot, which is also one row of the table of results. */
export interface Bar {
  readonly label: string;
  readonly chance: number;
  /** 1, 0 or -1 for a win, a push or a loss. */
  readonly sign: number;
}

export interface SheetLayout {
  readonly title: string;
  readonly intro: string;
  readonly rules: readonly string[];
  readonly figures: SheetTable;
  readonly results: SheetTable;
  readonly bars: readonly Bar[];
  readonly dealer: SheetTable;
  readonly options: SheetTable;
}

/** Results that are rarer than this are listed together, unless they are among the likeliest `MOST_BARS`. */
const RAREST_SHOWN = 1e-5;
const MOST_BARS = 21;

function formatters({ locale }: SheetWords) {
  const write = (value: number, options: Intl.NumberFormatOptions): string =>
    value.toLocaleString(locale, options).replace("-", "−");
  const fixed = (digits: number) => ({ minimumFractionDigits: digits, maximumFractionDigits: digits });
  const decimal = (value: number, digits = 4): string => write(value, fixed(digits));
  const percent = (share: number, digits = 4): string => write(share, { style: "percent", ...fixed(digits) });
  return {
    decimal,
    percent,
    signedPercent: (share: number): string =>
      write(share, { style: "percent", signDisplay: "exceptZero", ...fixed(4) }),
    amount: (bets: number): string => write(bets, { maximumFractionDigits: 2 }),
    net: (bets: number): string => write(bets, { maximumFractionDigits: 2, signDisplay: "exceptZero" }),
    withError: (value: number, error: number, format = decimal): string =>
      format(error) === format(0) ? format(value) : `${format(value)} ± ${format(error)}`,
  };
}

function figuresTable(sheet: ParSheet, { game, rules }: Rulebook, words: SheetWords): SheetTable {
  const { decimal, percent, signedPercent, amount, withError } = formatters(words);
  const { figures: names } = words;
  const { ev, variance, errors, averageWagered, splits } = sheet;
  const deviation = Math.sqrt(variance);
  const perWageredError = Math.abs(sheet.evPerWagered) * (errors.averageWagered / averageWagered);
  return {
    heading: names.heading,
    rows: [
      [names.ev, signedPercent(ev)],
      [
        names.evPerWagered,
        signedPercent(sheet.evPerWagered) + (perWageredError >= 5e-7 ? ` ± ${percent(perWageredError)}` : ""),
      ],
      [names.averageWagered, withError(averageWagered, errors.averageWagered)],
      [names.variance, withError(variance, errors.variance)],
      [names.deviation, withError(deviation, errors.variance / (2 * deviation))],
      [names.hitFrequency, withError(sheet.hitFrequency, errors.hitFrequency, percent)],
      [names.pushFrequency, withError(sheet.pushFrequency, errors.pushFrequency, percent)],
      [names.maxWin, amount(sheet.maxWin)],
      [names.maxLoss, amount(sheet.maxLoss)],
    ],
    notes: [
      words.units,
      splits.sampled > 0
        ? words.sampled(percent(splits.chance, 2), decimal(splits.sampled, 0))
        : sheet.exact && words.exact,
      ...sheet.caveats.map(({ code }) => words.inexact(words.caveats[code])),
      ...(game.remarks?.(rules) ?? []).map((remark) => messageFor(words.remarks, remark)),
    ].filter((note) => note !== false),
  };
}

/** The likeliest results one by one, with the other losses before them and the other wins after. */
function groupOutcomes({ outcomes }: ParSheet, words: SheetWords): (Bar & Pick<Outcome, "error">)[] {
  const { net } = formatters(words);
  const likeliest = outcomes.toSorted((a, b) => b.chance - a.chance).slice(0, MOST_BARS);
  const isShown = (outcome: Outcome): boolean =>
    outcome.net === 0 || (outcome.chance >= RAREST_SHOWN && likeliest.includes(outcome));
  const single = (outcome: Outcome) => ({
    ...outcome,
    label: net(outcome.net),
    sign: Math.sign(outcome.net),
  });
  function others(sign: number, label: string) {
    const rest = outcomes.filter((outcome) => !isShown(outcome) && Math.sign(outcome.net) === sign);
    const error = Math.hypot(...rest.map((outcome) => outcome.error));
    return rest.length > 0 ? [{ label, sign, chance: sum(rest.map(({ chance }) => chance)), error }] : [];
  }
  return [
    ...others(-1, words.results.otherLosses),
    ...outcomes.filter(isShown).map(single),
    ...others(1, words.results.otherWins),
  ];
}

function dealerTable(
  { dealerTotals, dealerFollowsHand }: ParSheet,
  game: GameWords,
  words: SheetWords,
  digits: number,
): SheetTable {
  const { percent } = formatters(words);
  const { dealer } = words;
  const all = dealerTotals.flatMap(({ finishes }) => finishes);
  const kinds = [...new Map(all.map((finish) => [finishOrder(finish), finish]))].sort(([a], [b]) => a - b);
  const nameOf = ({ total, natural }: DealerFinish): string =>
    total === "bust" ? dealer.bust : natural ? (game.natural ?? dealer.natural) : totalText(total);
  return {
    heading: dealer.heading,
    head: [dealer.shows, ...kinds.map(([, finish]) => nameOf(finish))],
    rows: dealerTotals.map(({ vs, finishes }) => [
      vs === "any" ? dealer.nothing : longLabel(vs),
      ...kinds.map(([order]) => {
        const finish = finishes.find((each) => finishOrder(each) === order);
        return finish ? percent(finish.chance, digits) : "";
      }),
    ]),
    notes: [
      dealerFollowsHand
        ? dealer.followsHand
        : dealerTotals[0]?.vs === "any"
          ? dealer.nothingShown
          : dealer.fixed,
    ],
  };
}

function optionsTable({ options, rules }: ParSheet, book: Rulebook, words: SheetWords): SheetTable {
  const { signedPercent } = formatters(words);
  const valueText = (option: string, value: OptionValue | undefined = ""): string =>
    words.value?.(book, option, value) ?? String(value);
  return {
    heading: words.options.heading,
    head: words.options.head,
    rows: options.map(({ option, value, change, ev, exact }) => [
      words.option?.(book, option) ?? option,
      valueText(option, rules[option]),
      valueText(option, value),
      signedPercent(change),
      exact ? signedPercent(ev) : words.options.estimate(signedPercent(ev)),
    ]),
    notes: [words.options.note],
  };
}

/** The rows of the table of options, by option, for a layout that names each option and its value only once. */
export function groupByOption({ rows }: SheetTable) {
  const groups = new Interner<{ option: string; now: string; changes: string[][] }>();
  for (const [option = "", now = "", ...change] of rows)
    groups.values[groups.numberOf(option, () => ({ option, now, changes: [] }))]!.changes.push(change);
  return groups.values;
}

/** A figure of a table and, if it has one, its standard error with the sign, for setting in smaller type. */
export function splitFigure(figure: string): [value: string, error: string | undefined] {
  const [value = "", error] = figure.split(/ (?=±)/);
  return [value, error];
}

/** How to draw a bar: `width` is a CSS percentage of the longest. */
export function barShape(bars: readonly Bar[], row: number) {
  const { chance, sign } = at(bars, row);
  const width = (100 * chance) / Math.max(...bars.map((bar) => bar.chance));
  return { kind: at(["loss", "push", "win"], sign + 1), width: `${width.toFixed(2)}%` };
}

/** A phone has room for only one decimal in the dealer's totals. */
export function layOutSheet(sheet: ParSheet, words: SheetWords, dealerDigits = 2): SheetLayout {
  const book = rulebookOf(sheet.chart);
  const game = words.game?.(book) ?? book.game.words;
  const { percent, withError } = formatters(words);
  const bars = groupOutcomes(sheet, words);
  return {
    title: words.title(game.title),
    intro: words.intro,
    rules: game.felt(book.rules),
    figures: figuresTable(sheet, book, words),
    results: {
      heading: words.results.heading,
      head: words.results.head,
      rows: bars.map(({ label, chance, error }) => [label, withError(chance, error, percent)]),
      notes: [],
    },
    bars,
    dealer: dealerTable(sheet, game, words, dealerDigits),
    options: optionsTable(sheet, book, words),
  };
}
