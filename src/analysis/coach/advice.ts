import { amountOf, type Move, type MoveName, nameOf } from "../../core/moves.ts";

export const COACH_MODES = ["off", "hint", "mistakes"] as const;
/** What the coach takes the shoe to be: full, as a chart does, or short of the cards seen since the shuffle. */
export const COACH_SOURCES = ["shoe", "seen"] as const;

export type CoachMode = (typeof COACH_MODES)[number];
export type CoachSource = (typeof COACH_SOURCES)[number];

interface Rivals {
  readonly better: MoveName;
  readonly worse: MoveName;
}

/** How often each of two moves wins, or loses, with best play after it. */
export interface Odds extends Rivals {
  readonly kind: "odds";
  readonly by: "win" | "lose";
  readonly chances: readonly [better: number, worse: number];
  /** The chance that the next card busts the hand. */
  readonly bust: number;
}

/** The facts behind a piece of advice, in no language. Values are in chips, and chances from 0 to 1. */
export type Why =
  | Odds
  | ({ readonly kind: "averages"; readonly value: number; readonly otherwise: number } & Rivals)
  | { readonly kind: "stand" | "double" | "rash-double"; readonly win: number; readonly lose: number }
  | { readonly kind: "split" | "surrender"; readonly value: number; readonly otherwise: number }
  | { readonly kind: "insurance" | "even-money"; readonly chance: number; readonly breakEven: number }
  | { readonly kind: "bank-ahead" | "bank-behind"; readonly bust: number; readonly win: number };

/** Insurance that is bought beside a hand in play, in any amount, without ending its turn. */
export interface SideBet {
  readonly perChip: number;
  readonly most: number;
  /** The moves that give up the seat's last chance to buy it. */
  readonly lapsesOn: readonly MoveName[];
  readonly why: Why;
}

export interface Advice {
  readonly best: MoveName;
  /**
   * The expected net of each move on offer, in chips. Insurance offered before play is valued alone, beside 0
   * for declining; a side bet is valued at its most, together with the best play of the hand.
   */
  readonly values: Readonly<Partial<Record<MoveName, number>>>;
  readonly why: Why;
  /** Where another move has a reason of its own for being worse. */
  readonly whyNot?: Readonly<Partial<Record<MoveName, Why>>>;
  readonly sideBet?: SideBet;
  /** 0 in a round for the score alone, which is valued as if one chip were at stake. */
  readonly stake: number;
  readonly exact: boolean;
}

export interface Mistake {
  readonly move: MoveName;
  readonly better: MoveName;
  /** In chips, on average. */
  readonly cost: number;
  readonly why: Why;
  readonly advice: Advice;
}

/** Differences below this are rounding, so either move is right. */
const TIE = 1e-9;

/** Best first. Of two equal moves, the one listed first stays first. */
export const ranked = (values: Advice["values"]): [MoveName, number][] =>
  (Object.entries(values) as [MoveName, number][]).sort(([, a], [, b]) =>
    Math.abs(a - b) < TIE ? 0 : b - a,
  );

export const bestOf = (values: Advice["values"], except?: MoveName): [MoveName, number] =>
  ranked(values).find(([move]) => move !== except) ?? ["stand", 0];

/** What was wrong with a move; `null` if no other was worth more. */
export function mistakeIn(advice: Advice, made: Move): Mistake | null {
  const { values, sideBet, why, whyNot } = advice;
  const move = nameOf(made);
  const [better, best] = bestOf(values, sideBet && "insure");
  const costing = (cost: number, instead: MoveName, reason: Why): Mistake | null =>
    cost > TIE ? { move, better: instead, cost, why: reason, advice } : null;
  if (sideBet && move === "insure")
    return costing(-sideBet.perChip * (amountOf(made) ?? sideBet.most), better, sideBet.why);
  const misplay = best - (values[move] ?? best);
  const forgone = sideBet?.lapsesOn.includes(move) ? sideBet.perChip * sideBet.most : 0;
  return sideBet && forgone > TIE
    ? costing(misplay + forgone, "insure", sideBet.why)
    : costing(misplay, better, whyNot?.[move] ?? why);
}

/** A mistake that costs under a hundredth of the stake. */
export const isClose = ({ cost, advice }: Mistake): boolean => cost < (advice.stake || 1) / 100;

/** The reason for the best move, which may be the side bet. */
export const whyBest = ({ best, sideBet, why }: Advice): Why => (best === "insure" && sideBet?.why) || why;
