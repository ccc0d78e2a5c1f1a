// The distribution of a round's result under best play: exact for the rounds without a split, and sampled for the rest.
import { sum } from "../../util/data.ts";
import { type GameValue, gameValue, insuranceValue, RoundEvaluator } from "../solver/game-value.ts";
import { type GameModel, OPENING_STAKE } from "../solver/model.ts";
import { dealsByUpCard, type UpCardDeals } from "../solver/openings.ts";
import { Reach } from "../solver/reach.ts";
import { type DealerTotals, DealerTotalsTally } from "./dealer-totals.ts";
import { type Ending, followHands } from "./endings.ts";
import { type SplitOpening, sampleSplitRounds, splitExtremes } from "./split-rounds.ts";

/** The more often best play splits, the more such rounds are sampled, within these limits. */
const SAMPLES = { perChance: 4_000_000, least: 100_000, most: 250_000, leastPerOpening: 20 };

export interface Outcome {
  /** In opening bets. */
  net: number;
  chance: number;
  /** The standard error of `chance`; 0 if it is exact. */
  error: number;
}

export interface Distribution extends Pick<GameValue, "ev" | "caveats"> {
  variance: number;
  /** The chances of a net win, and of neither a win nor a loss. */
  hitFrequency: number;
  pushFrequency: number;
  /** All that the player puts up in a round, in opening bets: with raises, doubles, splits and insurance, but no free stake. */
  averageWagered: number;
  /** The standard errors of those figures; 0 where they are exact. `ev` is never sampled. */
  errors: Record<"variance" | "hitFrequency" | "pushFrequency" | "averageWagered", number>;
  /** Every result that was found, from the worst up. */
  outcomes: Outcome[];
  /** The most that best play can win and lose in a round, in opening bets. Both are positive. */
  maxWin: number;
  maxLoss: number;
  /** The chance that best play splits, and how many such rounds were sampled. */
  splits: { chance: number; sampled: number };
  /** True if nothing was sampled, and the solver has no caveat. */
  exact: boolean;
  dealerTotals: DealerTotals[];
  /** Whether the dealer plays by the player's hand. The totals are then those against unsplit hands that stand. */
  dealerFollowsHand: boolean;
}

/** Weights by result, with what was wagered on the way to them. */
class ResultTally {
  readonly chances = new Map<number, number>();
  wagered = 0;
  wageredSquares = 0;

  add(net: number, wagered: number, chance: number): void {
    this.chances.set(net, (this.chances.get(net) ?? 0) + chance);
    this.wagered += chance * wagered;
    this.wageredSquares += chance * wagered ** 2;
  }

  total(of: (net: number) => number = () => 1): number {
    return sum([...this.chances].map(([net, chance]) => chance * of(net)));
  }
}

/** Adds the rounds against one up card that have no split, and returns the openings that do, with their chances. */
function addUnsplitRounds(
  { chance: upChance, subgame, openings }: UpCardDeals,
  tally: ResultTally,
  dealer: DealerTotalsTally,
) {
  const { model, upCards, naturalHoles } = subgame;
  const { graph } = model;
  const evaluator = new RoundEvaluator(subgame);
  const { unsplit } = evaluator;
  const splits: (SplitOpening & { chance: number })[] = [];
  const reaches = [new Reach(unsplit), new Reach(unsplit)];
  const addEnding = (insures: boolean, { chance, net, wagered, dealerNatural }: Ending): void => {
    const insurance = insures ? insuranceValue(model, Number(dealerNatural)) / 2 : 0;
    tally.add(Math.round((net + insurance) * 100) / 100 + 0, wagered + (insures ? 0.5 : 0), chance);
  };
  for (const opening of openings) {
    const { hand, node } = opening;
    const { payoffs } = unsplit.handRules(hand, OPENING_STAKE);
    let chance = upChance * opening.chance;
    const offer = evaluator.offerGain(opening) > 0 ? model.offerTo(hand, subgame.up) : undefined;
    if (subgame.endsAtOnce || offer === "even-money") {
      tally.add(offer ? 1 : payoffs[graph.scoreOf[upCards.node]!]!, 1, chance);
      continue;
    }
    const insures = offer === "insure";
    for (const splitCase of opening.splitCases.filter((each) => evaluator.wouldSplit(opening, each))) {
      splits.push({ evaluator, splitCase, insures, chance: upChance * opening.chance * splitCase.chance });
      chance -= splits.at(-1)!.chance;
    }
    if (chance < upChance * opening.chance * 1e-12) continue;
    reaches[Number(insures)]!.add(hand, model.raisedStake(evaluator.raiseFactor(opening)), chance);
    for (const hole of upCards.peeks ? naturalHoles : []) {
      const net = payoffs[graph.nextScore[upCards.node * graph.denominations + hole]!]!;
      addEnding(insures, {
        chance: chance * unsplit.chance(node, hole),
        net,
        wagered: 1,
        dealerNatural: true,
      });
    }
  }
  const onStand = (hand: number, stake: number, weight: number): void =>
    dealer.add(unsplit, unsplit.handRules(hand, stake).dealer, weight, model.hands.nodeOf[hand]);
  for (const [insured, reach] of reaches.entries())
    followHands(reach, (ending) => addEnding(insured === 1, ending), dealer.fixedPlay ? undefined : onStand);
  if (dealer.fixedPlay && !subgame.endsAtOnce) dealer.add(unsplit, dealer.fixedPlay, upChance);
  return splits;
}

/** Reweights a sample as little as possible, by exponential tilting, so that its mean is the one known exactly. */
function tiltToMean(sample: ResultTally, mean: number): void {
  const weight = sample.total();
  for (let step = 0; step < 20; step++) {
    const now = sample.total((net) => net) / weight;
    const variance = sample.total((net) => (net - now) ** 2) / weight;
    if (variance === 0) return;
    const tilt = (mean - now) / variance;
    const scale = weight / sample.total((net) => Math.exp(tilt * (net - now)));
    for (const [net, chance] of sample.chances)
      sample.chances.set(net, chance * Math.exp(tilt * (net - now)) * scale);
  }
}

export function distributionOf(model: GameModel): Distribution {
  let splitChance = 0;
  const {
    ev,
    exact: isSolved,
    caveats,
  } = gameValue(model, undefined, undefined, (round, chance) => {
    splitChance += chance * round.splitChance;
  });
  const [unsplit, sample] = [new ResultTally(), new ResultTally()];
  const dealer = new DealerTotalsTally(model);
  const extremes: number[] = [];
  const wanted = Math.min(SAMPLES.most, Math.max(SAMPLES.least, splitChance * SAMPLES.perChance));
  let sampled = 0;
  /** The sum, over the sampled rounds, of the square of each one's weight. */
  let squaredWeights = 0;
  for (const deals of dealsByUpCard(model)) {
    const extremesMemo = new Map<string, number[]>();
    for (const [index, split] of addUnsplitRounds(deals, unsplit, dealer).entries()) {
      const count = Math.max(SAMPLES.leastPerOpening, Math.round((wanted * split.chance) / splitChance));
      const weight = split.chance / count;
      sampleSplitRounds(split, count, `${deals.subgame.up} ${index}`, (net, wagered) =>
        sample.add(net, wagered, weight),
      );
      sampled += count;
      squaredWeights += count * weight ** 2;
      extremes.push(...splitExtremes(split, extremesMemo));
    }
  }
  if (isSolved && sampled > 0) tiltToMean(sample, (ev - unsplit.total((net) => net)) / splitChance);

  const both = (of: (net: number) => number): number => unsplit.total(of) + sample.total(of);
  const errorOfSums = (sum: number, squares: number): number =>
    sampled === 0
      ? 0
      : Math.sqrt(squaredWeights * Math.max(0, squares / splitChance - (sum / splitChance) ** 2));
  const errorOf = (of: (net: number) => number): number =>
    errorOfSums(
      sample.total(of),
      sample.total((net) => of(net) ** 2),
    );
  const figures = {
    variance: (net: number) => (net - ev) ** 2,
    hitFrequency: (net: number) => Number(net > 0),
    pushFrequency: (net: number) => Number(net === 0),
  };
  const outcomes = [...new Set([...unsplit.chances.keys(), ...sample.chances.keys()])]
    .sort((a, b) => a - b)
    .map((net) => {
      const sampledChance = sample.chances.get(net) ?? 0;
      return {
        net,
        chance: (unsplit.chances.get(net) ?? 0) + sampledChance,
        error: errorOfSums(sampledChance, sampledChance),
      };
    })
    .filter(({ chance }) => chance > 0);
  extremes.push(outcomes[0]!.net, outcomes.at(-1)!.net);
  return {
    ev,
    variance: both(figures.variance),
    hitFrequency: both(figures.hitFrequency),
    pushFrequency: both(figures.pushFrequency),
    averageWagered: unsplit.wagered + sample.wagered,
    errors: {
      variance: errorOf(figures.variance),
      hitFrequency: errorOf(figures.hitFrequency),
      pushFrequency: errorOf(figures.pushFrequency),
      averageWagered: errorOfSums(sample.wagered, sample.wageredSquares),
    },
    outcomes,
    maxWin: extremes.reduce((most, net) => Math.max(most, net), 0),
    maxLoss: extremes.reduce((most, net) => Math.max(most, -net), 0),
    splits: { chance: splitChance, sampled },
    exact: isSolved && sampled === 0,
    caveats,
    dealerTotals: dealer.totals(),
    dealerFollowsHand: dealer.fixedPlay === undefined,
  };
}
