import type { Card, Pack } from "../core/cards.ts";
import { minus, toNumber } from "../core/chips.ts";
import type { ComputerStyle } from "../core/computer.ts";
import { totalStaked } from "../core/legality.ts";
import type { StoredRules } from "../core/options.ts";
import { seenCards } from "../core/shoe.ts";
import { type RoundView, viewRound } from "../core/view.ts";
import type { AnyGame, GameId, GameRules } from "../games/index.ts";
import type { RoundRecord } from "../history/record.ts";
import type { Frozen } from "../util/data.ts";
import {
  type Limits,
  nextRoundNumber,
  ownCards,
  type PlacedBet,
  playerInTurn,
  roundInPlay,
  type TablePlayer,
  type TableState,
  totalBets,
} from "./state.ts";

export interface PlayerView {
  name: string;
  /** What is left to spend: chips on the table are not in it. */
  purse: number;
  seats: number[];
  /** Hands won, as player or as banker. */
  wins: number;
  /** Present for a computer player. */
  computer?: ComputerStyle;
}

export interface TableView<G extends AnyGame = GameId> {
  game: G extends GameId ? G : string;
  rules: GameRules<G>;
  /** Which cards the game is played with. It tells whether `2c` is the two of clubs or the two of cups. */
  pack: Pack["name"];
  limits: Limits;
  players: PlayerView[];
  houseWins: number;
  /** Who holds the bank in the round in play or, between rounds, in the next; `null` for the house. */
  banker: string | null;
  /** Who must move. */
  inTurn: string | null;
  /** Identifies the open decision, for `play` and `timeOut`. */
  decision: number;
  shoe: { number: number; size: number; left: number };
  /** The round in play, or else the last one. */
  round: RoundView | null;
}

/** A view in which nothing can be changed. */
export type TableSnapshot<G extends AnyGame = GameId> = Frozen<TableView<G>>;

export function spendable(state: TableState, { name, purse }: TablePlayer): number {
  const round = roundInPlay(state);
  return toNumber(minus(purse, round ? totalStaked(round, name) : totalBets(state.bets, name)));
}

function viewPlayer(state: TableState, player: TablePlayer): PlayerView {
  const { name, seats, wins, computer } = player;
  const view: PlayerView = { name, purse: spendable(state, player), seats: seats.slice(), wins };
  if (computer) view.computer = computer;
  return view;
}

/** A `viewer` is also shown their own face-down cards. */
export function viewTable(state: TableState, viewer?: string): TableView {
  const { book, shoe, round } = state;
  return {
    game: book.id as GameId,
    rules: book.rules as GameRules<GameId>,
    pack: book.pack.name,
    limits: { ...state.limits },
    players: state.players.map((player) => viewPlayer(state, player)),
    houseWins: state.houseWins,
    banker: state.banker,
    inTurn: playerInTurn(state),
    decision: state.decision,
    shoe: { number: state.shoeNumber, size: shoe.order.length, left: shoe.order.length - shoe.dealt },
    round: round && viewRound(round, viewer === undefined ? undefined : ownCards(state, viewer)),
  };
}

/** All that a screen needs, and nothing secret. The screen replays `record` to show the round one step at a time. */
export interface Snapshot extends Omit<TableView, "round" | "rules" | "pack"> {
  readonly rules: StoredRules;
  /** The number of the round that a bet placed now is for. */
  readonly nextRound: number;
  readonly bets: readonly PlacedBet[];
  readonly record: RoundRecord | null;
  /** Every card shown since the shuffle, for the coach. */
  readonly seen: readonly Card[];
  /** The time for each decision; 0 without a clock. */
  readonly clockSeconds: number;
  /** When the open decision or the betting window runs out, and its full length. */
  readonly countdown: { readonly deadline: number; readonly ms: number } | null;
}

export function snapshotOf(state: TableState): Snapshot {
  const { round: _round, pack: _pack, ...view } = viewTable(state);
  const { bets, record, deadline, clock } = state;
  return {
    ...view,
    rules: state.book.storedRules,
    players: view.players.filter(({ seats }) => seats.length > 0),
    nextRound: nextRoundNumber(state),
    bets,
    record,
    seen: seenCards(state.shoe),
    clockSeconds: (clock?.decisionMs ?? 0) / 1000,
    countdown: clock && deadline !== null ? { deadline, ms: clock.decisionMs } : null,
  };
}
