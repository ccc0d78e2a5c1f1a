// A live table's computer players: the host adds them, and they move on the table's timer.
import type { ComputerStrategy, ComputerStyle } from "../../core/computer.ts";
import { computerName, computerTurn, THINKING_MS } from "../../table/computers.ts";
import { playerInTurn, type TableState } from "../../table/state.ts";
import { isSameName } from "./members.ts";
import type { Transaction } from "./state.ts";

export const isComputer = ({ players }: TableState, name: string | null): boolean =>
  players.some((player) => player.name === name && player.computer);

/** A computer that was removed comes back with its purse, so that adding and removing cannot fill the table's save. */
export function addComputer(tx: Transaction, style: ComputerStyle): void {
  const isTaken = (name: string): boolean =>
    tx.state.members.some((member) => isSameName(member.name, name)) ||
    tx.table.players.some((player) => player.name === name && (player.seats.length > 0 || !player.computer));
  tx.dispatch({ type: "sit", player: computerName(isTaken), computer: style });
}

/**
 * When a computer that is in turn should move: once screens have shown the steps before it, and it has seemed to think.
 * The time does not depend on its cards.
 */
export function computerDueAt(table: TableState, changedAt: number): number {
  const { deadline, clock } = table;
  if (!isComputer(table, playerInTurn(table))) return Number.POSITIVE_INFINITY;
  return Math.max((deadline ?? 0) - (clock?.decisionMs ?? 0), changedAt) + THINKING_MS;
}

/** If the strategy fails, the hand is played as the clock would play it, so that the table goes on. */
export function moveForComputer(
  tx: Transaction,
  strategy: ComputerStrategy,
  onFault: (error: unknown) => void,
): void {
  const turn = computerTurn(tx.table);
  if (!turn) return;
  const { decision } = tx.table;
  try {
    tx.dispatch({
      type: "move",
      decision,
      player: turn.player,
      move: strategy(turn.round, turn.style, turn.chance),
    });
  } catch (error) {
    onFault(error);
    tx.dispatch({ type: "timeout", decision });
  }
}
