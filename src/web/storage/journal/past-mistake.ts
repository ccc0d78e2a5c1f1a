import { type Move, type MoveName, moveNameOf } from "../../../core/moves.ts";
import type { StoredRules } from "../../../core/options.ts";
import type { SettledRecord } from "../../../history/record.ts";
import { isForChips, type PlayedRound, type Slip } from "./records.ts";

type CostByMove = Readonly<Partial<Record<MoveName, number>>>;

/** One situation that the player got wrong, shown by the latest time that it arose. */
export interface PastMistake {
  readonly key: string;
  readonly game: string;
  readonly rules: StoredRules;
  readonly record: SettledRecord;
  /** `replay(book, record, step)` is the round at the decision. */
  readonly step: number;
  readonly played: Move;
  /** The chips that it has cost, over all the `times` that it was made. */
  readonly cost: number;
  readonly times: number;
  /** The share of `cost` of each wrong move, where there has been more than one. */
  readonly costByMove?: CostByMove | undefined;
  /** Right answers running since it was last made. */
  readonly streak: number;
}

export const costsOf = ({ costByMove, played, cost }: PastMistake): CostByMove =>
  costByMove ?? { [moveNameOf(played)]: cost };

/** Two who share a device cannot be told apart, so neither's mistakes are drilled. */
export const isDrilled = ({ where }: PlayedRound): boolean => where !== "shared-device";

/** Merges a slip with those like it, and makes it due again. */
export function withSlip(before: PastMistake | undefined, round: PlayedRound, slip: Slip): PastMistake {
  const { game, rules, record } = round;
  const { situation: key, step, played } = slip;
  const cost = isForChips(round) ? slip.cost : 0;
  const earlier = before ? costsOf(before) : {};
  const costByMove = { ...earlier, [moveNameOf(played)]: (earlier[moveNameOf(played)] ?? 0) + cost };
  return {
    key,
    game,
    rules,
    record,
    step,
    played,
    cost: (before?.cost ?? 0) + cost,
    times: (before?.times ?? 0) + 1,
    streak: 0,
    ...(Object.keys(costByMove).length > 1 && { costByMove }),
  };
}
