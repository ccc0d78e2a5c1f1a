import type { HandValue } from "../../analysis/solver/hand-value.ts";
import { solveHand } from "../../analysis/solver/queries.ts";
import type { Game, Rulebook } from "../../core/game.ts";
import { caveatLines, percent, unsignedPercent } from "../shared/figures.ts";
import { chooseRules, type JsonFlag, type RuleFlags } from "../shared/flags.ts";
import { columns, type Terminal } from "../shared/terminal.ts";

interface HandFlags extends RuleFlags, JsonFlag {
  readonly vs?: string;
  readonly seen?: string;
  readonly afterSplit?: boolean;
  readonly doubles?: number;
  readonly free?: boolean;
}

const chance = (share: number): string => unsignedPercent(share, 1);

function moveLines({ paint }: Terminal, { ev, best }: HandValue): string[] {
  const moves = Object.entries(ev).sort(([, a], [, b]) => b - a);
  return columns(
    moves.map(([move, value]) => {
      const cells = [move, percent(value).padStart(10), ...(move === best ? ["best"] : [])];
      return move === best ? cells.map((cell) => paint("green", cell)) : cells;
    }),
  );
}

function factLines(
  { wrap }: Terminal,
  { game: { words } }: Rulebook,
  { bustChance, standing, bank, insurance }: HandValue,
): string[] {
  const finishes = bank.map(
    (end) => `${end.natural ? (words.natural ?? "natural") : end.total} ${chance(end.chance)}`,
  );
  return [
    `One more card busts ${chance(bustChance)} of the time.`,
    `Standing wins ${chance(standing.win)}, pushes ${chance(standing.push)} and loses ${chance(standing.lose)}.`,
    ...(bank.length > 0 ? wrap(finishes.join(", "), `${words.dealer}: `) : []),
    ...(insurance
      ? [`Insurance wins ${chance(insurance.chance)} of the time, and returns ${percent(insurance.ev)}.`]
      : []),
  ];
}

export function hand(terminal: Terminal, game: Game, cards: string, flags: HandFlags): void {
  const book = chooseRules(game, flags);
  const { vs, seen, afterSplit, doubles, free } = flags;
  const value = solveHand(game, { rules: book.rules, cards, vs, seen, afterSplit, doubles, free });
  if (flags.json) terminal.printJson(value);
  else
    terminal.print(
      ...moveLines(terminal, value),
      "",
      ...factLines(terminal, book, value),
      ...caveatLines(terminal, value),
    );
}
