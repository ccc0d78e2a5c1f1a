import type { Game } from "../../core/game.ts";
import { verifyHistory } from "../../history/history.ts";
import { printable } from "../../util/text.ts";
import type { JsonFlag } from "../shared/flags.ts";
import { LARGEST_HISTORY, readJson } from "../shared/input.ts";
import { counted, type Terminal } from "../shared/terminal.ts";

export function verify(
  terminal: Terminal,
  file: string,
  { json, game }: JsonFlag & { readonly game?: Game },
): void {
  const { paint, print, printJson } = terminal;
  const verdict = verifyHistory(readJson(file, LARGEST_HISTORY), { games: game && [game] });
  const { ok, rounds, shuffles, problems } = verdict;
  terminal.checkFailed = !ok;
  if (json) printJson(verdict);
  else if (ok)
    print(
      `${paint("green", "OK")}: ${counted(rounds, "round")} replayed, and every move and payout is right.`,
      ...(shuffles.checked > 0
        ? [`${counted(shuffles.checked, "shuffle")} dealt again from the revealed seed, card for card.`]
        : []),
      ...(shuffles.unrevealed > 0
        ? ["The last shoe is still in use, so its shuffle cannot be checked yet."]
        : []),
    );
  else {
    // Round 0 marks a problem with a shoe that has no round.
    print(
      problems
        .map(({ round, message }) => (round > 0 ? `Round ${round}: ` : "") + printable(message))
        .join("\n"),
    );
    print(paint("red", `${counted(problems.length, "problem")} in ${counted(rounds, "round")}.`));
  }
}
