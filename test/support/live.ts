import { randomBytes } from "node:crypto";
import { Client, type Room } from "@colyseus/sdk";
import type { History } from "../../src/history/history.ts";
import type {
  ClientCommand,
  JoinRequest,
  LiveSnapshot,
  OpenedTable,
  OpenRequest,
  TableLocation,
} from "../../src/table/live/protocol.ts";

/** On a busy machine a kept connection can be reused just as the server closes it. */
const ONE_USE = { connection: "close" };

const REQUEST_MS = 15_000;

/** A GET, or a POST of `body`. Any status but success throws. */
export async function askServer<Answer>(url: string, body?: object): Promise<Answer> {
  const post = body && {
    method: "POST",
    headers: { ...ONE_USE, "content-type": "application/json" },
    body: JSON.stringify(body),
  };
  const response = await fetch(url, { headers: ONE_USE, ...post, signal: AbortSignal.timeout(REQUEST_MS) });
  if (!response.ok) throw new Error(`${url} answered ${response.status}: ${await response.text()}`);
  return (await response.json()) as Answer;
}

export const openTable = (url: string, request: OpenRequest) =>
  askServer<OpenedTable>(`${url}api/tables`, request);
export const findTable = (url: string, code: string) => askServer<TableLocation>(`${url}api/tables/${code}`);
export const historyOf = (url: string, code: string, query = "") =>
  askServer<History>(`${url}api/tables/${code}/history${query}`);

export async function joinRoom(url: string, where: TableLocation, request: JoinRequest): Promise<Room> {
  const client = new Client(url.slice(0, -1) + where.path, {
    fetchFn: (input, init) => fetch(input, { ...init, signal: AbortSignal.timeout(REQUEST_MS) }),
  });
  const room = await client.joinById(where.roomId, request);
  room.reconnection.enabled = false;
  return room;
}

/**
 * What `player` can do now, if anything. The choice follows from the table alone, so a bet that is made again is
 * the same bet, and over time every kind of move is made.
 */
export function nextCommand(table: LiveSnapshot, player: string, id: string): ClientCommand | undefined {
  const { inTurn, turn, decision, nextRound, players, banker, bets, limits } = table;
  if (turn && inTurn === player) {
    const { moves } = turn;
    return {
      id,
      type: "move",
      decision,
      move: moves[(Math.imul(decision, 2654435761) >>> 16) % moves.length] ?? "stand",
    };
  }
  if (inTurn !== null || bets.some((placed) => placed.player === player)) return undefined;
  const purseOf = (name: string | null) => players.find((each) => each.name === name)?.purse ?? Infinity;
  if (purseOf(player) < limits.min) return { id, type: "refill" };
  const bet = Math.floor(Math.min(limits.min + (nextRound % 5), purseOf(player), purseOf(banker)));
  if (player === banker || bet < limits.min) return undefined;
  return { id, type: "bet", round: nextRound, bet, entropy: randomBytes(16).toString("hex") };
}
