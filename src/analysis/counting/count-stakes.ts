// How much is at stake at each count, over the rounds of a shoe. At each depth the running count is taken to be
// normal, so nothing is simulated and the same question always gets the same answer.
import { denominationCounts } from "../solver/composition.ts";
import type { GameModel } from "../solver/model.ts";
import { type CountSpan, covers } from "./index-text.ts";
import { type RampStep, stepAt } from "./ramp.ts";
import { type DecisionCurve, tagMoments } from "./sample-shoes.ts";
import { type CountRule, isBalanced, judgedCards, MAX_COUNT, startingCount } from "./systems.ts";

/** About how many cards a hand ends with, the dealer's too. */
const CARDS_A_HAND = 2.7;
const MOST_DEPTHS = 60;
/** Running counts are followed this many standard deviations either way. */
const TAIL = 4.5;

/** The decisions that are made at one count. */
export interface CountStake {
  readonly count: number;
  /** Units a round: the frequency of the rounds that come to this count, times their bets. */
  readonly stake: number;
  /** The mean tag of the unseen cards before the deal, and at the decision. */
  readonly shoeTag: number;
  readonly meanTag: number;
}

/** For a decision, what is at stake at each count of a span. A count may come twice. */
export type CountStakes = (curve: DecisionCurve, span: CountSpan) => readonly CountStake[];

/** The steps in which the running count moves. Finer tags are followed in quarters. */
const stepOf = ({ tags, byColor }: CountRule): number =>
  byColor ? 1 : ([1, 0.5].find((step) => tags.every((tag) => tag % step === 0)) ?? 0.25);

/** A bet is placed by the count before the deal, and a decision is made by the count that includes its own cards. */
export function countStakes(model: GameModel, rule: CountRule, ramp: readonly RampStep[]): CountStakes {
  const { book } = model;
  const deck = book.pack.cards.length;
  const cards = deck * book.decks;
  const { mean, variance } = tagMoments(denominationCounts(model), rule.tags);
  const step = stepOf(rule);
  const start = startingCount(model, rule);
  const isTrueCount = isBalanced(model, rule.tags);
  const onTable = model.openingCards + (model.ups[0]?.denominations.length ?? 0);

  function countAt(depth: number, seenTags: number): number {
    const decks = isTrueCount ? judgedCards(cards - depth, deck, rule.deckEstimate) / deck : 1;
    return Math.max(-MAX_COUNT, Math.min(MAX_COUNT, Math.floor((start + seenTags) / decks + 1e-9)));
  }
  const unseenTag = (depth: number, seenTags: number): number => (mean * cards - seenTags) / (cards - depth);

  function roundsAt(depth: number) {
    const deviation = Math.sqrt((variance * depth * (cards - depth)) / (cards - 1)) || step / (2 * TAIL);
    const [middle, reach] = [Math.round((mean * depth) / step), Math.ceil((TAIL * deviation) / step)];
    return Array.from({ length: 2 * reach + 1 }, (_, place) => {
      const seenTags = (middle - reach + place) * step;
      return { seenTags, density: Math.exp(-(((seenTags - mean * depth) / deviation) ** 2) / 2) };
    });
  }

  const cut = Math.min(cards * book.penetration, cards - 2 * onTable);
  const stride = Math.max(2 * CARDS_A_HAND, cut / MOST_DEPTHS);
  const rounds = Array.from({ length: Math.max(1, Math.ceil(cut / stride)) }, (_, round) => {
    const depth = Math.round(round * stride);
    const points = roundsAt(depth);
    const whole = points.reduce((all, { density }) => all + density, 0);
    return points.map(({ seenTags, density }) => {
      const { units, hands = 1 } = stepAt(ramp, countAt(depth, seenTags));
      // More hands use more cards, so fewer rounds are dealt at their counts.
      return { depth, seenTags, bet: units * hands, frequency: density / whole / (hands + 1) };
    });
  }).flat();
  const allRounds = rounds.reduce((all, { frequency }) => all + frequency, 0);

  /** The stakes for a decision whose own cards move the running count by this many steps. */
  function stakesAfter(steps: number): CountStake[] {
    const sums = new Map<number, { stake: number; shoeTag: number; meanTag: number }>();
    for (const { depth, seenTags, bet, frequency } of rounds) {
      if (bet === 0) continue;
      const count = countAt(depth + onTable, seenTags + steps * step);
      const stake = (bet * frequency) / allRounds;
      const sum = sums.get(count) ?? { stake: 0, shoeTag: 0, meanTag: 0 };
      sum.stake += stake;
      sum.shoeTag += stake * unseenTag(depth, seenTags);
      sum.meanTag += stake * unseenTag(depth + onTable, seenTags + steps * step);
      sums.set(count, sum);
    }
    return [...sums]
      .filter(([, { stake }]) => stake > 0)
      .map(([count, { stake, shoeTag, meanTag }]) => ({
        count,
        stake,
        shoeTag: shoeTag / stake,
        meanTag: meanTag / stake,
      }));
  }

  const known = new Map<number, CountStake[]>();
  function share(steps: number, part: number, span: CountSpan): CountStake[] {
    const stakes = known.get(steps) ?? stakesAfter(steps);
    known.set(steps, stakes);
    return stakes
      .filter(({ count }) => covers(span, count))
      .map(({ count, stake, shoeTag, meanTag }) => ({ count, stake: part * stake, shoeTag, meanTag }));
  }
  return (curve, span) => {
    const { shoeTag = mean, meanTag = mean } = curve[curve.length >> 1] ?? {};
    // A row holds many hands, so the mean of their tags falls between two steps.
    const steps = (shoeTag * cards - meanTag * (cards - onTable)) / step;
    const fewer = Math.floor(steps);
    return [...share(fewer, fewer + 1 - steps, span), ...share(fewer + 1, steps - fewer, span)];
  };
}
