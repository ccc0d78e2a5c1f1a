import type { Card } from "../core/cards.ts";
import { type Chips, chips, NO_CHIPS, plus } from "../core/chips.ts";
import type { ComputerStyle } from "../core/computer.ts";
import { badInput } from "../core/errors.ts";
import type { Rulebook } from "../core/game.ts";
import { type OwnCard, ownPlaces } from "../core/hidden.ts";
import type { Move } from "../core/moves.ts";
import { deriveSeed, type Seed } from "../core/random.ts";
import { isOver, type Round, type Step } from "../core/round.ts";
import { hiddenCard, type Shoe } from "../core/shoe.ts";
import type { SideStakes } from "../core/side-bets.ts";
import type { RoundRecord, SettledRecord, Transfer } from "../history/record.ts";
import { type EveryField, type Mutable, sum } from "../util/data.ts";
import { quote } from "../util/text.ts";

/** The minimum and maximum opening bet, in whole chips. */
export interface Limits {
  readonly min: number;
  readonly max: number;
}

export const DEFAULT_LIMITS: Limits = { min: 1, max: 500 };
export const STARTING_PURSE = 1000;

/** How long a screen takes to show one step of a round, at the normal pace. */
export const STEP_MS = 260;

interface Clock {
  readonly decisionMs: number;
  /**
   * Extra time for each step before a decision, so that watching the cards arrive does not use up the player's
   * time.
   */
  readonly stepMs: number;
}

export interface TablePlayer {
  /** No two players at a table have the same name. */
  readonly name: string;
  /** Bets stay in the purse until their round is settled. */
  readonly purse: Chips;
  readonly seats: readonly number[];
  readonly wins: number;
  /** How the seat is played, if not by a person. */
  readonly computer?: ComputerStyle;
}

export interface PlacedBet {
  readonly seat: number;
  readonly player: string;
  readonly bet: number;
  readonly sides?: SideStakes;
}

/** The whole state of a table. It is private: `secret` and `shoe` must never reach a player. */
export interface TableState {
  readonly book: Rulebook;
  readonly limits: Limits;
  readonly clock: Clock | null;
  /** Every shuffle and every draw for the bank derives from this, so the reducer needs no other randomness. */
  readonly secret: Seed;
  readonly shoe: Shoe;
  readonly shoeNumber: number;
  readonly players: readonly TablePlayer[];
  readonly houseWins: number;
  /** Who holds the bank in the round in play or, between rounds, in the next; `null` for the house. */
  readonly banker: string | null;
  /** The bets for the next round, in seat order. */
  readonly bets: readonly PlacedBet[];
  /** The round in play, or else the last one. */
  readonly round: Round | null;
  readonly record: RoundRecord | null;
  /**
   * How many rounds were played before the rules last changed. The numbering goes on from here while `record` is
   * `null`.
   */
  readonly earlierRounds: number;
  /** Identifies the open decision. It changes with every move, so a repeated or late answer is stale. */
  readonly decision: number;
  /** When the running clock runs out, on the same scale as the reducer's `now`. */
  readonly deadline: number | null;
}

export const copyState = (state: TableState): Mutable<TableState> =>
  ({
    book: state.book,
    limits: state.limits,
    clock: state.clock,
    secret: state.secret,
    shoe: state.shoe,
    shoeNumber: state.shoeNumber,
    players: state.players,
    houseWins: state.houseWins,
    banker: state.banker,
    bets: state.bets,
    round: state.round,
    record: state.record,
    earlierRounds: state.earlierRounds,
    decision: state.decision,
    deadline: state.deadline,
  }) satisfies EveryField<TableState>;

/** A command names the `round` or the `decision` that it is for, so that a repeated or late one can be refused. */
export type TableCommand =
  | {
      readonly type: "bet";
      readonly round: number;
      readonly player: string;
      readonly seat: number;
      readonly bet: number | null;
      readonly sides?: SideStakes | undefined;
    }
  | { readonly type: "deal"; readonly round: number }
  | { readonly type: "move"; readonly decision: number; readonly player: string; readonly move: Move }
  | { readonly type: "timeout"; readonly decision: number }
  | { readonly type: "refill" | "pass-bank"; readonly player: string };

export type TableEvent =
  | Step
  | { readonly type: "pass-bank"; readonly player: string; readonly to: string }
  | { readonly type: "shuffle"; readonly shoe: number }
  | { readonly type: "deal"; readonly round: number }
  | { readonly type: "settled"; readonly record: SettledRecord }
  | { [Type in Transfer["type"]]: Transfer & { readonly type: Type } }[Transfer["type"]];

export interface TableSetup {
  readonly book: Rulebook;
  readonly secret: Seed;
  readonly players: readonly {
    readonly name: string;
    readonly purse: number;
    readonly seats: readonly number[];
  }[];
  readonly limits: Limits;
  readonly clock: Clock | null;
  /** Cards to put on top of the first shoe. */
  readonly stacked?: readonly Card[];
}

export const shoeSeed = (secret: Seed, shoeNumber: number): Seed => deriveSeed(secret, `shoe ${shoeNumber}`);

export const nextRoundNumber = (state: TableState): number =>
  (state.record?.number ?? state.earlierRounds) + 1;

export const roundInPlay = ({ round }: TableState): Round | null => (round && !isOver(round) ? round : null);

export function playerNamed({ players }: TableState, name: string): TablePlayer {
  for (const player of players) if (player.name === name) return player;
  throw badInput(`Nobody called ${quote(name)} is at this table.`);
}

/** An opening bet with its side bets, in chips. */
export const costOf = ({ bet, sides }: Pick<PlacedBet, "bet" | "sides">): number =>
  sides ? bet + sum(Object.values(sides)) : bet;

export const totalBets = (bets: readonly PlacedBet[], name: string): Chips =>
  bets.reduce(
    (total, placed) => (placed.player === name ? plus(total, chips(costOf(placed))) : total),
    NO_CHIPS,
  );

export const seatedPlayers = ({ players }: TableState): TablePlayer[] =>
  players.filter(({ seats }) => seats.length > 0);

/** Who must answer the open decision. */
export function playerInTurn({ round, banker }: TableState): string | null {
  if (round?.need.type !== "move") return null;
  return round.need.by === "bank" ? banker : (round.boxes[round.hands[round.turn]?.box ?? 0]?.player ?? null);
}

/** The face-down cards that a player may look at: those of their own hands, and a family's banker's. */
export const ownCards = ({ round, record, shoe }: TableState, name: string): OwnCard[] =>
  round
    ? ownPlaces(round, record?.banker ?? null, name).map((to) => ({ to, card: hiddenCard(shoe, round, to) }))
    : [];

/** The card that was dealt at this place in the latest round. It may lie face down: show it only to its owner. */
export const cardOfRound = ({ shoe }: TableState, dealt: number): Card | undefined =>
  shoe.order[shoe.discards + dealt];
