import { type Exactness, exactness } from "./caveats.ts";
import { type Composition, couldRunDry, countsOf, fullComposition, pairGroups } from "./composition.ts";
import { HandEvaluator, type Plan, UNSPLIT } from "./hand-evaluator.ts";
import { type GameModel, NONE, SPLIT } from "./model.ts";
import { Splits } from "./split-evaluator.ts";
import { dealsFrom, type Matchup, mostHands, type Opening, type Pairing } from "./subgame.ts";

export const naturalChance = (matchup: Matchup, policy: number, node: number): number =>
  matchup
    .bankChances(policy, node)
    .reduce((sum, chance, outcome) => (matchup.model.outcomes[outcome]!.natural ? sum + chance : sum), 0);

/** What one chip of insurance is worth. */
export function insuranceValue(model: GameModel, winChance: number): number {
  const [won, staked] = model.book.insurance?.pays ?? [0, 1];
  return (winChance * won) / staked - (1 - winChance);
}

/** Plays the openings under one up card, by a plan or else at best. Offers are taken where they gain. */
export class Player {
  readonly main: HandEvaluator;
  readonly splits: Splits;
  /** A split was made whose value rests on which ranks of one kind the shoe holds. */
  reliedOnRanks = false;
  readonly #matchup: Matchup;
  readonly #plan: Plan | undefined;

  constructor(matchup: Matchup, plan: Plan | undefined) {
    this.main = new HandEvaluator(matchup, UNSPLIT, plan);
    this.splits = new Splits(matchup, plan);
    this.#matchup = matchup;
    this.#plan = plan;
  }

  splitValue({ kinds }: Opening, { room, copies }: Pairing): number {
    return this.splits.value(kinds[0]!, kinds[1]!, room, copies);
  }

  wouldSplit(opening: Opening, pairing: Pairing): boolean {
    const { node } = opening;
    if (this.#plan) return this.#plan(node, 0, this.main.profile(node, 0).moves | SPLIT) === SPLIT;
    const unsplit = this.main.value(node, 0);
    return !this.splits.isHopeless(opening.kinds[0]!, unsplit) && this.splitValue(opening, pairing) > unsplit;
  }

  /** The opening's value from before the peek, with any offer declined. */
  played(opening: Opening): number {
    const { node, pairings } = opening;
    const { outcomes } = this.#matchup.model;
    const unsplit = this.main.value(node, 0);
    let value = unsplit;
    for (const pairing of pairings) {
      if (!this.wouldSplit(opening, pairing)) continue;
      value += pairing.chance * (this.splitValue(opening, pairing) - unsplit);
      this.reliedOnRanks ||= pairGroups(this.#matchup.model, opening.kinds[0]!).length > 1;
    }
    const found = 1 - this.main.pastPeek(node);
    if (found === 0) return value;
    return value + found * this.main.profile(node, 0).payoffs[outcomes.findIndex(({ natural }) => natural)]!;
  }

  /** What the offer made to this opening adds to its value, if taken; 0 when none is made. */
  offerGain(opening: Opening): number {
    const { model, up } = this.#matchup;
    const upCard = model.graph.cards[up];
    const offer = upCard && model.book.offer?.(model.hand(opening.node, NONE, 0), upCard);
    if (offer === "even-money") return 1 - this.played(opening);
    if (offer !== "insure") return 0;
    const { policy } = this.main.profile(opening.node, 0);
    return insuranceValue(model, naturalChance(this.#matchup, policy, opening.node)) / 2;
  }

  value(openings: readonly Opening[]): number {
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
  planFor?: (up: number) => Plan,
): GameValue {
  const counts = countsOf(model, stock);
  const full = countsOf(model, fullComposition(model));
  let ev = 0;
  let reliedOnRanks = false;
  for (const { chance, matchup, openings } of dealsFrom(model, stock)) {
    const player = new Player(matchup, planFor?.(matchup.up));
    ev += chance * player.value(openings);
    reliedOnRanks ||= player.reliedOnRanks;
  }
  return {
    ev,
    ...exactness({
      "dry-shoe": couldRunDry(model, counts, mostHands(model)),
      "resplit-any": model.splitsUnlike && mostHands(model) > 2,
      "unknown-ranks": reliedOnRanks && counts.at(-1) !== full.at(-1),
    }),
  };
}
