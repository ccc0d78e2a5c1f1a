import { minus, toNumber } from "../core/chips.ts";
import { totalStaked } from "../core/legality.ts";
import { copied } from "../core/lists.ts";
import { type RoundView, viewRound } from "../core/view.ts";
import type { GameId, GameRules } from "../games/index.ts";
import { betsOf } from "./betting.ts";
import { type Limits, type Player, playerInTurn, roundInPlay, type TableState } from "./state.ts";

export interface PlayerView {
  name: string;
  /** What is left to spend: chips on the table are not in it. */
  purse: number;
  seats: number[];
  /** Hands won, as player or as banker. */
  wins: number;
}

export interface TableView<Id extends GameId = GameId> {
  game: Id;
  rules: GameRules<Id>;
  limits: Limits;
  players: PlayerView[];
  houseWins: number;
  /** Who holds the bank in the round in play or, between rounds, in the next; `null` for the house. */
  banker: string | null;
  /** Who must move. */
  inTurn: string | null;
  /** Names the open decision, for `play` and `timeOut`. */
  decision: number;
  shoe: { number: number; size: number; left: number };
  /** The round in play, or else the last one. */
  round: RoundView | null;
}

export function spendable(state: TableState, { name, purse }: Player): number {
  const round = roundInPlay(state);
  return toNumber(minus(purse, round ? totalStaked(round, name) : betsOf(state.bets, name)));
}

export function viewTable(state: TableState): TableView {
  const { book, shoe, round } = state;
  return {
    game: book.id as GameId,
    rules: book.rules as GameRules<GameId>,
    limits: { min: state.limits.min, max: state.limits.max },
    players: state.players.map((player) => ({
      name: player.name,
      purse: spendable(state, player),
      seats: copied(player.seats),
      wins: player.wins,
    })),
    houseWins: state.houseWins,
    banker: state.banker,
    inTurn: playerInTurn(state),
    decision: state.decision,
    shoe: { number: state.shoeNumber, size: shoe.order.length, left: shoe.order.length - shoe.dealt },
    round: round && viewRound(round),
  };
}
