import { expose } from "comlink";
import { advise, judgeMove } from "../../../analysis/coach/coach.ts";
import type { Card } from "../../../core/cards.ts";
import type { Move } from "../../../core/moves.ts";
import { type PostedRound, unpackRound } from "../state/posted-round.ts";

const api = {
  advise: (round: PostedRound, seen: readonly Card[] | null) => advise(unpackRound(round), seen),

  judge: (round: PostedRound, seen: readonly Card[] | null, made: Move) =>
    judgeMove(unpackRound(round), seen, made),
};

export type CoachApi = typeof api;

expose(api);
