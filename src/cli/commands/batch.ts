import { once } from "node:events";
import { badInput, type ErrorCode, UpcardError } from "../../core/errors.ts";
import type { Game } from "../../core/game.ts";
import { validate } from "../../core/schema.ts";
import { playScript } from "../../core/script.ts";
import { type RoundView, viewRound } from "../../core/view.ts";
import { GAME_IDS, rulebook } from "../../games/index.ts";
import { scriptSchema } from "../../table/script.ts";
import { isRecord } from "../../util/data.ts";
import { listOf, quote } from "../../util/text.ts";
import { LONGEST_LINE, lineGroups, parseJson } from "../shared/input.ts";
import { formatNumber, type Terminal } from "../shared/terminal.ts";

/** The error codes that a batch reports as they are. Any other is reported as `bad-input`. */
const ROUND_ERRORS: readonly ErrorCode[] = ["illegal-move", "missing-move", "spare-move", "missing-card"];

function playLine(line: string, defaultGame: Game | undefined): RoundView {
  if (line.length > LONGEST_LINE) {
    throw badInput(`The line is over the limit of ${formatNumber(LONGEST_LINE)} characters.`);
  }
  const fields = parseJson(line, "The line");
  if (!isRecord(fields)) throw badInput(`The line must be a JSON object, not ${quote(fields)}.`);
  // A line can name only a built-in game or the one on the command line, so it never loads code.
  const game = defaultGame && (fields.game ?? defaultGame.id) === defaultGame.id ? defaultGame : fields.game;
  if (game === undefined || (game !== defaultGame && typeof game !== "string")) {
    throw badInput(`The line needs a "game": ${listOf(GAME_IDS, "or")}.`);
  }
  // Many languages write a field that was never set as null.
  const given = ["rules", "bets", "sides", "cards", "moves"].map((name) => [name, fields[name] ?? undefined]);
  const script = validate(scriptSchema, Object.fromEntries(given), "the line");
  return viewRound(playScript(rulebook(game, script), script));
}

function answer(line: string, defaultGame: Game | undefined): string {
  try {
    return JSON.stringify(playLine(line, defaultGame));
  } catch (error) {
    if (!(error instanceof UpcardError)) throw error;
    const code = ROUND_ERRORS.includes(error.code) ? error.code : "bad-input";
    return JSON.stringify({ error: { code, message: error.message } });
  }
}

/** Answers each line as it arrives, so that another program can wait for one answer before it sends the next line. */
export async function batch({ io, warn }: Terminal, defaultGame: Game | undefined): Promise<void> {
  if (io.stdin.isTTY) warn("Reading one JSON round a line. Press Ctrl+D to finish.");
  for await (const lines of lineGroups(io.stdin)) {
    const answers = lines.map((line) => `${answer(line, defaultGame)}\n`).join("");
    if (!io.stdout.write(answers)) await once(io.stdout, "drain");
  }
}
