import { signal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import type { Advice, JudgedMove } from "../../../analysis/coach/advice.ts";
import { cardsOnShow, seenBeforeRound } from "../../../analysis/coach/known-cards.ts";
import type { Card } from "../../../core/cards.ts";
import { ownCardBefore, withOwnCards } from "../../../core/hidden.ts";
import type { Move } from "../../../core/moves.ts";
import type { Round } from "../../../core/round.ts";
import { rulebook } from "../../../games/index.ts";
import { playerAt, type RoundRecord, replay } from "../../../history/record.ts";
import type { Snapshot } from "../../../table/view.ts";
import { WorkerClient } from "../../platform/background.ts";
import { preferences } from "../../storage/preferences.ts";
import type { TableConnection } from "../state/connection.ts";
import { type DisplayState, isSharedDevice, ownCardsIn, withOwnView } from "../state/display.ts";
import { packRound } from "../state/posted-round.ts";
import type { CoachApi } from "./coach.worker.ts";

const worker = new WorkerClient<CoachApi>(
  () => new Worker(new URL("./coach.worker.ts", import.meta.url), { type: "module" }),
);

const adviseInWorker = (round: Round, seen: readonly Card[] | null): Promise<Advice | null> =>
  worker.run((api) => api.advise(packRound(round), seen));

export const judgeInWorker = (
  round: Round,
  seen: readonly Card[] | null,
  made: Move,
): Promise<JudgedMove | null> => worker.run((api) => api.judge(packRound(round), seen, made));

const countsCards = (): boolean => preferences.peek().coachFrom === "seen";

/** What an `Adviser` says in place of the coach's own sentences. */
interface Worded {
  readonly words?: {
    readonly headline: string;
    readonly why: string;
    /** The tag of the advised move, in a list of moves. */
    readonly mark: string;
  };
}

export type Hint = Advice & Worded;

/** Advises in the solver's place, as a counter's plan does. `seen` is every card shown since the shuffle. */
export interface Adviser {
  advise(round: Round, seen: readonly Card[]): Promise<Hint | null>;
  judge(round: Round, seen: readonly Card[], made: Move): Promise<CoachNote | null>;
}

/** The coach's verdict on one move of the round. */
export interface CoachNote extends JudgedMove, Worded {
  /** The player's name, which is given only when several people share the device. */
  readonly player?: string | undefined;
}

/** The part of a round that the coach has already judged. */
interface JudgedRound {
  readonly number: number;
  /** The steps as JSON. They are compared because a new match or new rules can repeat a round number. */
  steps: readonly string[];
}

/**
 * The coach of one table screen. It judges the moves in the table's record rather than the taps, so its notes come back
 * after a reload, and a dropped tap is not judged. A late answer is never shown for another decision or round.
 */
export class TableCoach {
  /** The notes in the open dialog. They are held here so that the dialog outlasts their round. */
  readonly openNotes = signal<readonly CoachNote[] | null>(null);
  readonly #connection: TableConnection;
  readonly #adviser: Adviser | undefined;
  readonly #hint = signal<{ decision: number; advice: Hint | null } | null>(null);
  readonly #notes = signal<{ round: number; list: readonly CoachNote[] }>({ round: 0, list: [] });
  readonly #failedIn = signal<number | null>(null);
  #judged: JudgedRound = { number: 0, steps: [] };

  constructor(connection: TableConnection, adviser?: Adviser) {
    this.#adviser = adviser;
    this.#connection = connection;
  }

  /** Judges this device's moves until the function returned is called. */
  start(): () => void {
    return this.#connection.snapshot.subscribe((table) => {
      // A note names the hand, so on a phone that is passed round it waits until every card is shown.
      const isSecret =
        table.inTurn !== null && this.#connection.cover !== undefined && isSharedDevice(this.#connection);
      // Whoever practises has asked to be corrected.
      const { coach } = preferences.peek();
      const judges = this.#adviser ? coach !== "off" : coach === "mistakes";
      if (table.record && !isSecret && judges) this.#judgeNewSteps(table, table.record);
    });
  }

  /** The hint for this decision: `null` while it is being computed, and undefined if none was asked for. */
  hintFor({ table, dealing }: DisplayState): Hint | null | undefined {
    const hint = this.#hint.value;
    return !dealing && hint?.decision === table.decision ? hint.advice : undefined;
  }

  notesIn({ frame }: DisplayState): readonly CoachNote[] {
    const { round, list } = this.#notes.value;
    return round === frame?.number ? list : [];
  }

  failedIn({ frame }: DisplayState): boolean {
    return this.#failedIn.value === frame?.number;
  }

  async toggleHint(display: DisplayState): Promise<void> {
    const { frame, table } = display;
    const asked = this.hintFor(display) ? null : { decision: table.decision, advice: null };
    this.#hint.value = asked;
    if (!asked || !frame) return;
    const { round } = withOwnView(frame, this.#connection);
    const advice = await this.#orNull(
      frame.number,
      this.#adviser?.advise(round, table.seen) ?? adviseInWorker(round, countsCards() ? table.seen : null),
    );
    if (this.#hint.peek() === asked) this.#hint.value = advice && { ...asked, advice };
  }

  #judgeNewSteps(table: Snapshot, record: RoundRecord): void {
    const steps = record.steps.map((step) => JSON.stringify(step));
    const known = this.#judged;
    if (known.number !== record.number || known.steps.some((step, index) => step !== steps[index])) {
      this.#judged = { number: record.number, steps: [] };
      this.#notes.value = { round: record.number, list: [] };
    }
    const first = this.#judged.steps.length;
    this.#judged.steps = steps;
    for (let index = first; index < steps.length; index++) void this.#judgeStep(table, record, index);
  }

  async #judgeStep({ game, rules, seen }: Snapshot, record: RoundRecord, index: number): Promise<void> {
    const step = record.steps[index];
    if (step?.type !== "move" || step.timedOut) return;
    const player = playerAt(record, step.by);
    if (player === null || !this.#connection.controls(player)) return;
    const judged = this.#judged;
    const shown = replay(rulebook(game, { rules }), record, index);
    const own = [
      ...ownCardBefore(record.steps.slice(index), shown.turn),
      ...ownCardsIn({ ...record, round: shown }, this.#connection),
    ];
    const round = withOwnCards(shown, step.by === "bank" ? [] : own.filter(({ to }) => to === shown.turn));
    const adviser = this.#adviser;
    const earlier = adviser || countsCards() ? seenBeforeRound(record, seen) : null;
    const known = earlier && [...earlier, ...cardsOnShow(shown)];
    const answer = adviser
      ? known && adviser.judge(round, known, step.move)
      : judgeInWorker(round, known, step.move);
    const verdict = answer && (await this.#orNull(record.number, answer));
    if (!verdict || judged !== this.#judged) return;
    const note = { ...verdict, player: isSharedDevice(this.#connection) ? player : undefined };
    this.#notes.value = { round: record.number, list: [...this.#notes.peek().list, note] };
  }

  /** Records a failure of the worker against the round, so that the screen can report it. */
  async #orNull<Answer>(round: number, answer: Promise<Answer>): Promise<Answer | null> {
    this.#failedIn.value = null;
    try {
      return await answer;
    } catch {
      this.#failedIn.value = round;
      return null;
    }
  }
}

export function useCoach(connection: TableConnection, adviser?: Adviser): TableCoach {
  const coach = useMemo(() => new TableCoach(connection, adviser), [connection, adviser]);
  useEffect(() => coach.start(), [coach]);
  return coach;
}
