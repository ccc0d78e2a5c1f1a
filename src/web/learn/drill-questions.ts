import { type Advice, bestPlay, rankedMoves } from "../../analysis/coach/advice.ts";
import { advise, chartMoveIn } from "../../analysis/coach/coach.ts";
import { type Card, suitOf } from "../../core/cards.ts";
import { cardsDealtTo, type Rulebook } from "../../core/game.ts";
import { type OwnCard, withOwnCards } from "../../core/hidden.ts";
import type { MoveName } from "../../core/moves.ts";
import { handAt, type Round } from "../../core/round.ts";
import { type RoundRecord, replay } from "../../history/record.ts";
import { at } from "../../util/data.ts";
import {
  cardsByValue,
  type DrillTopic,
  dealTo,
  fitsTopic,
  isAboutExceptions,
  PRACTICE_BET,
  randomItem,
} from "./drill-topics.ts";

interface AdvisedDecision {
  /** The round so far, ending at the decision. */
  readonly record: RoundRecord;
  /** The player's face-down card, which the record does not hold. */
  readonly own: readonly OwnCard[];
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

/** Enough for a player to split, and to play out the first hand. */
export const CARDS_TO_PLAY_WITH = 12;
/** Hands of this many cards are always asked about, and each card fewer makes it four times less likely. */
const LONG_HAND = 6;

/** Each card value is drawn with equal chance. Otherwise about a third of the up cards would be tens. */
export function cardDrawer(book: Rulebook): () => Card {
  const cardGroups = cardsByValue(book);
  return () => randomItem(randomItem(cardGroups));
}

/** Long hands and suited ones are rare, so most of the others are passed over. */
function chanceToAsk(topic: DrillTopic, round: Round): number {
  const { cards } = handAt(round, round.turn);
  if (topic === "cards") return 4 ** (cards.length - LONG_HAND);
  return topic === "suits" && new Set(cards.map(suitOf)).size > 1 ? 1 / 4 : 1;
}

/** An exception arises later in a round, so the round is played by the chart until it does. */
function dealFor(book: Rulebook, topic: DrillTopic, upCard: Card, draw: () => Card) {
  if (!isAboutExceptions(topic)) {
    // A card that is dealt face down makes few hands alone.
    const length = cardsDealtTo(book, "seats") + randomItem(book.faceDown ? [0, 0, 1, 1, 2] : [0, 0, 0, 1]);
    return dealTo(book, upCard, Array.from({ length }, draw));
  }
  return dealTo(book, upCard, Array.from({ length: CARDS_TO_PLAY_WITH }, draw), (round) =>
    fitsTopic(topic, round) && Math.random() < chanceToAsk(topic, round)
      ? undefined
      : (chartMoveIn(round) ?? "stand"),
  );
}

export function fitsShoe({ decks }: Rulebook, { steps }: RoundRecord, own: readonly OwnCard[]): boolean {
  const cards = [...steps, ...own].flatMap((step) => ("card" in step ? [step.card] : []));
  return cards.every((card) => cards.filter((other) => other === card).length <= decks);
}

export function randomHand(book: Rulebook, topic: DrillTopic, upCard?: Card): AdvisedDecision {
  const draw = cardDrawer(book);
  for (let deals = 0; deals < MOST_DEALS; deals++) {
    const dealt = dealFor(book, topic, upCard ?? draw(), draw);
    const fits = dealt && fitsTopic(topic, dealt.round) && fitsShoe(book, dealt.record, dealt.own);
    const advice = fits && advise(dealt.round, null);
    if (dealt && advice) return { record: dealt.record, own: dealt.own, advice };
  }
  throw new Error(`These rules deal no hand for a drill of ${topic}.`);
}

/** How far the best play is ahead of the next, as a share of the bet. */
export function marginOf({ advice }: AdvisedDecision): number {
  const plays = rankedMoves(advice.values).filter(([move]) => move !== "insure" && move !== "hit-down");
  return (at(plays, 0)[1] - at(plays, 1)[1]) / PRACTICE_BET;
}

/** Deals a few hands and picks one at random. The closer a hand's two best plays, the likelier it is to be picked. */
function weightedHand(book: Rulebook, topic: DrillTopic): AdvisedDecision {
  // Playing by the chart solves a column of it for each up card, so those hands share one.
  const upCard = isAboutExceptions(topic) ? cardDrawer(book)() : undefined;
  const candidates = Array.from({ length: CANDIDATES }, () => randomHand(book, topic, upCard)).map(
    (hand) => ({
      hand,
      // Weighted sampling: each exponential variate is the smallest with a chance in proportion to its rate.
      key: -Math.log(Math.random()) * (marginOf(hand) + MARGIN_OFFSET),
    }),
  );
  return candidates.reduce((best, each) => (each.key < best.key ? each : best)).hand;
}

/** Skips hands whose best play is an exception to the chart, because they would teach against basic strategy. */
export function pickQuestion(book: Rulebook, topic: DrillTopic): DrillQuestion {
  for (;;) {
    const hand = weightedHand(book, topic);
    const chartMove = chartMoveIn(withOwnCards(replay(book, hand.record), hand.own));
    if (chartMove === bestPlay(hand.advice)[0]) return { ...hand, chartMove };
  }
}
