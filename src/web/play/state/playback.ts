import { type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { sameRules } from "../../../core/options.ts";
import type { Round, Step } from "../../../core/round.ts";
import { rulebook } from "../../../games/index.ts";
import type { RoundRecord } from "../../../history/record.ts";
import { STEP_MS } from "../../../table/state.ts";
import type { Snapshot } from "../../../table/view.ts";
import { type Pace, preferences } from "../../storage/preferences.ts";
import type { TableConnection } from "./connection.ts";
import { type DisplayState, type Frame, firstFrame, isSettled, lastFrame, nextFrame } from "./display.ts";

function displayOf(table: Snapshot): DisplayState {
  const book = rulebook(table.game, { rules: table.rules });
  return {
    book,
    table,
    frame: table.record && lastFrame(book, table.record),
    dealing: false,
    shuffled: false,
  };
}

const roundOf = ({ nextRound }: Snapshot): number => nextRound - 1;

/** Shows a table's snapshots one step at a time, at a pace that the eye can follow. */
export class Playback {
  readonly display: Signal<DisplayState>;
  readonly #snapshot: ReadonlySignal<Snapshot>;
  readonly #readingMs: number;
  #pause: number | undefined;
  /** The latest settled round, which is shown to its end even if another has begun. */
  #ending: Snapshot | undefined;
  /** The last result shown, and until when it keeps the felt. */
  #result = { round: 0, until: 0 };

  constructor({ snapshot, live }: Pick<TableConnection, "snapshot" | "live">) {
    this.#snapshot = snapshot;
    this.#readingMs = live ? READING_MS : 0;
    this.display = signal(displayOf(snapshot.peek()));
  }

  /** Follows the table until the function returned is called. */
  start(): () => void {
    const unsubscribe = this.#snapshot.subscribe((table) => {
      if (table.record && table.inTurn === null) this.#ending = table;
      if (this.#pause === undefined) this.#advance();
    });
    document.addEventListener("visibilitychange", this.#skipAhead);
    return () => {
      unsubscribe();
      document.removeEventListener("visibilitychange", this.#skipAhead);
      clearTimeout(this.#pause);
    };
  }

  /** What happened out of sight is not played back, though its last result is shown. */
  readonly #skipAhead = (): void => {
    if (document.hidden) return;
    clearTimeout(this.#pause);
    this.#pause = undefined;
    this.#arrive(displayOf(this.#target()));
  };

  #target(): Snapshot {
    const latest = this.#snapshot.peek();
    const ending = this.#ending;
    const overtaken = ending && ending.record?.number !== latest.record?.number;
    return overtaken && roundOf(ending) !== this.#result.round ? ending : latest;
  }

  #wait(ms: number): void {
    this.#pause = window.setTimeout(() => this.#advance(), ms);
  }

  #arrive(display: DisplayState): void {
    const round = roundOf(display.table);
    if (isSettled(display) && round !== this.#result.round)
      this.#result = { round, until: performance.now() + this.#readingMs };
    if (display.table !== this.#snapshot.peek()) this.#wait(0);
    this.display.value = display;
  }

  #advance(): void {
    this.#pause = undefined;
    if (document.hidden) return;
    const table = this.#target();
    const display = this.display.peek();
    const { record } = table;
    const reading = this.#result.until - performance.now();
    const roundsAhead = roundOf(table) - (display.frame?.number ?? roundOf(display.table));
    const keepsRules = sameRules(table.rules, display.table.rules);
    if (reading > 0 && record?.number !== this.#result.round) this.#wait(reading);
    else if (!record || !keepsRules || roundsAhead < 0 || roundsAhead > 1) this.#arrive(displayOf(table));
    else this.#step(table, record, roundsAhead === 0 ? display.frame : null);
  }

  #step(table: Snapshot, record: RoundRecord, shown: Frame | null): void {
    const display = this.display.peek();
    const before = shown ?? firstFrame(display.book, record);
    const step = record.steps[before.steps.length];
    if (!step) {
      this.#arrive({ ...display, table, dealing: false });
      return;
    }
    const frame = { ...nextFrame(before, step), forced: record.forced };
    const newShoe = record.shoe !== display.table.shoe.number && display.book.penetration > 0;
    const behind =
      table !== this.#snapshot.peek() ||
      record.steps.slice(frame.steps.length).some(({ type }) => type === "move");
    // A decision clock allows for the normal pace, so a slower one would eat the player's time.
    const stretch = Math.min(
      STRETCH[preferences.peek().pace],
      table.countdown ? 1 : Number.POSITIVE_INFINITY,
    );
    this.#wait((pauseAfter(step, frame.round) * stretch) / (behind ? HURRY : 1));
    this.display.value = { ...display, frame, dealing: true, shuffled: shown ? display.shuffled : newShoe };
  }
}

/** What each pace multiplies every pause and animation by. */
export const STRETCH: Record<Pace, number> = { relaxed: 1.7, normal: 1, quick: 0.45, instant: 0 };

/** The least that a result stays up, when others can start the next round. */
export const READING_MS = 1800;
/** How many times faster the steps go when the table has moved on. */
export const HURRY = 4;

/** How long a step has the eye before the next is shown. The bank's own cards come slower: they decide it. */
export function pauseAfter(step: Step, round: Round): number {
  // A move that brings no card still takes a moment, so that the turn is seen to pass.
  if (step.type === "move") return step.move === "hit" || step.move === "double" ? 0 : STEP_MS * 1.6;
  if (step.type === "peek" || step.type === "reshuffle") return STEP_MS * 2.5;
  const bankIsPlaying = round.phase === "dealer" || step.type === "reveal";
  return bankIsPlaying ? STEP_MS * 2 : STEP_MS;
}
