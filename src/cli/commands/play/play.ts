import { createInterface } from "node:readline";
import { UpcardError } from "../../../core/errors.ts";
import type { Game } from "../../../core/game.ts";
import { createTable } from "../../../table/table.ts";
import { printable } from "../../../util/text.ts";
import { chooseRules, parseNumber, type RuleFlags } from "../../shared/flags.ts";
import { lineGroups } from "../../shared/input.ts";
import type { Terminal } from "../../shared/terminal.ts";
import { type CoachFlags, TerminalCoach } from "./coach.ts";
import { HistoryFile } from "./history-file.ts";
import { PlaySession } from "./session.ts";

interface PlayFlags extends RuleFlags, CoachFlags {
  readonly seed?: string;
  readonly save?: string;
  readonly cards?: string;
  readonly purse?: string;
}

const LONGEST_ECHO = 200;
const QUIT_WORDS = ["q", "quit", "exit"];

/** Lines from the keyboard, with editing and recall. Ctrl+C and Ctrl+D end them. */
async function* typedLines({ io, print }: Terminal, session: PlaySession): AsyncGenerator<string[]> {
  const keyboard = createInterface({
    input: io.stdin,
    output: io.stdout,
    prompt: session.prompt(),
  });
  let open = true;
  keyboard.on("close", () => {
    open = false;
  });
  try {
    keyboard.prompt();
    for await (const line of keyboard) {
      yield [line];
      keyboard.setPrompt(session.prompt());
      if (open) keyboard.prompt();
    }
    print("");
  } finally {
    keyboard.close();
  }
}

/** Reads and plays lines, calling `save` before each wait. Piped lines are echoed, so that the output reads like a game. */
async function repl(terminal: Terminal, session: PlaySession, save: () => void): Promise<void> {
  const { io, print, warn, wrap } = terminal;
  const typing = io.stdin.isTTY;
  for await (const lines of typing ? typedLines(terminal, session) : lineGroups(io.stdin)) {
    for (const typed of lines) {
      const line = typed.trim().toLowerCase();
      if (!typing) print(session.prompt() + printable(line.slice(0, LONGEST_ECHO)));
      if (QUIT_WORDS.includes(line)) return;
      try {
        session.handle(line);
      } catch (error) {
        if (!(error instanceof UpcardError)) throw error;
        // A line that cannot be played is explained, and the game goes on.
        const message = printable(error.message);
        warn(...(io.stderr.isTTY ? wrap(message) : [message]));
      }
    }
    save();
    // Yields to the event loop, so that a signal or a closed stdout is noticed even while input keeps coming.
    await new Promise(setImmediate);
  }
}

export async function play(terminal: Terminal, game: Game, flags: PlayFlags): Promise<void> {
  const book = chooseRules(game, flags);
  const table = createTable(game, {
    rules: book.rules,
    seed: flags.seed,
    cards: flags.cards,
    purse: flags.purse === undefined ? undefined : parseNumber(flags.purse, "--purse"),
    keepRounds: 0,
  });
  const file = flags.save === undefined ? undefined : new HistoryFile(flags.save, book);
  table.subscribe((event) => event.type === "settled" && file?.add(event.record));

  const session = new PlaySession(terminal, book, table, new TerminalCoach(terminal, book, table, flags));
  const signalled = new Promise<void>((resolve) =>
    terminal.onSignals(["SIGINT", "SIGTERM", "SIGHUP"], resolve),
  );
  session.welcome();
  try {
    await Promise.race([repl(terminal, session, () => file?.flush()), signalled]);
  } finally {
    terminal.io.stdin.destroy();
  }
  session.leave();
  file?.flush();
  if (file) terminal.print(`Saved to ${printable(flags.save ?? "")}.`);
}
