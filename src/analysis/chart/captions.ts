import type { Rulebook } from "../../core/game.ts";
import { changedRules, type OptionValue, resolveOptions } from "../../core/options.ts";
import type { GameWords } from "../../core/words.ts";
import { gameNamed, rulebook } from "../../games/index.ts";
import { withoutSideBets } from "../../games/without-side-bets.ts";
import type { printedChart } from "../../locales/en/chart.ts";
import type { ChartReport } from "./basic-strategy.ts";
import { type Chart, type ChartCell, rulebookBehind } from "./chart.ts";
import { holdsExceptions, type SectionId } from "./layout.ts";

/** The strings of a printed chart in one language. The page adds that language's words for games and rules. */
export type Captions = typeof printedChart & {
  game?(book: Rulebook): GameWords;
  rule?(book: Rulebook, option: string, value: OptionValue): string;
};

/** The letters of the library's CSV format, whatever the language. No game has both a surrender and a raise. */
const CSV_LETTERS = { hit: "h", stand: "s", double: "d", split: "p", surrender: "r", raise: "r" };

/** A capital for the move, then a small letter for each fallback: `Ds`. */
export const cellCode = (cell: ChartCell, letters = CSV_LETTERS): string =>
  cell.map((move, place) => (place === 0 ? letters[move].toUpperCase() : letters[move])).join("");

/** Each distinct cell of the chart, once, for a legend. */
export function cellsUsed({ sections }: Chart): ChartCell[] {
  const moves = Object.keys(CSV_LETTERS);
  const cells = sections
    .flatMap(({ rows }) => rows.flatMap((row) => row.cells))
    .filter((cell) => cell.length > 0);
  return [...new Map(cells.map((cell) => [cellCode(cell), cell])).values()].sort(
    (a, b) => moves.indexOf(a[0]!) - moves.indexOf(b[0]!) || (cellCode(a) < cellCode(b) ? -1 : 1),
  );
}

export const hasRaise = (chart: Chart): boolean => cellsUsed(chart).some((cell) => cell.includes("raise"));

const SUIT_SIGNS: Readonly<Record<string, string>> = { spades: "♠", hearts: "♥", diamonds: "♦", clubs: "♣" };

/** A row's name under its section's title: `16`, `8,8`, `6½`, `14 (4+)`, `6,7 ♠`, `★+3`. `suited` is that word in some language. */
export const rowLabel = (hand: string, suited = "suited"): string =>
  hand
    .replace(/^(doubled |free )?(hard |soft )?/, "")
    .replace(/(^|\+)0?(\d*)\.5\b/, "$1$2½")
    .replace(/^wild/, "★")
    .replace(" cards)", ")")
    .replace(/[a-z]+$/, (word) => (word === "suited" ? suited : (SUIT_SIGNS[word] ?? word)));

/** A row's name with its tens spelt out, for where there is room. */
export const longLabel = (hand: string, suited?: string): string =>
  rowLabel(hand.replaceAll("T", "10"), suited);

/** The rules that a chart was made for. A user's game is known only from a chart that was made here. */
export const rulebookOf = (chart: Chart): Rulebook =>
  rulebookBehind(chart) ?? rulebook(gameNamed(chart.game), { rules: chart.rules });

function optionTexts(book: Rulebook, words: Captions): string[] {
  const changes = changedRules(withoutSideBets(book).rules, resolveOptions(book.game.options));
  if (changes.length === 0) return [words.defaultOptions];
  if (words.optionFlags) return [words.optionFlags(changes.map((change) => change.join("=")).join(", "))];
  return changes.map(([option, value]) => words.rule?.(book, option, value) ?? `${option}=${value}`);
}

/** The text above and below a chart, on paper and in the terminal. */
export function captionsOf(report: ChartReport, words: Captions) {
  const { sections, evenMoney } = report;
  const book = rulebookOf(report);
  const { title, felt } = words.game?.(book) ?? book.game.words;
  const has = (section: SectionId): boolean => sections.some(({ id }) => id === section);
  return {
    title: words.title(title),
    rules: [...felt(book.rules), ...optionTexts(book, words)],
    advice: [
      hasRaise(report) && words.raise,
      has("with-wild") && words.wild,
      has("pairs") && words.pairs,
      has("later") && words.later,
      sections.some(({ id }) => holdsExceptions(id)) && words.exceptions,
      (has("hard-doubled") || has("soft-doubled")) && words.doubled,
      report.columns.some((name) => name.startsWith("S")) && words.softDealer,
      book.insurance && (report.insuranceGains ? words.insuranceGains : words.insurance),
      evenMoney ? words.takeEvenMoney : book.evenMoney && words.declineEvenMoney,
    ].filter((line) => typeof line === "string"),
  };
}
