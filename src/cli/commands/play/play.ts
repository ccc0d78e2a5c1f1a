import { createInterface } from "node:readline";
import { UpcardError } from "../../../core/errors.ts";
import { gameId } from "../../../games/index.ts";
import { createTable } from "../../../table/table.ts";
import { printable } from "../../../util/text.ts";
import { chooseRules, parseNumber, type RuleFlags } from "../../shared/flags.ts";
import { lineGroups } from "../../shared/input.ts";
import { print, wrap } from "../../shared/terminal.ts";
import { Coach, type CoachFlags } from "./coach.ts";
import { HistoryFile } from "./history-file.ts";
import { Sitting } from "./session.ts";

interface PlayFlags extends RuleFlags, CoachFlags {
  readonly seed?: string;
  readonly save?: string;
  readonly cards?: string;
  readonly purse?: string;
}

const LONGEST_ECHO = 200;
const FAREWELLS = ["q", "quit", "exit"];

/** Lines from the keyboard, with editing and recall. Ctrl+C and Ctrl+D end them. */
async function* typedLines(sitting: Sitting): AsyncGenerator<string[]> {
  const keyboard = createInterface({
    input: process.stdin,
    output: process.stdout,
    prompt: sitting.prompt(),
  });
  let open = true;
  keyboard.on("close", () => {
    open = false;
  });
  try {
    keyboard.prompt();
    for await (const line of keyboard) {
      yield [line];
      keyboard.setPrompt(sitting.prompt());
      if (open) keyboard.prompt();
    }
    print("");
  } finally {
    keyboard.close();
  }
}

/** A mistake at the table costs nothing: it is explained, and the question is asked again. */
function obey(sitting: Sitting, line: string): void {
  try {
    sitting.obey(line);
  } catch (error) {
    if (!(error instanceof UpcardError)) throw error;
    console.error(
      process.stderr.isTTY ? wrap(printable(error.message)).join("\n") : printable(error.message),
    );
  }
}

/** Calls `save` before each wait for input. Piped lines are echoed, so the output reads like a game. */
async function converse(sitting: Sitting, save: () => void): Promise<void> {
  const typing = process.stdin.isTTY;
  for await (const lines of typing ? typedLines(sitting) : lineGroups(process.stdin)) {
    for (const typed of lines) {
      const line = typed.trim().toLowerCase();
      if (!typing) print(sitting.prompt() + printable(line.slice(0, LONGEST_ECHO)));
      if (FAREWELLS.includes(line)) return;
      obey(sitting, line);
    }
    save();
    // Lets signals and a closed output be noticed while input keeps coming.
    await new Promise(setImmediate);
  }
}

export async function play(game: string, flags: PlayFlags): Promise<void> {
  const book = chooseRules(game, flags);
  const table = createTable(gameId(game), {
    rules: book.rules,
    seed: flags.seed,
    cards: flags.cards,
    purse: flags.purse === undefined ? undefined : parseNumber(flags.purse, "--purse"),
    keepRounds: 0,
  });
  const file = flags.save === undefined ? undefined : new HistoryFile(flags.save, book);
  table.subscribe((event) => event.type === "settled" && file?.add(event.record));

  const sitting = new Sitting(book, table, new Coach(book, table, flags));
  const signalled = new Promise((resolve) => {
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, resolve);
  });
  sitting.welcome();
  try {
    await Promise.race([converse(sitting, () => file?.flush()), signalled]);
  } finally {
    process.stdin.destroy();
  }
  sitting.leave();
  file?.flush();
  if (file) print(`Saved to ${printable(flags.save ?? "")}.`);
}
