import type { Card } from "../../core/cards.ts";
import type { Rulebook } from "../../core/game.ts";
import type { Move, MoveName } from "../../core/moves.ts";
import type { Rules } from "../../core/options.ts";
import { playerAt, type SettledRecord } from "../../core/record.ts";
import { rulebook } from "../../games/index.ts";

/** A move that the solver would not have made. */
export interface Slip {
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
  readonly slips: readonly Slip[];
}

export interface PlayedRound {
  /** The same in every tab that saw the round. */
  readonly id: string;
  readonly at: number;
  readonly game: string;
  readonly rules: Rules;
  readonly where: "alone" | "shared-device" | "live";
  /** Whose side the figures take. */
  readonly player: string;
  readonly record: SettledRecord;
  /** The cards shown since the shuffle before this round. It is kept only while the coach advises from them. */
  readonly seenBefore?: readonly Card[] | undefined;
}

export interface Entry extends PlayedRound {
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
export function sideOf({ record, player }: PlayedRound): { bet: number; net: number; sign: 1 | -1 } {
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

export const decisionsIn = ({ record, player }: PlayedRound): number =>
  record.steps.filter((step) => step.type === "move" && playerAt(record, step.by) === player).length;
