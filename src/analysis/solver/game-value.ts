import { type Exactness, exactness } from "./caveats.ts";
import {
  type Composition,
  couldRunDry,
  denominationCounts,
  fullComposition,
  pairGroups,
} from "./composition.ts";
import { type FixedStrategy, HandEvaluator, UNSPLIT } from "./hand-evaluator.ts";
import { type GameModel, NONE, SPLIT } from "./model.ts";
import { SplitEvaluator } from "./split-evaluator.ts";
import { dealsByUpCard, maxSeatHands, type OpeningHand, type SplitCase, type Subgame } from "./subgame.ts";

export const naturalChance = (matchup: Subgame, policy: number, node: number): number =>
  matchup
    .bankChances(policy, node)
    .reduce((sum, chance, outcome) => (matchup.model.outcomes[outcome]!.natural ? sum + chance : sum), 0);

/** What one chip of insurance is worth. */
export function insuranceValue(model: GameModel, winChance: number): number {
  const [won, staked] = model.book.insurance?.pays ?? [0, 1];
  return (winChance * won) / staked - (1 - winChance);
}

/** Plays the openings under one up card, by a plan or else at best. Offers are taken where they gain. */
export class RoundEvaluator {
  readonly unsplit: HandEvaluator;
  readonly splits: SplitEvaluator;
  /** A split was made whose value rests on which ranks of one kind the shoe holds. */
  reliedOnRanks = false;
  readonly #matchup: Subgame;
  readonly #plan: FixedStrategy | undefined;

  constructor(matchup: Subgame, plan: FixedStrategy | undefined) {
    this.unsplit = new HandEvaluator(matchup, UNSPLIT, plan);
    this.splits = new SplitEvaluator(matchup, plan);
    this.#matchup = matchup;
    this.#plan = plan;
  }

  splitValue({ denominations: kinds }: OpeningHand, { room, copies }: SplitCase): number {
    return this.splits.value(kinds[0]!, kinds[1]!, room, copies);
  }

  wouldSplit(opening: OpeningHand, pairing: SplitCase): boolean {
    const { node } = opening;
    if (this.#plan) return this.#plan(node, 0, this.unsplit.handRules(node, 0).moves | SPLIT) === SPLIT;
    const unsplit = this.unsplit.value(node, 0);
    return (
      !this.splits.canPrune(opening.denominations[0]!, unsplit) && this.splitValue(opening, pairing) > unsplit
    );
  }

  /** The opening's value from before the peek, with any offer declined. */
  played(opening: OpeningHand): number {
    const { node, splitCases: pairings } = opening;
    const { outcomes } = this.#matchup.model;
    const unsplit = this.unsplit.value(node, 0);
    let value = unsplit;
    for (const pairing of pairings) {
      if (!this.wouldSplit(opening, pairing)) continue;
      value += pairing.chance * (this.splitValue(opening, pairing) - unsplit);
      this.reliedOnRanks ||= pairGroups(this.#matchup.model, opening.denominations[0]!).length > 1;
    }
    const found = 1 - this.unsplit.pastPeek(node);
    if (found === 0) return value;
    return (
      value + found * this.unsplit.handRules(node, 0).payoffs[outcomes.findIndex(({ natural }) => natural)]!
    );
  }

  /** What the offer made to this opening adds to its value, if taken; 0 when none is made. */
  offerGain(opening: OpeningHand): number {
    const { model, up } = this.#matchup;
    const upCard = model.graph.cards[up];
    const offer = upCard && model.book.offer?.(model.hand(opening.node, NONE, 0), upCard);
    if (offer === "even-money") return 1 - this.played(opening);
    if (offer !== "insure") return 0;
    const { policy } = this.unsplit.handRules(opening.node, 0);
    return insuranceValue(model, naturalChance(this.#matchup, policy, opening.node)) / 2;
  }

  value(openings: readonly OpeningHand[]): number {
    return openings.reduce(
      (sum, each) => sum + each.chance * (this.played(each) + Math.max(0, this.offerGain(each))),
      0,
    );
  }
}

export interface GameValue extends Exactness {
  /** The player's expected net result per opening bet. */
  ev: number;
}

/** The value of one round from `stock`: with best play, or with a plan for each kind of up card. */
export function gameValue(
  model: GameModel,
  stock: Composition = fullComposition(model),
  planFor?: (up: number) => FixedStrategy,
): GameValue {
  const counts = denominationCounts(model, stock);
  const full = denominationCounts(model, fullComposition(model));
  let ev = 0;
  let reliedOnRanks = false;
  for (const { chance, subgame: matchup, openings } of dealsByUpCard(model, stock)) {
    const player = new RoundEvaluator(matchup, planFor?.(matchup.up));
    ev += chance * player.value(openings);
    reliedOnRanks ||= player.reliedOnRanks;
  }
  return {
    ev,
    ...exactness({
      "dry-shoe": couldRunDry(model, counts, maxSeatHands(model)),
      "resplit-any": model.splitsUnlike && maxSeatHands(model) > 2,
      "unknown-ranks": reliedOnRanks && counts.at(-1) !== full.at(-1),
    }),
  };
}
