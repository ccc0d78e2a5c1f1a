import { checkMove } from "../core/apply.ts";
import { UpcardError } from "../core/errors.ts";
import { timeoutMove } from "../core/legality.ts";
import { nameOf } from "../core/moves.ts";
import type { Step } from "../core/round.ts";
import { moveStep } from "../core/steps.ts";
import { quote } from "../util/text.ts";
import { checkBettingOpen, placeBet, refill } from "./betting.ts";
import { deal, run } from "./dealing.ts";
import {
  type Command,
  type Draft,
  draftOf,
  playerInTurn,
  roundInPlay,
  type TableEvent,
  type TableState,
} from "./state.ts";

export interface Transition {
  readonly state: TableState;
  readonly events: readonly TableEvent[];
}

function restartClock(state: Draft, now: number, events: readonly TableEvent[]): void {
  const { clock } = state;
  state.deadline = clock && roundInPlay(state) ? now + clock.decisionMs + clock.stepMs * events.length : null;
}

function decide(
  state: Draft,
  command: Extract<Command, { decision: number }>,
  now: number,
  events: TableEvent[],
): void {
  const { round, record, decision } = state;
  if (command.decision !== decision) throw new UpcardError("stale", "That decision has already been made.");
  if (!record || round?.need.type !== "move") {
    throw new UpcardError("illegal-move", "No hand is waiting for a move: place a bet first.");
  }
  if (command.type === "move" && command.player !== playerInTurn(state)) {
    throw new UpcardError("illegal-move", `It is the turn of ${quote(playerInTurn(state))}.`);
  }
  const { by, moves } = round.need;
  const move = command.type === "move" ? command.move : timeoutMove(moves);
  checkMove(round, move);
  const step: Step =
    command.type === "move" ? moveStep(by, move) : { type: "move", by, move, timedOut: true };
  run(state, round, record, step, events);
  // Buying insurance in the middle of a turn buys no time.
  const sameTurn = round.phase === "play" && state.round?.turn === round.turn && nameOf(move) === "insure";
  if (!sameTurn) restartClock(state, now, events);
}

/**
 * The table after one command, with what happened. It reads no clock and draws no randomness, so the same
 * commands always give the same table. The host sends `timeout` when `state.deadline` has passed.
 */
export function reduce(before: TableState, command: Command, now: number): Transition {
  const state = draftOf(before);
  const events: TableEvent[] = [];
  switch (command.type) {
    case "bet":
      checkBettingOpen(state, command.round);
      placeBet(state, command.player, command.seat, command.bet);
      break;
    case "deal":
      checkBettingOpen(state, command.round);
      deal(state, events);
      restartClock(state, now, events);
      break;
    case "move":
    case "timeout":
      decide(state, command, now, events);
      break;
    case "refill":
      refill(state, command.player, events);
      break;
  }
  return { state, events };
}
