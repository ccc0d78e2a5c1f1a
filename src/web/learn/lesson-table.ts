import { computed, type Signal, signal } from "@preact/signals";
import type { Card } from "../../core/cards.ts";
import { type Move, moveNameOf } from "../../core/moves.ts";
import type { LessonDeal } from "../../games/common/guide.ts";
import { reduceTable } from "../../table/reduce.ts";
import { newTableState } from "../../table/seating.ts";
import { readTableOptions } from "../../table/setup.ts";
import { cardOfRound, playerInTurn, type TableCommand, type TableState } from "../../table/state.ts";
import { snapshotOf } from "../../table/view.ts";
import type { TableConnection } from "../play/state/connection.ts";
import { PRACTICE_BET } from "./drill-topics.ts";

/** Plays one stacked deal on a table that is never stored, and accepts only the lesson's moves. */
export class LessonTable implements TableConnection {
  readonly #state: Signal<TableState>;
  readonly #deal: LessonDeal;
  readonly #movesMade = signal(0);
  readonly snapshot = computed(() => snapshotOf(this.#state.value));
  readonly triedWrongMove = signal(false);

  constructor(game: string, deal: LessonDeal) {
    this.#deal = deal;
    this.#state = signal(newTableState(readTableOptions(game, { cards: deal.cards })));
  }

  get step(): LessonDeal["steps"][number] | undefined {
    return this.#deal.steps[this.#movesMade.value];
  }

  controls(): boolean {
    return true;
  }

  hiddenCard(_round: number, dealt: number): Card | undefined {
    return cardOfRound(this.#state.value, dealt);
  }

  bet(): void {
    const { players, record } = this.snapshot.peek();
    if (record) return;
    this.#send({ type: "bet", round: 1, player: players[0]?.name ?? "", seat: 0, bet: PRACTICE_BET });
    this.#send({ type: "deal", round: 1 });
  }

  move(move: Move, decision: number): void {
    if (decision !== this.snapshot.peek().decision) return;
    this.triedWrongMove.value = moveNameOf(move) !== this.step?.move;
    if (this.triedWrongMove.value) return;
    this.#movesMade.value++;
    this.#send({ type: "move", decision, player: playerInTurn(this.#state.peek()) ?? "", move });
  }

  refill(): void {}

  #send(command: TableCommand): void {
    this.#state.value = reduceTable(this.#state.peek(), command, Date.now()).state;
  }
}
