// Chooses the chances that best explain why one move beats another. Each language puts them into a sentence.
import type { Rulebook } from "../../core/game.ts";
import type { MoveName } from "../../core/moves.ts";
import type { SolvedHand } from "../solver/hand-value.ts";
import type { WinLoss } from "../solver/win-loss.ts";
import { bestOf, type Rationale, rankedMoves, type Valuation } from "./advice.ts";

/** A smaller difference in chances would vanish in the sentence's rounding. */
const VISIBLE_GAP = 0.002;

const stakesAfter = (move: MoveName): number => (move === "double" || move === "split" ? 2 : 1);

interface Stakes {
  /** No chips are the house's, and no move is free. */
  readonly hasPlainStakes: boolean;
  /** The game has no double and no surrender. */
  readonly hasOnlyBonuses: boolean;
}

/** Why the best move of a hand in play is best, and why each other move is worse. */
function playRationales(
  values: Valuation["values"],
  solved: SolvedHand,
  { hasPlainStakes, hasOnlyBonuses }: Stakes,
): Pick<Valuation, "why" | "whyNot"> {
  const { standing, bustChance: bust } = solved.value;
  const stand = { win: standing.win, lose: standing.lose };
  const afterDrawing = new Map<MoveName, WinLoss>();
  for (const move of ["hit", "double", "split"] as const)
    if (move in values) afterDrawing.set(move, solved.winLossAfter(move));
  const [better] = bestOf(values);

  function against(worse: MoveName): Rationale {
    const [good, bad] = [afterDrawing.get(better) ?? stand, afterDrawing.get(worse) ?? stand];
    if (worse === better) return { kind: "stand", ...stand };
    if (!hasPlainStakes) return { kind: "free-stake", better, worse, endings: [good, bad] };
    if (better === "surrender") return { kind: "surrender", playOn: worse, ...bad };
    if (worse === "surrender") return { kind: "rash-surrender", playOn: better, ...good };
    if (better !== "split" && worse !== "split") {
      if (better === "double" && good.win > good.lose) return { kind: "double", ...good };
      if (worse === "double" && bad.win < bad.lose) return { kind: "rash-double", ...bad };
      // One figure is enough where it clearly favours the better move. The chance of winning is preferred.
      const [moreWins, fewerLosses] = [good.win - bad.win, bad.lose - good.lose];
      const by = moreWins > fewerLosses - VISIBLE_GAP ? "win" : "lose";
      if (better !== "double" && Math.max(moreWins, fewerLosses) >= VISIBLE_GAP)
        return { kind: "odds", better, worse, by, chances: [good[by], bad[by]], bust };
    }
    if (hasOnlyBonuses) {
      const { ev } = solved.value;
      const gain = (ev[better as keyof typeof ev] ?? 0) - (ev[worse as keyof typeof ev] ?? 0);
      if (gain - (good.win - good.lose) + (bad.win - bad.lose) > VISIBLE_GAP)
        return { kind: "outcomes", better, worse, endings: [good, bad], bySize: true, byBonus: true };
    }
    const bySize =
      stakesAfter(better) * (good.win - good.lose) + VISIBLE_GAP < stakesAfter(worse) * (bad.win - bad.lose);
    return { kind: "outcomes", better, worse, endings: [good, bad], bySize };
  }

  // The main reason compares the best move with the one that a player would most likely weigh against it.
  const opposite = better === "hit" ? "stand" : better === "stand" && "hit";
  const others = rankedMoves(values).slice(1);
  return {
    why: against(opposite && opposite in values ? opposite : bestOf(values, better)[0]),
    whyNot: Object.fromEntries(others.map(([move]) => [move, against(move)])),
  };
}

/**
 * The reasons for a hand that may also draw face down, which is a hit to the solver, or raise, which changes the stake
 * and not the play. Only a person's bank can be bluffed.
 */
export function handRationales(
  values: Valuation["values"],
  solved: SolvedHand,
  { facesPerson, ...stakes }: Stakes & { facesPerson: boolean },
): Pick<Valuation, "why" | "whyNot"> {
  const { raise, "hit-down": hitDown, ...plays } = values;
  const { why, whyNot: ofPlays } = playRationales(plays, solved, stakes);
  const whyNot = { ...ofPlays };
  if (hitDown !== undefined && whyNot.hit) whyNot["hit-down"] = whyNot.hit;
  if (raise === undefined) return { why, whyNot };
  const [play] = bestOf(plays);
  const { win, lose } = play === "hit" ? solved.winLossAfter("hit") : solved.value.standing;
  const facts = { win, lose, perChip: solved.value.ev[play === "hit" ? "hit" : "stand"] ?? 0 };
  if (bestOf(values)[0] === "raise") return { why: { kind: "raise", ...facts }, whyNot };
  return { why, whyNot: { ...whyNot, raise: { kind: facesPerson ? "bluff" : "rash-raise", ...facts } } };
}

export function insuranceRationale(book: Rulebook, chance: number): Rationale {
  const [won, staked] = book.insurance?.pays ?? [0, 1];
  return { kind: "insurance", chance, breakEven: staked / (won + staked) };
}
