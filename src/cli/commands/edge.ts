import type { Remarked } from "../../analysis/solver/caveats.ts";
import { type OptionWorth, optionWorths, solveGame } from "../../analysis/solver/queries.ts";
import { splitList } from "../../core/cards.ts";
import { badInput } from "../../core/errors.ts";
import type { Game, Rulebook } from "../../core/game.ts";
import { caveatLines, percent, remarkLines, whoseEdge } from "../shared/figures.ts";
import { chooseRules, type JsonFlag, parseNumber, type RuleFlags } from "../shared/flags.ts";
import { columns, counted, type Terminal } from "../shared/terminal.ts";

interface EdgeFlags extends RuleFlags, JsonFlag {
  readonly shoe?: string;
  readonly options?: boolean;
}

function priceOptions({ showStatus }: Terminal, book: Rulebook): OptionWorth[] {
  const worths: OptionWorth[] = [];
  for (const worth of optionWorths(book)) {
    worths.push(worth);
    showStatus(`Solved ${counted(worths.length, "rule set")}: ${worth.option}`);
  }
  showStatus("");
  return worths;
}

const worthLines = ({ bold, paint }: Terminal, book: Rulebook, worths: readonly OptionWorth[]): string[] =>
  columns([
    ["Option", "Now", "Changed to", "Worth", "Value"].map(bold),
    ...worths.map(({ option, value, ev, change, exact }) => [
      option,
      String(book.rules[option]),
      String(value),
      paint(change < 0 ? "red" : "green", percent(change).padStart(9)),
      `${percent(ev).padStart(9)}${exact ? "" : " (estimate)"}`,
    ]),
  ]);

/** The remarks on each changed rule set, except those that also apply to the rules in force. */
const worthNotes = ({ wrap }: Terminal, inForce: Remarked, worths: readonly OptionWorth[]): string[] =>
  worths.flatMap(({ option, value, remarks }) =>
    remarks
      .filter(({ code }) => !inForce.remarks.some((said) => said.code === code))
      .flatMap(({ message }) => wrap(message, `${option}=${value}: `)),
  );

export function edge(terminal: Terminal, game: Game, flags: EdgeFlags): void {
  const { bold, print, printJson } = terminal;
  const book = chooseRules(game, flags);
  if (flags.options && flags.shoe !== undefined) {
    throw badInput("--options prices rules from a full shoe. Leave out --shoe.");
  }
  const shoe =
    flags.shoe === undefined ? undefined : splitList(flags.shoe).map((word) => parseNumber(word, "A count"));
  const value = solveGame(game, { rules: book.rules, shoe });
  const options = flags.options ? priceOptions(terminal, book) : undefined;
  if (flags.json) {
    printJson({ ...value, game: book.id, rules: book.rules, shoe, options });
    return;
  }
  print(
    `${book.game.words.title}, best play from ${shoe ? "the shoe given" : "a full shoe"}`,
    `${bold(percent(value.ev))} of the opening bet a round: the edge is ${whoseEdge(value.ev)}.`,
    ...caveatLines(terminal, value),
    ...remarkLines(terminal, book),
    ...(options ? ["", ...worthLines(terminal, book, options), ...worthNotes(terminal, value, options)] : []),
  );
}
