import { quote } from "../util/text.ts";
import { LARGEST_BET } from "./chips.ts";
import { UpcardError } from "./errors.ts";
import type { Rulebook } from "./game.ts";

/** What any bet must be, whatever the table's `limits`, which only the message uses. */
export function checkBet(
  book: Rulebook,
  bet: unknown,
  limits?: { min: number; max: number },
): asserts bet is number {
  const lowest = book.betsOptional ? 0 : 1;
  if (typeof bet === "number" && Number.isInteger(bet) && bet >= lowest && bet <= LARGEST_BET) return;
  throw new UpcardError(
    "bad-bet",
    `A bet is a whole number of chips from ${limits?.min ?? lowest} to ${(limits?.max ?? LARGEST_BET).toLocaleString("en")}, not ${quote(bet)}.`,
  );
}

export function checkBetCount(book: Rulebook, count: number): void {
  if (count >= 1 && count <= book.seats) return;
  const allowed = book.seats === 1 ? "one bet" : `1 to ${book.seats} bets`;
  throw new UpcardError("bad-bet", `${book.game.words.title} takes ${allowed}, not ${count}.`);
}
