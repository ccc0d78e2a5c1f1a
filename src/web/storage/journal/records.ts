import type { Card } from "../../../core/cards.ts";
import type { Rulebook } from "../../../core/game.ts";
import { type Move, type MoveName, moveNameOf } from "../../../core/moves.ts";
import type { StoredRules } from "../../../core/options.ts";
import { handAt, handOutcome } from "../../../core/round.ts";
import { rulebook } from "../../../games/index.ts";
import { playerAt, replay, type SettledRecord } from "../../../history/record.ts";

/** A move of the player's that neither the solver nor the chart would have made. */
export interface PricedMistake {
  /** Its place in the record's steps. */
  readonly step: number;
  readonly played: Move;
  readonly better: MoveName;
  /** In chips, on average; a round for the score alone is valued at one chip. */
  readonly cost: number;
  /** The same for every decision that a chart would treat alike. */
  readonly situation: string;
}

export interface Price {
  /** What the player's bets were worth with best play, in chips: as a rule, a loss. */
  readonly edge: number;
  /** The chips that the slips gave away. */
  readonly cost: number;
  readonly slips: readonly PricedMistake[];
  /** The chips that the clock's moves gave away, if any. */
  readonly clock?: number | undefined;
}

export interface PlayedRound {
  /** The same in every tab that saw the round. */
  readonly id: string;
  readonly at: number;
  readonly game: string;
  readonly rules: StoredRules;
  readonly where: "alone" | "shared-device" | "live";
  /** Whose side the figures take. */
  readonly player: string;
  readonly record: SettledRecord;
  /** The cards shown since the shuffle before this round. It is kept only while the coach advises from them. */
  readonly seenBefore?: readonly Card[] | undefined;
}

export interface JournalEntry extends PlayedRound {
  /** The id of a mode: rounds against a person's bank are kept apart from those against the house. */
  readonly mode: string;
  /** Counts from 1 in each mode, without gaps. */
  readonly place: number;
  readonly price: Price | null;
}

export const bookOf = ({ game, rules }: Pick<PlayedRound, "game" | "rules">): Rulebook =>
  rulebook(game, { rules });

export const inHundredths = (amount: number): number => Math.round(amount * 100) / 100 + 0;

/** The player's opening bets and result. Whoever holds the bank takes the other side of every bet. */
export function playerSideOf({ record, player }: PlayedRound): { bet: number; net: number; sign: 1 | -1 } {
  const sign = record.banker === player ? -1 : 1;
  let bet = 0;
  let net = 0;
  record.bets.forEach((box, index) => {
    if (sign > 0 && box.player !== player) return;
    bet += box.bet;
    net += sign * (record.nets[index] ?? 0);
  });
  return { bet, net: inHundredths(net), sign };
}

/** 1 for a round won, −1 for one lost and 0 for one that was even. With no bet, the hand's result decides. */
export function resultOf(played: PlayedRound): number {
  const { bet, net, sign } = playerSideOf(played);
  if (bet > 0) return Math.sign(net);
  const round = replay(bookOf(played), played.record);
  return { win: sign, lose: -sign, push: 0 }[handOutcome(round, handAt(round, 0)).result];
}

/** Whether chips hung on the player's moves: not with no bet, nor where the stakes were returned. */
export const isForChips = (played: PlayedRound): boolean =>
  playerSideOf(played).bet > 0 && played.record.steps.at(-1)?.type !== "void";

/** The moves of the player's hands, with those that the clock made. */
export const movesOf = ({ record, player }: PlayedRound) =>
  record.steps.filter((step) => step.type === "move").filter(({ by }) => playerAt(record, by) === player);

export const decisionsIn = (played: PlayedRound): number =>
  movesOf(played).filter(({ timedOut }) => !timedOut).length;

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
export function withSlip(
  before: PastMistake | undefined,
  round: PlayedRound,
  slip: PricedMistake,
): PastMistake {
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
