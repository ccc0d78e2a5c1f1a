import type { Card } from "../../core/cards.ts";
import { toNumber } from "../../core/chips.ts";
import { maxInsurance } from "../../core/legality.ts";
import type { MoveName } from "../../core/moves.ts";
import { handAt, type Round } from "../../core/round.ts";
import { at } from "../../util/data.ts";
import { insuranceValue } from "../solver/game-value.ts";
import type { GameModel } from "../solver/model.ts";
import { bestOf, type Valuation, type Why } from "./advice.ts";
import { sum, unseenCounts } from "./unseen.ts";

export function insuranceWhy({ book }: GameModel, chance: number): Why {
  const [won, staked] = book.insurance?.pays ?? [0, 1];
  return { kind: "insurance", chance, breakEven: staked / (won + staked) };
}

/** Insurance or even money before the peek, when all turns on the hole card: any one of those unseen. */
export function adviseOffer(
  model: GameModel,
  round: Round,
  moves: readonly MoveName[],
  known: readonly Card[],
): Valuation {
  const { book, dealer } = round;
  const hand = handAt(round, round.turn);
  const counts = unseenCounts(model, known);
  const scores = model.graph.cards.map((hole) => book.score([hole, ...dealer.cards], false));
  const chance = sum(counts.filter((_, kind) => at(scores, kind).natural)) / sum(counts);
  const advice = (values: Valuation["values"], why: Why): Valuation => ({
    best: bestOf(values)[0],
    values,
    why,
    stake: toNumber(hand.stake),
    exact: true,
  });
  if (moves.includes("insure")) {
    const insure = toNumber(maxInsurance(round)) * insuranceValue(model, chance);
    return advice({ decline: 0, insure }, insuranceWhy(model, chance));
  }
  const netIf = (natural: boolean): number =>
    toNumber(
      book.showdown(
        hand,
        at(
          scores,
          scores.findIndex((score) => score.natural === natural),
        ),
      ).net,
    );
  const [matched, paid, sure] = [netIf(true), netIf(false), toNumber(hand.stake)];
  return advice(
    { decline: chance * matched + (1 - chance) * paid, "even-money": sure },
    { kind: "even-money", chance, breakEven: (paid - sure) / (paid - matched) },
  );
}
