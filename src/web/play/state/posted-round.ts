// A round as it is posted to a worker. A rulebook and a side bet hold functions, so both travel by name.
import type { Chips } from "../../../core/chips.ts";
import type { Box, Round } from "../../../core/round.ts";
import { sideBetNamed } from "../../../core/side-bets.ts";
import { rulebook } from "../../../games/index.ts";
import { type GameAndRules, gameAndRulesOf } from "../../platform/background.ts";

interface PostedBox extends Omit<Box, "sides"> {
  readonly sides: readonly { readonly name: string; readonly stake: Chips }[];
}

export interface PostedRound extends Omit<Round, "book" | "boxes"> {
  readonly book: GameAndRules;
  readonly boxes: readonly PostedBox[];
}

export const packRound = (round: Round): PostedRound => ({
  ...round,
  book: gameAndRulesOf(round.book),
  boxes: round.boxes.map((box) => ({
    ...box,
    sides: box.sides.map(({ sideBet, stake }) => ({ name: sideBet.name, stake })),
  })),
});

export function unpackRound(posted: PostedRound): Round {
  const book = rulebook(posted.book.game, { rules: posted.book.rules });
  const boxes = posted.boxes.map((box) => ({
    ...box,
    sides: box.sides.map(({ name, stake }) => ({ sideBet: sideBetNamed(book.sideBets, name), stake })),
  }));
  return { ...posted, book, boxes };
}
