// The expected value of a whole round: the sum, over every up card and opening hand, of its chance times its value.
import { sum } from "../../util/data.ts";
import { type Exactness, exactness } from "./caveats.ts";
import { type Composition, couldRunDry, denominationCounts, pairGroups } from "./composition.ts";
import { type FixedStrategy, HandEvaluator, UNSPLIT } from "./hand-evaluator.ts";
import { RAISE, SPLIT } from "./hand-rules.ts";
import { type GameModel, OPENING_STAKE } from "./model.ts";
import {
  dealsByUpCard,
  maxSeatHands,
  type OpeningHand,
  type SplitCase,
  type UpCardDeals,
} from "./openings.ts";
import { type Split, SplitEvaluator, type SplitValue } from "./split-evaluator.ts";
import type { Subgame } from "./subgame.ts";

/** The expected net of one chip of insurance. */
export function insuranceValue(model: GameModel, winChance: number): number {
  const [won, staked] = model.book.insurance?.pays ?? [0, 1];
  return (winChance * won) / staked - (1 - winChance);
}

/** Before any peek: the chance that the dealer has a natural, if this hand stands. */
export function naturalChance(evaluator: HandEvaluator, hand: number, stake: number): number {
  const { subgame } = evaluator;
  const { graph, hands, hasHole } = subgame.model;
  const node = hands.nodeOf[hand]!;
  if (hasHole) return evaluator.holeNaturalChance(node);
  const chances = subgame.dealerChances(evaluator.handRules(hand, stake).dealer, node, 1);
  return sum(chances.filter((_, outcome) => graph.distinctScores[outcome]!.natural));
}

/** Whether a resplit turns on ranks that a tag looks at too, which the solver treats as unrelated. */
export const resplitsTaggedRanks = (model: GameModel, { cards, maxHands }: Split): boolean =>
  maxHands > 2 &&
  model.hands.isTagged(model.hands.numberOf(cards.slice(0, 1))) &&
  pairGroups(model, model.graph.denominationOf(cards[0]!)).length > 1;

/** The mean value of the opening hands against one up card, with what could make it inexact. */
export type RoundValue = Pick<RoundEvaluator, "reliedOnRanks" | "reliedOnTaggedRanks"> & {
  readonly ev: number;
};

/** Values the opening hands against one up card, by a fixed strategy or else by best play. */
export class RoundEvaluator {
  readonly unsplit: HandEvaluator;
  readonly splits: SplitEvaluator;
  /** Whether a split was made whose value depends on which ranks of one denomination the shoe holds. */
  reliedOnRanks = false;
  reliedOnTaggedRanks = false;
  /** The chance of a split, over the opening hands that have been valued. */
  splitChance = 0;
  readonly #subgame: Subgame;
  readonly #strategy: FixedStrategy | undefined;
  readonly #splitValues = new Map<SplitCase, SplitValue>();

  constructor(subgame: Subgame, strategy?: FixedStrategy) {
    this.unsplit = new HandEvaluator(subgame, UNSPLIT, strategy);
    this.splits = new SplitEvaluator(subgame, strategy);
    this.#subgame = subgame;
    this.#strategy = strategy;
  }

  /** The mean value of the opening hands. Insurance and even money are taken where they gain. */
  value(openings: readonly OpeningHand[]): number {
    return openings.reduce(
      (sum, each) => sum + each.chance * (this.#valueDeclining(each) + Math.max(0, this.offerGain(each))),
      0,
    );
  }

  roundValue(openings: readonly OpeningHand[]): RoundValue {
    const ev = this.value(openings);
    return { ev, reliedOnRanks: this.reliedOnRanks, reliedOnTaggedRanks: this.reliedOnTaggedRanks };
  }

  splitValue(splitCase: SplitCase): SplitValue {
    const value = this.#splitValues.get(splitCase) ?? this.splits.evaluatePruned(splitCase);
    this.#splitValues.set(splitCase, value);
    return value;
  }

  wouldSplit({ hand }: OpeningHand, splitCase: SplitCase): boolean {
    if (this.#strategy)
      return this.#strategy(hand, OPENING_STAKE, this.unsplit.moves(hand, OPENING_STAKE) | SPLIT) === SPLIT;
    const unsplit = this.unsplit.value(hand, OPENING_STAKE);
    return !this.splits.canPrune(splitCase, this.unsplit) && this.splitValue(splitCase).value > unsplit;
  }

  /** What the hand's stake is multiplied by. Best play raises all that it may on a hand that gains, and else nothing. */
  raiseFactor({ hand }: OpeningHand): number {
    const { model } = this.#subgame;
    if (!model.mayRaise(hand, OPENING_STAKE)) return 1;
    const raises = this.#strategy
      ? this.#strategy(hand, OPENING_STAKE, this.unsplit.moves(hand, OPENING_STAKE) | RAISE) === RAISE
      : this.unsplit.value(hand, OPENING_STAKE) > 0;
    return raises ? model.raiseFactor : 1;
  }

  /** What taking the offer made to this hand adds to its value; 0 when no offer is made. */
  offerGain(opening: OpeningHand): number {
    const offer = this.#subgame.model.offerTo(opening.hand, this.#subgame.up);
    if (offer === "even-money") return 1 - this.#valueDeclining(opening);
    return offer === "insure" ? this.insuranceGain(opening) : 0;
  }

  /** What insuring for half the bet adds to this hand's value. */
  insuranceGain({ hand }: OpeningHand): number {
    return insuranceValue(this.#subgame.model, naturalChance(this.unsplit, hand, OPENING_STAKE)) / 2;
  }

  /** The hand's value from before the peek, with any offer declined. */
  #valueDeclining(opening: OpeningHand): number {
    const { hand, node, denominations, splitCases } = opening;
    const { model, upCards, naturalHoles, endsAtOnce } = this.#subgame;
    const { graph } = model;
    const { payoffs } = this.unsplit.handRules(hand, OPENING_STAKE);
    if (endsAtOnce) return payoffs[graph.scoreOf[upCards.node]!]!;
    const unsplit = this.unsplit.value(hand, OPENING_STAKE);
    let value = unsplit * this.raiseFactor(opening);
    for (const splitCase of splitCases) {
      if (!this.wouldSplit(opening, splitCase)) continue;
      value += splitCase.chance * (this.splitValue(splitCase).value - unsplit);
      this.splitChance += opening.chance * splitCase.chance;
      this.reliedOnRanks ||= pairGroups(model, denominations[0]!).length > 1;
      this.reliedOnTaggedRanks ||= resplitsTaggedRanks(model, splitCase);
    }
    for (const hole of upCards.peeks ? naturalHoles : [])
      value +=
        this.unsplit.chance(node, hole) *
        payoffs[graph.nextScore[upCards.node * graph.denominations + hole]!]!;
    return value;
  }
}

export interface GameValue extends Exactness {
  /** The player's expected net result per opening bet. */
  ev: number;
}

/** The value of one round: with best play, or with a fixed strategy for each up card. */
export function gameValue(
  model: GameModel,
  composition?: Composition,
  strategyFor?: (up: number) => FixedStrategy,
  onUpCard?: (round: RoundEvaluator, chance: number) => void,
): GameValue {
  return meanOverUpCards(model, composition, ({ chance, subgame, openings }) => {
    const round = new RoundEvaluator(subgame, subgame.endsAtOnce ? undefined : strategyFor?.(subgame.up));
    const value = round.roundValue(openings);
    onUpCard?.(round, chance);
    return value;
  });
}

export function meanOverUpCards(
  model: GameModel,
  composition: Composition | undefined,
  valueOfDeals: (deals: UpCardDeals) => RoundValue,
): GameValue {
  const counts = denominationCounts(model, composition);
  let ev = 0;
  let reliedOnRanks = false;
  let reliedOnTaggedRanks = false;
  for (const deals of dealsByUpCard(model, composition)) {
    const round = valueOfDeals(deals);
    ev += deals.chance * round.ev;
    reliedOnRanks ||= round.reliedOnRanks;
    reliedOnTaggedRanks ||= round.reliedOnTaggedRanks;
  }
  const full = denominationCounts(model);
  const lacksSomeRanks = counts.some(
    (count, each) => count !== full[each] && pairGroups(model, each).length > 1,
  );
  return {
    ev,
    ...exactness({
      "dry-shoe": couldRunDry(model, counts, maxSeatHands(model)),
      "resplit-any": model.splitsAnyTwo && maxSeatHands(model) > 2,
      "resplit-tagged": reliedOnTaggedRanks,
      "unknown-ranks": reliedOnRanks && lacksSomeRanks,
      "player-bank": model.book.banker?.family !== undefined,
    }),
  };
}
