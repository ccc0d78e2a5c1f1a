// What a plan does at a decision, and the grade of the move that was made. It solves, so only workers import it.
import type { Card } from "../../core/cards.ts";
import { toNumber } from "../../core/chips.ts";
import { cardsDealtTo } from "../../core/game.ts";
import { doubleCost, maxInsurance, raiseCost } from "../../core/legality.ts";
import { amountOf, type Move, type MoveName, moveNameOf } from "../../core/moves.ts";
import { boxAt, type Decision, handAt, type Round } from "../../core/round.ts";
import { type Advice, type HandSummary, valueOfMove } from "../coach/advice.ts";
import { advise, chartColumnIn, chartMoveIn, handSummaryOf } from "../coach/coach.ts";
import { covers } from "../counting/index-text.ts";
import type { Indices, PlayingIndex } from "../counting/indices.ts";
import type { FairCount } from "./fair-count.ts";

/** What the plan says of a play: its move, and the index that makes it depart or that would at another count. */
interface PlayRuling {
  readonly kind: "play";
  readonly wanted: MoveName;
  readonly departs: boolean;
  readonly index: PlayingIndex | null;
}

/** What the plan says of insurance or even money, which it takes `from` a count up, or never. */
interface OfferRuling {
  readonly kind: "insurance";
  readonly wanted: MoveName;
  readonly departs: boolean;
  readonly offer: "insure" | "even-money";
  readonly from: number | null;
}

export type Ruling = PlayRuling | OfferRuling;

export type MoveGrade = Ruling & {
  readonly right: boolean;
  readonly count: number;
  readonly made: MoveName;
  readonly situation: HandSummary;
};

const distanceTo = ({ min, max }: PlayingIndex, count: number): number =>
  Math.max(0, (min ?? count) - count, count - (max ?? count));

function playRuling({ indices }: Indices, round: Round, count: number): PlayRuling {
  const vs = chartColumnIn(round).name;
  const inColumn = indices.filter((index) => index.vs === vs);
  const charted = chartMoveIn(round);
  const inForce = inColumn.filter((index) => covers(index, count));
  const wanted = chartMoveIn(round, inForce) ?? "stand";
  const departs = wanted !== charted;
  const bearsOnHand = (index: PlayingIndex): boolean =>
    departs ? chartMoveIn(round, [index]) === wanted : chartMoveIn(round, [index]) !== charted;
  const index = inColumn.toSorted((a, b) => distanceTo(a, count) - distanceTo(b, count)).find(bearsOnHand);
  return { kind: "play", wanted, departs, index: index ?? null };
}

function offerRuling(plan: Indices, { moves }: Decision, count: number): OfferRuling {
  const offer = moves.includes("even-money") ? "even-money" : "insure";
  const from = offer === "insure" ? plan.insureFrom : plan.evenMoneyFrom;
  const departs = from !== null && count >= from;
  return { kind: "insurance", wanted: departs ? offer : "decline", departs, offer, from };
}

/** Where insurance is sold during play, a plan buys it at a seat's first decision. */
export function isInsuranceDecision(round: Round): boolean {
  const { need, phase, book } = round;
  if (need.type !== "move") return false;
  if (phase === "offers") return true;
  const { cards, split, box } = handAt(round, round.turn);
  const isFirst = !split && cards.length === cardsDealtTo(book, "seats");
  return need.moves.includes("insure") && isFirst && boxAt(round, box).insurance === 0;
}

/** What the plan does first at the open decision. */
export function rulingAt(plan: Indices, round: Round, need: Decision, count: number): Ruling {
  const offer = isInsuranceDecision(round) && offerRuling(plan, need, count);
  return offer && (offer.departs || round.phase === "offers") ? offer : playRuling(plan, round, count);
}

/** A plan insures, doubles and raises for all that it may. */
function isForLess(round: Round, made: Move): boolean {
  const [move, amount] = [moveNameOf(made), amountOf(made)];
  if (amount === undefined) return false;
  const most =
    move === "insure" ? maxInsurance(round) : move === "raise" ? raiseCost(round) : doubleCost(round);
  return amount < toNumber(most);
}

/** A play that passes over insurance has two grades: one for going without it, and one for the play. */
export function gradeMove(plan: Indices, round: Round, { count, fair }: FairCount, move: Move): MoveGrade[] {
  const { need, phase } = round;
  if (need.type !== "move") return [];
  const name = moveNameOf(move);
  const situation = handSummaryOf(round, need);
  const isWhole = !isForLess(round, move);

  function grade(made: MoveName, ruleAt: (count: number) => Ruling, inFull: boolean): MoveGrade {
    const own = ruleAt(count);
    const agreeing = own.wanted === made ? own : fair.map(ruleAt).find(({ wanted }) => wanted === made);
    const right = inFull && agreeing !== undefined;
    return { ...(right ? agreeing : own), right, count, made, situation };
  }

  const byOffer = (each: number) => offerRuling(plan, need, each);
  if (phase === "offers" || name === "insure") return [grade(name, byOffer, isWhole)];
  const play = grade(name === "hit-down" ? "hit" : name, (each) => playRuling(plan, round, each), isWhole);
  return isInsuranceDecision(round) ? [grade("decline", byOffer, true), play] : [play];
}

/** What an error gives up against the plan's move, by advice from the cards seen. One that happens to gain costs 0. */
export function costOfError(advice: Advice, { kind, wanted, made }: MoveGrade, move: Move): number {
  const { values, sideBet } = advice;
  if (kind === "insurance" && sideBet) {
    const bought = made === "insure" ? (amountOf(move) ?? sideBet.most) : 0;
    return Math.max(0, sideBet.perChip * ((wanted === "insure" ? sideBet.most : 0) - bought));
  }
  const planned = values[wanted] ?? 0;
  return Math.max(0, planned - (valueOfMove(advice, move) ?? planned));
}

export type PricedGrade = MoveGrade & { readonly cost: number };

/** The hand is solved only if the move was wrong. */
export function pricedGrades(
  plan: Indices,
  round: Round,
  count: FairCount,
  seen: readonly Card[],
  move: Move,
): PricedGrade[] {
  const grades = gradeMove(plan, round, count, move);
  const advice = grades.some(({ right }) => !right) && advise(round, seen);
  return grades.map((grade) => ({
    ...grade,
    cost: advice && !grade.right ? costOfError(advice, grade, move) : 0,
  }));
}
