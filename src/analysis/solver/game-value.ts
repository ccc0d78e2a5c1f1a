// The expected value of a whole round: the sum, over every up card and opening hand, of its chance times its value.
import { type Exactness, exactness } from "./caveats.ts";
import { couldRunDry, denominationCounts, fullComposition, pairGroups } from "./composition.ts";
import { type FixedStrategy, HandEvaluator, UNSPLIT } from "./hand-evaluator.ts";
import { type GameModel, SPLIT } from "./model.ts";
import { SplitEvaluator } from "./split-evaluator.ts";
import { dealsByUpCard, maxSeatHands, type OpeningHand, type SplitCase, type Subgame } from "./subgame.ts";

/** The expected net of one chip of insurance. */
export function insuranceValue(model: GameModel, winChance: number): number {
  const [won, staked] = model.book.insurance?.pays ?? [0, 1];
  return (winChance * won) / staked - (1 - winChance);
}

/** Values the opening hands against one up card, by a fixed strategy or else by best play. */
export class RoundEvaluator {
  readonly unsplit: HandEvaluator;
  readonly splits: SplitEvaluator;
  /** Whether a split was made whose value depends on which ranks of one denomination the shoe holds. */
  reliedOnRanks = false;
  readonly #subgame: Subgame;
  readonly #strategy: FixedStrategy | undefined;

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

  splitValue({ denominations }: OpeningHand, { maxHands, copies }: SplitCase): number {
    return this.splits.value(denominations[0]!, denominations[1]!, maxHands, copies);
  }

  wouldSplit(opening: OpeningHand, splitCase: SplitCase): boolean {
    const { node, denominations } = opening;
    if (this.#strategy)
      return this.#strategy(node, 0, this.unsplit.handRules(node, 0).moves | SPLIT) === SPLIT;
    const unsplit = this.unsplit.value(node, 0);
    return !this.splits.canPrune(denominations[0]!, unsplit) && this.splitValue(opening, splitCase) > unsplit;
  }

  /** What taking the offer made to this hand adds to its value; 0 when no offer is made. */
  offerGain(opening: OpeningHand): number {
    const offer = this.#subgame.model.offerTo(opening.node, this.#subgame.up);
    if (offer === "even-money") return 1 - this.#valueDeclining(opening);
    return offer === "insure" ? this.insuranceGain(opening) : 0;
  }

  /** What insuring for half the bet adds to this hand's value. */
  insuranceGain({ node }: OpeningHand): number {
    const winChance = this.#subgame.naturalChance(this.unsplit.handRules(node, 0).policy, node);
    return insuranceValue(this.#subgame.model, winChance) / 2;
  }

  /** The hand's value from before the peek, with any offer declined. */
  #valueDeclining(opening: OpeningHand): number {
    const { node, denominations, splitCases } = opening;
    const { model } = this.#subgame;
    const unsplit = this.unsplit.value(node, 0);
    let value = unsplit;
    for (const splitCase of splitCases) {
      if (!this.wouldSplit(opening, splitCase)) continue;
      value += splitCase.chance * (this.splitValue(opening, splitCase) - unsplit);
      this.reliedOnRanks ||= pairGroups(model, denominations[0]!).length > 1;
    }
    const peekFinds = 1 - this.unsplit.pastPeek(node);
    if (peekFinds === 0) return value;
    const natural = model.outcomes.findIndex((outcome) => outcome.natural);
    return value + peekFinds * this.unsplit.handRules(node, 0).payoffs[natural]!;
  }
}

export interface GameValue extends Exactness {
  /** The player's expected net result per opening bet. */
  ev: number;
}

/** The value of one round: with best play, or with a fixed strategy for each up card. */
export function gameValue(
  model: GameModel,
  composition = fullComposition(model),
  strategyFor?: (up: number) => FixedStrategy,
): GameValue {
  const counts = denominationCounts(model, composition);
  let ev = 0;
  let reliedOnRanks = false;
  for (const { chance, subgame, openings } of dealsByUpCard(model, composition)) {
    const round = new RoundEvaluator(subgame, strategyFor?.(subgame.up));
    ev += chance * round.value(openings);
    reliedOnRanks ||= round.reliedOnRanks;
  }
  return {
    ev,
    ...exactness({
      "dry-shoe": couldRunDry(model, counts, maxSeatHands(model)),
      "resplit-any": model.splitsAnyTwo && maxSeatHands(model) > 2,
      "unknown-ranks": reliedOnRanks && counts.at(-1) !== denominationCounts(model).at(-1),
    }),
  };
}
