import { type SideBetValue, solveSideBet } from "../../analysis/solver/side-bet-value.ts";
import { splitList } from "../../core/cards.ts";
import type { Game } from "../../core/game.ts";
import { sideBetNamed } from "../../core/side-bets.ts";
import { percent, unsignedPercent, whoseEdge } from "../shared/figures.ts";
import { chooseRules, type JsonFlag, parseNumber, type RuleFlags } from "../shared/flags.ts";
import { columns, counted, formatNumber, type Terminal } from "../shared/terminal.ts";

interface SideFlags extends RuleFlags, JsonFlag {
  readonly game?: Game;
  readonly pays?: string;
}

const lineRows = ({ lines }: SideBetValue): string[][] =>
  lines.map(({ names, pays, chance }) => [
    names.length === 2 && names[0] === names[1] ? `${names[0]}, twice` : names.join(" + "),
    `${formatNumber(pays)} to 1`.padStart(10),
    unsignedPercent(chance, 4).padStart(8),
    chance > 0 ? `1 in ${formatNumber(Math.round(10 / chance) / 10)}` : "never",
  ]);

export function side(terminal: Terminal, name: string, flags: SideFlags): void {
  const { bold, print, printJson } = terminal;
  const book = chooseRules(flags.game ?? "blackjack", flags);
  const pays =
    flags.pays === undefined
      ? undefined
      : splitList(flags.pays).map((word) => parseNumber(word, "Each of --pays"));
  const value = solveSideBet(book.game, name.toLowerCase(), { rules: book.rules, pays });
  if (flags.json) {
    printJson({ ...value, game: book.id, rules: book.rules });
    return;
  }
  const { ev, variance, hitFrequency, effects } = value;
  print(
    `${sideBetNamed(book.sideBets, value.name).title} in ${book.game.words.title}, from a full shoe of ${counted(book.decks, "deck")}`,
    `${bold(percent(ev))} of each chip bet: the edge is ${whoseEdge(ev)}.`,
    `It pays ${unsignedPercent(hitFrequency)} of the time, with a variance of ${variance.toFixed(4)}.`,
    "",
    ...columns([["Line", "Pays".padStart(10), "Chance".padStart(8), ""].map(bold), ...lineRows(value)]),
    "",
    ...columns([
      ["Card out", "Adds".padStart(9)].map(bold),
      ...effects.map(({ card, effect }) => [card, percent(effect).padStart(9)]),
    ]),
  );
}
