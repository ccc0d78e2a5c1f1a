// Turns the server's snapshots into what a local table gives: views with hands in them, and events.
import type { Card } from "../core/cards.ts";
import { dealtPlace, ownPlaces } from "../core/hidden.ts";
import type { Round } from "../core/round.ts";
import { type RoundView, viewRound } from "../core/view.ts";
import { type GameId, type GameRules, rulebook } from "../games/index.ts";
import { type RoundRecord, replay, withNets } from "../history/record.ts";
import type { LiveSnapshot, Reaction } from "../table/live/protocol.ts";
import { coverLeft } from "../table/seating.ts";
import type { PlacedBet, TableEvent } from "../table/state.ts";
import type { TableView } from "../table/view.ts";
import { jsonCopy } from "../util/data.ts";
import type { ConnectionState } from "./connection.ts";
import type { ShoeResult } from "./evidence.ts";

/** What the table is waiting for you to do. A banker who faces only computers must `call` for their bets. */
export type Turn = "bet" | "move" | "refill" | "call";

export type LiveStatus = Exclude<ConnectionState, "failed">;

export interface LiveView extends TableView {
  status: LiveStatus;
  tableName: string | null;
  waitingFor: Turn | null;
  /** The number of the round that a bet placed now is for, and the bets on it so far. */
  nextRound: number;
  bets: PlacedBet[];
  /** When the open decision or the betting window runs out, on the scale of `Date.now()`. */
  deadline: number | null;
  host: string | null;
  /** Seated players whose connection is down. */
  away: string[];
  spectators: string[];
}

export type LiveTableEvent =
  | TableEvent
  | { readonly type: "update" }
  | { readonly type: "reaction"; readonly player: string; readonly reaction: Reaction }
  | { readonly type: "status"; readonly status: LiveStatus }
  | ({ readonly type: "shuffle-check" } & ShoeResult);

export function turnOf(table: LiveSnapshot, name: string): Turn | null {
  const { inTurn, players, bets, banker, limits, game, rules, closed } = table;
  if (inTurn !== null) return inTurn === name ? "move" : null;
  const purseOf = (who: string | null): number | undefined =>
    players.find((player) => player.name === who)?.purse;
  const purse = purseOf(name);
  if (closed || purse === undefined || bets.some(({ player }) => player === name)) return null;
  if (purse < limits.min) return "refill";
  const book = rulebook(game, { rules });
  if (!book.banker) return "bet";
  if (coverLeft(book, purseOf(banker) ?? 0, bets) < limits.min) return null;
  if (banker !== name) return "bet";
  return players.every((player) => player.computer || player.name === name) ? "call" : null;
}

type OwnCardAt = (round: number, dealt: number) => Card | undefined;

function ownRoundView(
  round: Round,
  { number, banker }: RoundRecord,
  name: string,
  ownCard: OwnCardAt,
): RoundView {
  const own = ownPlaces(round, banker, name).flatMap((to) => {
    const card = ownCard(number, dealtPlace(round, to));
    return card ? [{ to, card }] : [];
  });
  return viewRound(round, own);
}

export function liveViewOf(
  table: LiveSnapshot,
  name: string,
  status: LiveStatus,
  ownCard: OwnCardAt,
): LiveView {
  const { game, limits, players, houseWins, banker, inTurn, decision, shoe, record } = table;
  const { nextRound, bets, countdown, host, away, spectators } = table;
  const book = rulebook(game, { rules: table.rules });
  const shown = { limits, players, houseWins, banker, inTurn, decision, shoe, nextRound, host };
  return {
    game,
    rules: book.rules as GameRules<GameId>,
    pack: book.pack.name,
    ...jsonCopy({ ...shown, bets: [...bets], away: [...away], spectators: [...spectators] }),
    round: record && ownRoundView(replay(book, record), record, name, ownCard),
    deadline: countdown?.deadline ?? null,
    status,
    tableName: table.tableName ?? null,
    waitingFor: status === "online" ? turnOf(table, name) : null,
  };
}

/** What has happened in the latest round since `before`. Whole rounds that passed in between are not told. */
export function eventsBetween(before: LiveSnapshot, { record, nets }: LiveSnapshot): TableEvent[] {
  if (!record) return [];
  const known = before.record?.number === record.number ? before.record : undefined;
  const events: TableEvent[] = [];
  if (!known && record.shoe !== before.shoe.number) events.push({ type: "shuffle", shoe: record.shoe });
  if (!known) events.push({ type: "deal", round: record.number });
  events.push(...record.steps.slice(known?.steps.length));
  if (nets && !(known && before.nets)) events.push({ type: "settled", record: withNets(record, nets) });
  return jsonCopy(events);
}
