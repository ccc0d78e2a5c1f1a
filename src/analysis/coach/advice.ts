// The shape of the coach's advice, and what can be read from it without solving anything. The first page and the
// command line's start-up import this file, so it may import only types from the solver.
import { amountOf, type Move, type MoveName, moveNameOf } from "../../core/moves.ts";
import type { WinLoss } from "../solver/win-loss.ts";

export const COACH_MODES = ["off", "hint", "mistakes"] as const;
/** The shoe that the coach assumes: a full one, as a chart does, or one without the cards seen since the shuffle. */
export const COACH_SOURCES = ["shoe", "seen"] as const;

export type CoachMode = (typeof COACH_MODES)[number];
export type CoachSource = (typeof COACH_SOURCES)[number];

interface MovePair {
  readonly better: MoveName;
  readonly worse: MoveName;
}

/** How often each of two moves wins, or loses, with best play after it. */
export interface ChanceComparison extends MovePair {
  readonly kind: "odds";
  readonly by: "win" | "lose";
  readonly chances: readonly [better: number, worse: number];
  /** The chance that the next card busts the hand. */
  readonly bust: number;
}

/** How often two moves win and lose, where one chance does not tell them apart. A split's chances are per hand. */
export interface WinLossComparison extends MovePair {
  readonly kind: "outcomes";
  readonly endings: readonly [better: WinLoss, worse: WinLoss];
  /** The chances favour the worse move: later doubles, surrenders or bonuses make up the difference. */
  readonly bySize: boolean;
  /** Given in a game with neither doubles nor surrender, where only a bonus can. */
  readonly byBonus?: true;
}

/** The facts behind a piece of advice, in no language. Chances are from 0 to 1. */
export type Rationale =
  | ChanceComparison
  | WinLossComparison
  | (MovePair & { readonly kind: "free-stake"; readonly endings: WinLossComparison["endings"] })
  | { readonly kind: "stand" | "double" | "rash-double"; readonly win: number; readonly lose: number }
  | ({ readonly kind: "surrender" | "rash-surrender"; readonly playOn: MoveName } & WinLoss)
  | { readonly kind: "insurance" | "even-money"; readonly chance: number; readonly breakEven: number }
  | { readonly kind: "bank-ahead" | "bank-behind"; readonly bust: number; readonly win: number }
  /** How the hand ends with best play, and what it nets on each chip staked. */
  | ({ readonly kind: "raise" | "rash-raise" | "bluff"; readonly perChip: number } & WinLoss)
  /** `beaten` is the share of the stakes that a family's bank can expect to collect as it stands. */
  | { readonly kind: "bank-draws" | "bank-stands"; readonly bust: number; readonly beaten: number };

/** What advice takes for granted of other people: that the bank draws as the house does, or that seats play well. */
export type Assumption = "house-bank" | "sound-seats";

/** A move that may be made for fewer chips than its value assumes: the value of it for nothing, and those chips. */
interface SizedMove {
  readonly forNothing: number;
  readonly most: number;
}

/** Insurance that is bought beside a hand in play, in any amount, without ending its turn. */
export interface InsuranceAdvice {
  readonly perChip: number;
  readonly most: number;
  /** The moves that give up the seat's last chance to buy it. */
  readonly lapsesOn: readonly MoveName[];
  readonly why: Rationale;
}

/** The hand that a decision is about. */
export interface HandSummary {
  readonly total: number;
  readonly soft: boolean;
  /** The value of each card of a pair that may be split. */
  readonly pairOf: number | "ace" | null;
  /** The up card's value or, for a banker who faces one open hand, the total to beat. */
  readonly against: number | "ace" | null;
  /** The hand's place among the player's hands, from 1; `null` if the player has only one. */
  readonly handNumber: number | null;
}

/** What the moves of a decision are worth, and why. */
export interface Valuation {
  readonly best: MoveName;
  /**
   * The expected net of each move on offer, in chips. Insurance is valued alone, at the most that can be bought,
   * and declining it is worth 0.
   */
  readonly values: Readonly<Partial<Record<MoveName, number>>>;
  readonly why: Rationale;
  /** For the other moves of a hand in play: why each is worse than the best. */
  readonly whyNot?: Readonly<Partial<Record<MoveName, Rationale>>>;
  readonly sideBet?: InsuranceAdvice;
  readonly smallDouble?: SizedMove;
  readonly smallRaise?: SizedMove;
  /** It is 0 in a round with no bet, which is valued as if one chip were at stake. */
  readonly stake: number;
  readonly exact: boolean;
  /** Values that rest on an assumption are never exact. */
  readonly assumes?: Assumption;
}

export interface Advice extends Valuation {
  readonly situation: HandSummary;
  readonly source: CoachSource;
}

export interface SuboptimalMove {
  readonly move: MoveName;
  readonly better: MoveName;
  /** In chips, on average. */
  readonly cost: number;
  readonly why: Rationale;
  readonly advice: Advice;
}

/** A suboptimal move that follows the chart gets a remark, and is never counted as a mistake. So does a bluff. */
export interface JudgedMove extends SuboptimalMove {
  readonly followsChart: boolean;
}

/** Differences below this are rounding, so either move is right. */
export const TIE = 1e-9;

/** The moves with their values, best first. Tied moves keep their order. */
export const rankedMoves = (values: Advice["values"]): [MoveName, number][] =>
  (Object.entries(values) as [MoveName, number][]).sort(([, a], [, b]) =>
    Math.abs(a - b) < TIE ? 0 : b - a,
  );

export const bestOf = (values: Advice["values"], except?: MoveName): [MoveName, number] =>
  rankedMoves(values).find(([move]) => move !== except) ?? ["stand", 0];

/** The moves in display order. A side bet's value is not the hand's, so it comes first if it gains, and else last. */
export function listedValues({ values, sideBet, best }: Advice): [MoveName, number][] {
  const place = ([move]: [MoveName, number]): number =>
    sideBet && move === "insure" ? (best === "insure" ? -1 : 1) : 0;
  return rankedMoves(values).sort((a, b) => place(a) - place(b));
}

/** The best move other than a side bet, with its value. */
export const bestPlay = ({ values, sideBet }: Advice): [MoveName, number] =>
  bestOf(values, sideBet && "insure");

export function valueOfMove({ values, smallDouble, smallRaise }: Advice, made: Move): number | undefined {
  const move = moveNameOf(made);
  const [whole, amount, sized] = [values[move], amountOf(made), move === "raise" ? smallRaise : smallDouble];
  if (whole === undefined || amount === undefined || !sized) return whole;
  const { forNothing, most } = sized;
  return forNothing + ((whole - forNothing) * amount) / most;
}

/** What a move gives up; `null` if no other was worth more. To judge a player, use `judgeByAdvice`. */
export function compareWithBest(advice: Advice, made: Move): SuboptimalMove | null {
  const { sideBet, why, whyNot } = advice;
  const move = moveNameOf(made);
  const [better, best] = bestPlay(advice);
  const ifCostly = (cost: number, instead: MoveName, reason: Rationale): SuboptimalMove | null =>
    cost > TIE ? { move, better: instead, cost, why: reason, advice } : null;
  if (sideBet && move === "insure")
    return ifCostly(-sideBet.perChip * (amountOf(made) ?? sideBet.most), better, sideBet.why);
  const misplay = ifCostly(best - (valueOfMove(advice, made) ?? best), better, whyNot?.[move] ?? why);
  if (misplay || !sideBet?.lapsesOn.includes(move)) return misplay;
  return ifCostly(sideBet.perChip * sideBet.most, "insure", sideBet.why);
}

/** `null` for a best move. No chart insures, so going without insurance always follows the chart. */
export function judgeByAdvice(advice: Advice, made: Move, chartMove: MoveName | null): JudgedMove | null {
  const mistake = compareWithBest(advice, made);
  if (!mistake) return null;
  const { move, better, why } = mistake;
  const isChartMove = (move === "hit-down" ? "hit" : move) === chartMove && better !== chartMove;
  return { ...mistake, followsChart: isChartMove || better === "insure" || why.kind === "bluff" };
}

/** Whether the move costs under a hundredth of the stake. */
export const isClose = ({ cost, advice }: SuboptimalMove): boolean => cost < (advice.stake || 1) / 100;

/** The reason for the best move, which may be the side bet. */
export const whyBest = ({ best, sideBet, why }: Advice): Rationale =>
  (best === "insure" && sideBet?.why) || why;
