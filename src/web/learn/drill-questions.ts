import { type Advice, bestPlay, rankedMoves } from "../../analysis/coach/advice.ts";
import { advise, chartMoveIn } from "../../analysis/coach/coach.ts";
import type { Rulebook } from "../../core/game.ts";
import type { MoveName } from "../../core/moves.ts";
import { type RoundRecord, replay } from "../../history/record.ts";
import { at } from "../../util/data.ts";
import {
  cardsByValue,
  type DrillTopic,
  dealTo,
  fitsTopic,
  PRACTICE_BET,
  randomItem,
} from "./drill-topics.ts";

interface AdvisedDecision {
  /** The round so far, ending at the decision. */
  readonly record: RoundRecord;
  readonly advice: Advice;
}

export interface DrillQuestion extends AdvisedDecision {
  /** The move of basic strategy, which counts as a right answer even where it is not the best. */
  readonly chartMove: MoveName | null;
}

const CANDIDATES = 6;
const MOST_DEALS = 10_000;
/** A share of the bet that is added to every margin, so that a near tie does not crowd out all other hands. */
const MARGIN_OFFSET = 0.04;

/** Each card value is drawn with equal chance. Otherwise about a third of the up cards would be tens. */
export function randomHand(book: Rulebook, topic: DrillTopic): AdvisedDecision {
  const cardGroups = cardsByValue(book);
  const opening = book.deal.filter((to) => to === "seats").length;
  const draw = () => randomItem(randomItem(cardGroups));
  for (let deals = 0; deals < MOST_DEALS; deals++) {
    const upCard = draw();
    const cards = Array.from({ length: opening + randomItem([0, 0, 0, 1]) }, draw);
    const dealt = new Set([upCard, ...cards]).size > cards.length && dealTo(book, upCard, cards);
    const advice = dealt && fitsTopic(topic, dealt.round) && advise(dealt.round, null);
    if (dealt && advice) return { record: dealt.record, advice };
  }
  throw new Error(`These rules deal no hand for a drill of ${topic}.`);
}

/** How far the best play is ahead of the next, as a share of the bet. */
export function marginOf({ advice }: AdvisedDecision): number {
  const plays = rankedMoves(advice.values).filter(([move]) => move !== "insure");
  return (at(plays, 0)[1] - at(plays, 1)[1]) / PRACTICE_BET;
}

/** Deals a few hands and picks one at random. The closer a hand's two best plays, the likelier it is to be picked. */
function weightedHand(book: Rulebook, topic: DrillTopic): AdvisedDecision {
  const candidates = Array.from({ length: CANDIDATES }, () => randomHand(book, topic)).map((hand) => ({
    hand,
    // Weighted sampling: each exponential variate is the smallest with a chance in proportion to its rate.
    key: -Math.log(Math.random()) * (marginOf(hand) + MARGIN_OFFSET),
  }));
  return candidates.reduce((best, each) => (each.key < best.key ? each : best)).hand;
}

/** Skips hands whose best play is an exception to the chart, because they would teach against basic strategy. */
export function pickQuestion(book: Rulebook, topic: DrillTopic): DrillQuestion {
  for (;;) {
    const { record, advice } = weightedHand(book, topic);
    const chartMove = chartMoveIn(replay(book, record));
    if (chartMove === bestPlay(advice)[0]) return { record, advice, chartMove };
  }
}
