import { randomBytes } from "node:crypto";
import type { ClientCommand, LiveSnapshot } from "../../src/table/live/protocol.ts";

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
