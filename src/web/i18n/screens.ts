// The text of the screens that are fetched on demand. `ui/lazy.tsx` loads their strings before it imports them.
import { type Captions, cellCode, longLabel } from "../../analysis/chart/captions.ts";
import type { ChartCell } from "../../analysis/chart/chart.ts";
import type { SheetWords } from "../../analysis/par-sheet/layout.ts";
import type { Rulebook, RuleRemark } from "../../core/game.ts";
import { type AnyMessages, type FactOf, messageFor } from "../../core/messages.ts";
import { changedRules, isPenetration, type OptionValue, oddsIn } from "../../core/options.ts";
import type { GameGuide } from "../../games/common/guide.ts";
import { guideOf } from "../../games/guides.ts";
import { capitalise } from "../../util/text.ts";
import { amountText, gameWords, t } from "./index.ts";
import { screenStrings } from "./language.ts";

const strings = screenStrings();
const { guides, study } = strings;

export const {
  settings: settingsText,
  grader: graderText,
  indices: indexText,
  lab: labText,
  learn: learnText,
  live: liveText,
  practice: practiceText,
  review: reviewText,
  workbench: workbenchText,
} = strings;
export const rulingsText = guides.common.rulings;

export const studyText = {
  ...study,
  chart: {
    ...study.chart,
    label: (hand: string) => longLabel(hand, study.chart.suited),
    code: (cell: ChartCell) => cellCode(cell, study.chart.letters),
  },
};

export const gameGuide = (book: Rulebook): GameGuide => guideOf(book.id, guides);

const numberFormats = new Map<string, Intl.NumberFormat>();

/** As `toLocaleString`, which makes a new format at every call and is many times slower. */
export function formatNumber(value: number, options: Intl.NumberFormatOptions): string {
  const key = JSON.stringify([t.locale, options]);
  const format = numberFormats.get(key) ?? new Intl.NumberFormat(t.locale, options);
  numberFormats.set(key, format);
  return format.format(value);
}

export const percentText = (
  share: number,
  digits: number,
  signDisplay: "exceptZero" | "never" = "exceptZero",
): string =>
  formatNumber(share, { style: "percent", minimumFractionDigits: digits, signDisplay }).replace("-", "−");

function sideBetText(value: OptionValue): string {
  const { on, off, odds } = study.sideBet;
  return typeof value === "string" ? odds(oddsIn(value).map(amountText)) : value ? on : off;
}

function plainValue({ game }: Rulebook, option: string, value: OptionValue): string {
  if (Object.hasOwn(game.sideBets, option)) return sideBetText(value);
  if (typeof value === "boolean") return value ? study.yes : study.no;
  return isPenetration(game.options[option]) ? percentText(Number(value), 0, "never") : String(value);
}

export const optionText = (book: Rulebook, option: string): string =>
  gameGuide(book).options[option]?.label ?? option;

const valueText = (book: Rulebook, option: string, value: OptionValue): string =>
  gameGuide(book).options[option]?.values?.[String(value)] ?? plainValue(book, option, value);

/** An option with a value, as in `Decks: 6`. */
export const ruleText = (book: Rulebook, option: string, value: OptionValue): string =>
  `${optionText(book, option)}: ${valueText(book, option, value)}`;

/** The options that `book` sets differently from `base`. */
export const changesText = (base: Rulebook, book: Rulebook): string =>
  changedRules(book.rules, base.rules)
    .map(([option, value]) => ruleText(book, option, value))
    .join(" · ");

export const printText: Captions = { ...strings.printedChart, game: gameWords, rule: ruleText };

export const sheetText: SheetWords = {
  ...strings.parSheet,
  game: gameWords,
  option: optionText,
  value: (...rule) => capitalise(valueText(...rule)),
};

export const remarkText = (remark: RuleRemark): string => messageFor(strings.remarks, remark);

/** What to say beside the house edge of these rules. */
export const remarkTexts = ({ game, rules }: Rulebook): string[] =>
  game.remarks?.(rules).map(remarkText) ?? [];

/** Words a problem that a worker found. The worker gives the game's `title` in English, so it is replaced. */
export const problemText = <M extends AnyMessages>(messages: M, problem: FactOf<M>, book: Rulebook) =>
  messageFor(messages, { ...problem, title: gameWords(book).title });
