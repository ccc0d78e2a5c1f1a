import { type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { moveNameOf } from "../../../core/moves.ts";
import { sameRules } from "../../../core/options.ts";
import type { Round, Step } from "../../../core/round.ts";
import { rulebook } from "../../../games/index.ts";
import type { RoundRecord } from "../../../history/record.ts";
import { STEP_MS } from "../../../table/state.ts";
import type { Snapshot } from "../../../table/view.ts";
import { PACE_FACTORS, preferences } from "../../storage/preferences.ts";
import type { TableConnection } from "./connection.ts";
import { type DisplayState, type Frame, firstFrame, isSettled, lastFrame, nextFrame } from "./display.ts";

/** The shortest time that a result stays up at a live table, where others can start the next round. */
const RESULT_HOLD_MS = 1800;
/** How many times faster the steps are played when the table has already moved on. */
const CATCH_UP_SPEED = 4;

/** How long a step is shown before the next. The dealer's own draws are slower, since they decide the round. */
function pauseAfter(step: Step, round: Round): number {
  // A move that brings no card still takes a moment, so that the turn is seen to pass.
  if (step.type === "move")
    return ["hit", "hit-down", "double"].includes(moveNameOf(step.move)) ? 0 : STEP_MS * 1.6;
  if (step.type === "check") return 0;
  if (step.type === "peek" || step.type === "reshuffle") return STEP_MS * 2.5;
  return round.phase === "dealer" || step.type === "reveal" || step.type === "show" ? STEP_MS * 2 : STEP_MS;
}

function displayOf(table: Snapshot): DisplayState {
  const book = rulebook(table.game, { rules: table.rules });
  const frame = table.record && lastFrame(book, table.record);
  return { book, table, frame, dealing: false, shuffled: false };
}

const lastRoundOf = ({ nextRound }: Snapshot): number => nextRound - 1;

/** Shows a table's snapshots one step at a time, at a pace that the eye can follow. */
export class Playback {
  readonly display: Signal<DisplayState>;
  readonly #snapshot: ReadonlySignal<Snapshot>;
  readonly #holdMs: number;
  #timer: number | undefined;
  /** The latest settled round, which is played to its end even if another has begun. */
  #lastSettled: Snapshot | undefined;
  /** The round whose result was shown last, and the time until which that result stays on the felt. */
  #result = { round: 0, until: 0 };

  constructor({ snapshot, live }: Pick<TableConnection, "snapshot" | "live">) {
    this.#snapshot = snapshot;
    this.#holdMs = live ? RESULT_HOLD_MS : 0;
    this.display = signal(displayOf(snapshot.peek()));
  }

  /** Follows the table until the function returned is called. */
  start(): () => void {
    const unsubscribe = this.#snapshot.subscribe((table) => {
      if (table.record && table.inTurn === null) this.#lastSettled = table;
      if (this.#timer === undefined) this.#advance();
    });
    document.addEventListener("visibilitychange", this.#skipAhead);
    return () => {
      unsubscribe();
      document.removeEventListener("visibilitychange", this.#skipAhead);
      clearTimeout(this.#timer);
    };
  }

  /** Steps that happened while the page was hidden are not played back, though the last result is shown. */
  readonly #skipAhead = (): void => {
    if (document.hidden) return;
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#jumpTo(displayOf(this.#target()));
  };

  /** The snapshot to play towards: the latest, unless an earlier round's result has not been shown yet. */
  #target(): Snapshot {
    const latest = this.#snapshot.peek();
    const settled = this.#lastSettled;
    const overtaken = settled && settled.record?.number !== latest.record?.number;
    return overtaken && lastRoundOf(settled) !== this.#result.round ? settled : latest;
  }

  #wait(ms: number): void {
    this.#timer = window.setTimeout(() => this.#advance(), ms);
  }

  #jumpTo(display: DisplayState): void {
    const round = lastRoundOf(display.table);
    if (isSettled(display) && round !== this.#result.round)
      this.#result = { round, until: performance.now() + this.#holdMs };
    if (display.table !== this.#snapshot.peek()) this.#wait(0);
    this.display.value = display;
  }

  #advance(): void {
    this.#timer = undefined;
    if (document.hidden) return;
    const table = this.#target();
    const display = this.display.peek();
    const { record } = table;
    const hold = this.#result.until - performance.now();
    const roundsAhead = lastRoundOf(table) - (display.frame?.number ?? lastRoundOf(display.table));
    const keepsRules = sameRules(table.rules, display.table.rules);
    if (hold > 0 && record?.number !== this.#result.round) this.#wait(hold);
    else if (!record || !keepsRules || roundsAhead < 0 || roundsAhead > 1) this.#jumpTo(displayOf(table));
    else this.#step(table, record, roundsAhead === 0 ? display.frame : null);
  }

  #step(table: Snapshot, record: RoundRecord, shown: Frame | null): void {
    const display = this.display.peek();
    const before = shown ?? firstFrame(display.book, record);
    const step = record.steps[before.steps.length];
    if (!step) {
      this.#jumpTo({ ...display, table, dealing: false });
      return;
    }
    const frame = { ...nextFrame(before, step), forced: record.forced };
    const newShoe = record.shoe !== display.table.shoe.number && display.book.penetration > 0;
    const behind =
      table !== this.#snapshot.peek() ||
      record.steps.slice(frame.steps.length).some(({ type }) => type === "move");
    const pace = PACE_FACTORS[preferences.peek().pace];
    // A decision clock allows for the normal pace, so a slower one would eat into the player's time.
    const factor = table.countdown ? Math.min(pace, 1) : pace;
    this.#wait((pauseAfter(step, frame.round) * factor) / (behind ? CATCH_UP_SPEED : 1));
    this.display.value = { ...display, frame, dealing: true, shuffled: shown ? display.shuffled : newShoe };
  }
}
