import type { MoveName } from "../../core/moves.ts";
import type { Ending } from "../solver/ending.ts";
import { type Advice, bestOf, type Why } from "./advice.ts";

/** What the moves of a hand in play come to. */
export interface Prospects {
  readonly values: Advice["values"];
  /** Of those moves on offer that keep one hand in play. */
  readonly endings: Readonly<Partial<Record<MoveName, Ending>>>;
  /** The chance that the next card busts the hand. */
  readonly bust: number;
}

/** A smaller difference in chances would vanish in the sentence's rounding. */
const TELLING = 0.002;

/** The figure that most favours the better move; none where the size of the stake decides. */
function oddsBetween({ endings, bust }: Prospects, better: MoveName, worse: MoveName): Why | undefined {
  const [good, bad] = [endings[better], endings[worse]];
  if (!good || !bad) return undefined;
  const [moreWins, fewerLosses] = [good.win - bad.win, bad.lose - good.lose];
  if (Math.max(moreWins, fewerLosses) < TELLING) return undefined;
  const by = moreWins > fewerLosses - TELLING ? "win" : "lose";
  return { kind: "odds", better, worse, by, chances: [good[by], bad[by]], bust };
}

/** Why the best move beats `rival`, which is by default the move that a player would most likely weigh it against. */
export function reasonAgainst(prospects: Prospects, rival?: MoveName): Why {
  const { values, endings } = prospects;
  const [better, value] = bestOf(values);
  const [runnerUp, otherwise] = bestOf(values, better);
  if (better === "split" || better === "surrender") return { kind: better, value, otherwise };
  const opposite = better === "hit" ? "stand" : "hit";
  const worse = rival ?? (better !== "double" && opposite in values ? opposite : runnerUp);
  const { double, stand } = endings;
  if (better === "double" && double && double.win > double.lose) return { kind: "double", ...double };
  if (worse === "double" && double && double.win < double.lose) return { kind: "rash-double", ...double };
  if (worse === better && stand) return { kind: "stand", ...stand };
  const odds = better === "double" ? undefined : oddsBetween(prospects, better, worse);
  return odds ?? { kind: "averages", better, worse, value, otherwise: values[worse] ?? otherwise };
}
