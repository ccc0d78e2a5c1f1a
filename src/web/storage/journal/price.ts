import { chartMoveIn, judgeMove } from "../../../analysis/coach/coach.ts";
import { cardsOnShow } from "../../../analysis/coach/known-cards.ts";
import { gameValue } from "../../../analysis/solver/game-value.ts";
import { modelFor } from "../../../analysis/solver/model.ts";
import type { Card } from "../../../core/cards.ts";
import type { Rulebook } from "../../../core/game.ts";
import { type Move, type MoveName, moveNameOf } from "../../../core/moves.ts";
import { seedFromText } from "../../../core/random.ts";
import { handAt, type Round } from "../../../core/round.ts";
import { apply } from "../../../core/state-machine.ts";
import { playerAt, replay, roundFromBets } from "../../../history/record.ts";
import { at } from "../../../util/data.ts";
import {
  bookOf,
  isForChips,
  type PlayedRound,
  type Price,
  type PricedMistake,
  playerSideOf,
} from "./records.ts";

const houseName = ({ id, storedRules }: Rulebook): string =>
  seedFromText(JSON.stringify([id, storedRules])).slice(0, 12);

const edges = new Map<string, number>();

function edgeOf(book: Rulebook): number {
  const name = houseName(book);
  const edge = edges.get(name) ?? gameValue(modelFor(book)).ev;
  edges.set(name, edge);
  return edge;
}

/** Suits, the bet and the cards that make up a total are left out, as a chart leaves them out. */
function situationOf(round: Round, played: Move, better: MoveName): string {
  const { book, dealer, need, phase } = round;
  const total = (cards: readonly Card[]): string => {
    const score = book.score(cards, false);
    return `${score.soft ? "soft " : ""}${score.total}`;
  };
  const kind = (): string => {
    if (need.type === "move" && need.by === "bank") return `bank ${total(dealer.cards)}`;
    if (need.type === "move" && need.moves.includes("even-money")) return "even money";
    if (phase === "offers" || moveNameOf(played) === "insure") return "offer";
    const pair = need.type === "move" && need.moves.includes("split");
    return `${pair ? "pair " : ""}${total(handAt(round, round.turn).cards)}`;
  };
  // Insuring is the same mistake whichever play the hand called for.
  const instead = moveNameOf(played) === "insure" ? "decline" : better;
  return [houseName(book), kind(), total(dealer.upCard ? [dealer.upCard] : []), instead].join("/");
}

/** A move is right if it is best from a full shoe, or the chart's, or best from the cards that the coach had seen. */
export function slipAt(
  round: Round,
  step: number,
  played: Move,
  seenBefore?: readonly Card[],
): PricedMistake | null {
  const verdict = judgeMove(round, null, played);
  if (!verdict || verdict.followsChart) return null;
  if (seenBefore && !judgeMove(round, [...seenBefore, ...cardsOnShow(round)], played)) return null;
  const { better, cost } = verdict;
  return { step, played, better, cost, situation: situationOf(round, played, better) };
}

/** Parts the clock's wrong moves from the player's, and adds up each. */
function priceWith(
  played: PlayedRound,
  wrongMoves: readonly PricedMistake[],
  { edge, clock = 0 }: Pick<Price, "edge" | "clock">,
): Price {
  const isByClock = ({ step }: PricedMistake): boolean => "timedOut" in at(played.record.steps, step);
  const costOf = (some: readonly PricedMistake[]): number => some.reduce((sum, { cost }) => sum + cost, 0);
  const slips = wrongMoves.filter((slip) => !isByClock(slip));
  if (!isForChips(played)) return { edge: 0, cost: 0, slips };
  const byClock = clock + costOf(wrongMoves.filter(isByClock));
  return { edge, cost: costOf(slips), slips, ...(byClock > 0 && { clock: byClock }) };
}

/** Values the bets and each of the player's moves from a full shoe. */
export function priceRound(played: PlayedRound): Price {
  const { record, player, seenBefore } = played;
  const book = bookOf(played);
  const { bet, sign } = playerSideOf(played);
  const wrongMoves: PricedMistake[] = [];
  let round = roundFromBets(book, record.bets);
  for (const [index, step] of record.steps.entries()) {
    const isPlayers = step.type === "move" && playerAt(record, step.by) === player;
    const slip = isPlayers && slipAt(round, index, step.move, seenBefore);
    if (slip) wrongMoves.push(slip);
    round = apply(round, step);
  }
  return priceWith(played, wrongMoves, { edge: sign * bet * edgeOf(book) });
}

/**
 * Corrects a stored price whose slips may include the chart's moves and the clock's, without solving the whole round
 * again. A correct price comes back as it is.
 */
export function revisePrice(played: PlayedRound, price: Price): Price {
  const wrongMoves = price.slips.flatMap((slip) => {
    const round = replay(bookOf(played), played.record, slip.step);
    // Insurance passed up is no mistake, but its cost may hide a wrong play of the hand.
    if (slip.better === "insure") return slipAt(round, slip.step, slip.played) ?? [];
    if (chartMoveIn(round) === slip.played) return [];
    return { ...slip, situation: situationOf(round, slip.played, slip.better) };
  });
  return priceWith(played, wrongMoves, price);
}
