import { changedRules, type OptionValue, resolveOptions } from "../../core/options.ts";
import type { GameWords } from "../../core/words.ts";
import { GAMES, type GameId, gameId, rulebook } from "../../games/index.ts";
import { CAVEATS, type Caveat } from "../solver/caveats.ts";
import type { ChartReport } from "./basic-strategy.ts";
import type { ChartCell, SectionId } from "./chart.ts";
import { cellCode, cellText, rowLabel, SECTION_TITLES } from "./codes.ts";

export const ENGLISH_CAPTIONS = {
  game: (id: GameId): GameWords => GAMES[id].words,
  title: (game: string) => `${game} strategy`,
  options: (changes: readonly (readonly [string, OptionValue])[], _game: GameId) => [
    changes.length > 0
      ? `Options: ${changes.map((change) => change.join("=")).join(", ")}`
      : "Default options",
  ],
  sections: SECTION_TITLES,
  continued: (section: string) => `${section}, continued`,
  upCard: "dealer's up card",
  move: "Move",
  /** Of a row or a column. */
  label: rowLabel,
  code: (cell: ChartCell) => cellCode(cell),
  cell: cellText,
  byChart: "This chart",
  byBestPlay: "Best play",
  percent: (ev: number) => `${ev < 0 ? "−" : "+"}${Math.abs(ev * 100).toFixed(4)}%`,
  pairs: "A pair that may not be split plays by its total.",
  later: "Later play is for hands of three cards or more.",
  insurance: "Never take insurance.",
  evenMoney: (take: boolean): string => (take ? "Take even money." : "Decline even money."),
  values: "Values are the player's expected result per opening bet.",
  inexact: (caveat: Caveat) => `Not exact: ${CAVEATS[caveat]}`,
};

/** The words of a printed chart, in one language. */
export type Captions = typeof ENGLISH_CAPTIONS;

/** What stands above and below a chart, on paper and in the terminal. */
export function captionsOf(
  { game, rules: stored, sections, evenMoney }: ChartReport,
  words = ENGLISH_CAPTIONS,
) {
  const id = gameId(game);
  const book = rulebook(id, { rules: stored });
  const { rules } = book;
  const gameWords = words.game(id);
  const has = (section: SectionId): boolean => sections.some((each) => each.id === section);
  const changes = changedRules(rules, resolveOptions(book.game.options));
  const advice: [boolean, string][] = [
    [has("pairs"), words.pairs],
    [has("later"), words.later],
    [book.insurance !== undefined, words.insurance],
    [book.offersEvenMoney || evenMoney, words.evenMoney(evenMoney)],
  ];
  return {
    title: words.title(gameWords.title),
    rules: [...gameWords.felt(rules), ...words.options(changes, id)],
    advice: advice.flatMap(([applies, text]) => (applies ? [text] : [])),
  };
}
