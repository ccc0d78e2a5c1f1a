import { expose } from "comlink";
import { advise, judgeMove } from "../../../analysis/coach/coach.ts";
import type { Card } from "../../../core/cards.ts";
import type { Move } from "../../../core/moves.ts";
import type { Round } from "../../../core/round.ts";
import { rulebook } from "../../../games/index.ts";
import type { GameAndRules } from "../../platform/background.ts";

const api = {
  advise: ({ game, rules }: GameAndRules, round: Omit<Round, "book">, seen: readonly Card[] | null) =>
    advise({ ...round, book: rulebook(game, { rules }) }, seen),

  judge: (
    { game, rules }: GameAndRules,
    round: Omit<Round, "book">,
    seen: readonly Card[] | null,
    made: Move,
  ) => judgeMove({ ...round, book: rulebook(game, { rules }) }, seen, made),
};

export type CoachApi = typeof api;

expose(api);
