import { badInput } from "../../core/errors.ts";
import type { Game } from "../../core/game.ts";
import { playScript } from "../../core/script.ts";
import { viewRound } from "../../core/view.ts";
import { GAME_IDS } from "../../games/index.ts";
import { listOf } from "../../util/text.ts";
import { chooseRules, type JsonFlag, parseBets, parseSides, type RuleFlags } from "../shared/flags.ts";
import { netOf, roundLines } from "../shared/round.ts";
import type { Terminal } from "../shared/terminal.ts";

interface DealFlags extends RuleFlags, JsonFlag {
  readonly cards?: string;
  readonly moves?: string;
  readonly bets?: string;
  readonly side?: readonly string[];
}

export function deal(terminal: Terminal, game: Game | undefined, flags: DealFlags): void {
  const { cards, moves = "", bets = "10" } = flags;
  if (game === undefined) {
    throw badInput(`Name a game (${listOf(GAME_IDS, "or")}), or use --batch.`);
  }
  const book = chooseRules(game, flags);
  if (cards === undefined) {
    throw badInput('--cards is missing. List them in dealing order, such as --cards "7 6 5 4".');
  }
  const seats = parseBets(bets);
  const sides = parseSides(flags.side ?? [], 5);
  const round = viewRound(playScript(book, { cards, moves, bets: seats, sides: seats.map(() => sides) }));
  if (flags.json) {
    terminal.printJson(round);
    return;
  }
  const rows = roundLines(terminal, book, round, {
    dealer: book.game.words.dealer,
    seat: ({ player }) => player,
  });
  terminal.print(...rows, `Net ${terminal.paintNet(netOf(round))}`);
}
