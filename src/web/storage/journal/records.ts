import type { Card } from "../../../core/cards.ts";
import { toNumber } from "../../../core/chips.ts";
import type { Rulebook } from "../../../core/game.ts";
import { type Move, type MoveName, moveNameOf } from "../../../core/moves.ts";
import type { StoredRules } from "../../../core/options.ts";
import { handAt } from "../../../core/round.ts";
import { handOutcome, sideBetOutcome } from "../../../core/settlement.ts";
import { rulebook } from "../../../games/index.ts";
import { playerAt, replay, type SettledRecord } from "../../../history/record.ts";

/** One of the player's moves that neither the solver nor basic strategy would have made. */
export interface PricedMistake {
  /** The move's index in the record's steps. */
  readonly step: number;
  readonly played: Move;
  readonly better: MoveName;
  /** The expected loss, in chips. A round that is played for the score alone is valued at a bet of one chip. */
  readonly cost: number;
  /** A key that is shared by all the decisions that a strategy chart treats alike. */
  readonly situation: string;
}

/** The solver's valuation of a played round. Whatever part of the result it leaves unexplained is luck. */
export interface Price {
  /** The expected value of the player's bets with best play, in chips. It is usually negative. */
  readonly edge: number;
  /** The part of `edge` that comes from each side bet, by its name, if any was placed. */
  readonly sides?: Readonly<Record<string, number>> | undefined;
  /** The expected loss from the player's mistakes, in chips. */
  readonly cost: number;
  /** The mistakes themselves. The field's name is part of the stored format. */
  readonly slips: readonly PricedMistake[];
  /** The expected loss from moves that the decision clock made for the player, if there was any. */
  readonly clock?: number | undefined;
}

export interface PlayedRound {
  /** Every tab that saw the round derives the same id. */
  readonly id: string;
  readonly at: number;
  readonly game: string;
  readonly rules: StoredRules;
  readonly where: "alone" | "shared-device" | "live";
  /** The player from whose side the round is counted. */
  readonly player: string;
  readonly record: SettledRecord;
  /** The cards shown between the shuffle and this round. They are stored only if the coach was advising from them. */
  readonly seenBefore?: readonly Card[] | undefined;
}

export interface JournalEntry extends PlayedRound {
  /** The id of a mode: rounds against a person's bank are kept apart from those against the house. */
  readonly mode: string;
  /** The round's position in its mode, counted from 1 without gaps. */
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

/** The side bets that the player placed, at every seat, with what each staked and netted in chips. */
export function sideBetsOf(played: PlayedRound) {
  const { record, player } = played;
  if (!record.bets.some(({ sides }) => sides)) return [];
  const round = replay(bookOf(played), record);
  return round.boxes.flatMap((box, index) =>
    (box.player === player ? box.sides : []).map((placed) => ({
      sideBet: placed.sideBet,
      stake: toNumber(placed.stake),
      net: toNumber(sideBetOutcome(round, index, placed).net),
    })),
  );
}

/** 1 for a round won, −1 for one lost and 0 for one that was even. With no bet, the hand's result decides. */
export function resultOf(played: PlayedRound): number {
  const { bet, net, sign } = playerSideOf(played);
  if (bet > 0) return Math.sign(net);
  const round = replay(bookOf(played), played.record);
  return { win: sign, lose: -sign, push: 0 }[handOutcome(round, handAt(round, 0)).result];
}

/** Whether chips depended on the player's moves. They did not if there was no bet, or if the round was voided. */
export const isForChips = (played: PlayedRound): boolean =>
  playerSideOf(played).bet > 0 && played.record.steps.at(-1)?.type !== "void";

/** The moves on the player's hands, including those that the clock made. */
export const movesOf = ({ record, player }: PlayedRound) =>
  record.steps.filter((step) => step.type === "move").filter(({ by }) => playerAt(record, by) === player);

export const decisionsIn = (played: PlayedRound): number =>
  movesOf(played).filter(({ timedOut }) => !timedOut).length;

type CostByMove = Readonly<Partial<Record<MoveName, number>>>;

/** A situation that the player has got wrong, with the latest round in which it arose. The drills ask these again. */
export interface PastMistake {
  readonly key: string;
  readonly game: string;
  readonly rules: StoredRules;
  readonly record: SettledRecord;
  /** `knownAt(book, record, step)` is the round at the decision. */
  readonly step: number;
  readonly played: Move;
  /** The total cost in chips, over all the `times` that the mistake was made. */
  readonly cost: number;
  readonly times: number;
  /** How `cost` divides among the wrong moves, if the player has made more than one of them here. */
  readonly costByMove?: CostByMove | undefined;
  /** The number of right answers in a row since the mistake was last made. */
  readonly streak: number;
}

export const costsOf = ({ costByMove, played, cost }: PastMistake): CostByMove =>
  costByMove ?? { [moveNameOf(played)]: cost };

/** Two people who share a device cannot be told apart, so the mistakes of neither are drilled. */
export const isDrilled = ({ where }: PlayedRound): boolean => where !== "shared-device";

/** Adds a mistake to the earlier ones in the same situation, and makes that situation due for drilling again. */
export function withMistake(
  before: PastMistake | undefined,
  round: PlayedRound,
  mistake: PricedMistake,
): PastMistake {
  const { game, rules, record } = round;
  const { situation: key, step, played } = mistake;
  const cost = isForChips(round) ? mistake.cost : 0;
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
