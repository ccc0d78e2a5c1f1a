import { randomBytes } from "node:crypto";
import type { Rulebook } from "../../src/core/game.ts";
import type { MoveName } from "../../src/core/moves.ts";
import { replay } from "../../src/core/record.ts";
import { rulebook } from "../../src/games/index.ts";
import type { ClientCommand, LiveSnapshot } from "../../src/table/live/protocol.ts";

const books = new Map<string, Rulebook>();

function legalMoves({ code, game, rules, record }: LiveSnapshot): readonly MoveName[] {
  const book = books.get(code) ?? rulebook(game, { rules });
  books.set(code, book);
  const need = record && replay(book, record).need;
  return need?.type === "move" ? need.moves : [];
}

/**
 * What `player` can do now, if anything. The choice follows from the table alone, so a bet that is made again is
 * the same bet, and over time every kind of move is made.
 */
export function nextCommand(table: LiveSnapshot, player: string, id: string): ClientCommand | undefined {
  const { inTurn, decision, nextRound, players, banker, bets, limits } = table;
  if (inTurn === player) {
    const moves = legalMoves(table);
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
