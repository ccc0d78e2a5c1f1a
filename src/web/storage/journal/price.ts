import { layoutOf } from "../../../analysis/chart/layout.ts";
import { chartMoveIn, judgeMove } from "../../../analysis/coach/coach.ts";
import { cardsOnShow, knownAt } from "../../../analysis/coach/known-cards.ts";
import { stakeNumberOf } from "../../../analysis/coach/valuation.ts";
import { gameValue } from "../../../analysis/solver/game-value.ts";
import { modelFor, NONE } from "../../../analysis/solver/model.ts";
import { sideBetValue } from "../../../analysis/solver/side-bet-value.ts";
import type { Card } from "../../../core/cards.ts";
import type { Rulebook } from "../../../core/game.ts";
import { type Move, type MoveName, moveNameOf } from "../../../core/moves.ts";
import { seedFromText } from "../../../core/random.ts";
import { handAt, type Round } from "../../../core/round.ts";
import { withoutSideBets } from "../../../games/without-side-bets.ts";
import { playerAt } from "../../../history/record.ts";
import { at, sum } from "../../../util/data.ts";
import {
  bookOf,
  isForChips,
  type PlayedRound,
  type Price,
  type PricedMistake,
  playerSideOf,
  sideBetsOf,
} from "./records.ts";

const rulesHash = ({ id, storedRules }: Rulebook): string =>
  seedFromText(JSON.stringify([id, storedRules])).slice(0, 12);

const edges = new Map<string, number>();

function memoised(key: string, solve: () => number): number {
  const edge = edges.get(key) ?? solve();
  edges.set(key, edge);
  return edge;
}

const edgeOf = (book: Rulebook): number => memoised(rulesHash(book), () => gameValue(modelFor(book)).ev);

/** The expected result of the player's chips on each side bet; `undefined` if there are none. */
function sideEdgesOf(played: PlayedRound): Price["sides"] {
  const book = bookOf(played);
  const sides: Record<string, number> = {};
  for (const { sideBet, stake } of sideBetsOf(played)) {
    const { name } = sideBet;
    const edge = memoised(`${rulesHash(book)}/${name}`, () => sideBetValue(book, sideBet, false).ev);
    sides[name] = (sides[name] ?? 0) + stake * edge;
  }
  return Object.keys(sides).length > 0 ? sides : undefined;
}

/** The name of the chart's row for the hand in turn, such as `hard 14 (4+ cards)` or `free soft 18`. */
function chartRowOf(round: Round, maySplit: boolean): string {
  const model = modelFor(round.book);
  const { rows, cardsRow, totalRow } = layoutOf(model);
  const hand = handAt(round, round.turn);
  const number = model.hands.numberOf(hand.cards);
  const byCards = at(cardsRow, number);
  const goesByCards = byCards !== NONE && (maySplit || at(rows, byCards).section === "suits");
  return at(rows, goesByCards ? byCards : totalRow(number, stakeNumberOf(model, hand))).hand;
}

/**
 * The key of a decision. It ignores whatever the game's chart does: the bet, the side bets and, in most games, the
 * cards that make up a total. Keys are stored, so their text must not change.
 */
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
    if (!book.game.hasPlainChart) return chartRowOf(round, pair);
    return `${pair ? "pair " : ""}${total(handAt(round, round.turn).cards)}`;
  };
  // Insuring is the same mistake whichever play the hand called for.
  const instead = moveNameOf(played) === "insure" ? "decline" : better;
  return [
    rulesHash(withoutSideBets(book)),
    kind(),
    total(dealer.upCard ? [dealer.upCard] : []),
    instead,
  ].join("/");
}

/** A move is no mistake if it is best from a full shoe, is basic strategy, or is best given the cards seen. */
export function mistakeAt(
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

/** Separates the clock's wrong moves from the player's, and adds up the cost of each kind. */
function priceWith(
  played: PlayedRound,
  wrongMoves: readonly PricedMistake[],
  { edge, sides, clock = 0 }: Pick<Price, "edge" | "sides" | "clock">,
): Price {
  const isByClock = ({ step }: PricedMistake): boolean => "timedOut" in at(played.record.steps, step);
  const costOf = (some: readonly PricedMistake[]): number => sum(some.map(({ cost }) => cost));
  const slips = wrongMoves.filter((mistake) => !isByClock(mistake));
  if (!isForChips(played)) return { edge: 0, cost: 0, slips };
  const byClock = clock + costOf(wrongMoves.filter(isByClock));
  return {
    edge,
    cost: costOf(slips),
    slips,
    ...(byClock > 0 && { clock: byClock }),
    ...(sides && { sides }),
  };
}

/** Values the bets and each of the player's moves from a full shoe, by what the player knew at the time. */
export function priceRound(played: PlayedRound): Price {
  const { record, player, seenBefore } = played;
  const book = bookOf(played);
  const { bet, sign } = playerSideOf(played);
  const wrongMoves: PricedMistake[] = [];
  for (const [index, step] of record.steps.entries()) {
    const isPlayers = step.type === "move" && playerAt(record, step.by) === player;
    const mistake = isPlayers && mistakeAt(knownAt(book, record, index), index, step.move, seenBefore);
    if (mistake) wrongMoves.push(mistake);
  }
  const sides = sideEdgesOf(played);
  const edge = sign * bet * edgeOf(withoutSideBets(book)) + sum(Object.values(sides ?? {}));
  return priceWith(played, wrongMoves, { edge, sides });
}

/**
 * Corrects a price from the first release, which could count basic strategy and the clock's moves as the player's
 * mistakes. It does not solve the whole round again. A correct price comes back unchanged.
 */
export function revisePrice(played: PlayedRound, price: Price): Price {
  const wrongMoves = price.slips.flatMap((mistake) => {
    const round = knownAt(bookOf(played), played.record, mistake.step);
    // Declining insurance is no mistake, but its cost may have hidden a wrong play of the hand.
    if (mistake.better === "insure") return mistakeAt(round, mistake.step, mistake.played) ?? [];
    if (chartMoveIn(round) === mistake.played) return [];
    return { ...mistake, situation: situationOf(round, mistake.played, mistake.better) };
  });
  return priceWith(played, wrongMoves, price);
}
