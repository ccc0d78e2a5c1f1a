import type { MoveName } from "../../core/moves.ts";
import type { WinLoss } from "../solver/hand-evaluator.ts";
import { bestOf, type Rationale, type Valuation } from "./advice.ts";

/** What the moves of a hand in play come to. */
export interface Prospects {
  readonly values: Valuation["values"];
  /** Of each move on offer but surrender. */
  readonly endings: Readonly<Partial<Record<MoveName, WinLoss>> & { stand: WinLoss }>;
  /** The chance that the next card busts the hand. */
  readonly bust: number;
}

/** A smaller difference in chances would vanish in the sentence's rounding. */
const TELLING = 0.002;

const stakesAfter = (move: MoveName): number => (move === "double" || move === "split" ? 2 : 1);

const endingOf = ({ endings }: Prospects, move: MoveName): WinLoss => endings[move] ?? endings.stand;

/** The one figure that most favours the better move, if any does. */
function oddsBetween(prospects: Prospects, better: MoveName, worse: MoveName): Rationale | undefined {
  const [good, bad] = [endingOf(prospects, better), endingOf(prospects, worse)];
  const [moreWins, fewerLosses] = [good.win - bad.win, bad.lose - good.lose];
  if (Math.max(moreWins, fewerLosses) < TELLING) return undefined;
  const by = moreWins > fewerLosses - TELLING ? "win" : "lose";
  return { kind: "odds", better, worse, by, chances: [good[by], bad[by]], bust: prospects.bust };
}

function outcomesOf(prospects: Prospects, better: MoveName, worse: MoveName): Rationale {
  const [good, bad] = [endingOf(prospects, better), endingOf(prospects, worse)];
  const bySize =
    stakesAfter(better) * (good.win - good.lose) + TELLING < stakesAfter(worse) * (bad.win - bad.lose);
  return { kind: "outcomes", better, worse, endings: [good, bad], bySize };
}

/** Why the best move beats `rival`, which is by default the move that a player would most likely weigh it against. */
export function reasonAgainst(prospects: Prospects, rival?: MoveName): Rationale {
  const { values, endings } = prospects;
  const [better] = bestOf(values);
  const opposite = better === "hit" ? "stand" : better === "stand" && "hit";
  const worse = rival ?? (opposite && opposite in values ? opposite : bestOf(values, better)[0]);
  const { double, stand } = endings;
  if (worse === better) return { kind: "stand", ...stand };
  if (better === "surrender") return { kind: "surrender", playOn: worse, ...endingOf(prospects, worse) };
  if (worse === "surrender")
    return { kind: "rash-surrender", playOn: better, ...endingOf(prospects, better) };
  if (better === "split" || worse === "split") return outcomesOf(prospects, better, worse);
  if (better === "double" && double && double.win > double.lose) return { kind: "double", ...double };
  if (worse === "double" && double && double.win < double.lose) return { kind: "rash-double", ...double };
  const odds = better === "double" ? undefined : oddsBetween(prospects, better, worse);
  return odds ?? outcomesOf(prospects, better, worse);
}
