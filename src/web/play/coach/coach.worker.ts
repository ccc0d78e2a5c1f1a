import { expose } from "comlink";
import { advise, judgeMove } from "../../../analysis/coach/coach.ts";
import type { Card } from "../../../core/cards.ts";
import type { Move } from "../../../core/moves.ts";
import type { Round } from "../../../core/round.ts";
import { rulebook } from "../../../games/index.ts";
import type { GameAndRules } from "../../platform/background.ts";

type PostedRound = Omit<Round, "book">;

const withBook = ({ game, rules }: GameAndRules, round: PostedRound): Round => ({
  ...round,
  book: rulebook(game, { rules }),
});

const api = {
  advise: (game: GameAndRules, round: PostedRound, seen: readonly Card[] | null) =>
    advise(withBook(game, round), seen),

  judge: (game: GameAndRules, round: PostedRound, seen: readonly Card[] | null, made: Move) =>
    judgeMove(withBook(game, round), seen, made),
};

export type CoachApi = typeof api;

expose(api);
