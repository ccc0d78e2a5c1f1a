import { type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { sameRules } from "../../../core/options.ts";
import type { Round, Step } from "../../../core/round.ts";
import { rulebook } from "../../../games/index.ts";
import type { RoundRecord } from "../../../history/record.ts";
import { STEP_MS } from "../../../table/state.ts";
import type { Snapshot } from "../../../table/view.ts";
import { type Pace, preferences } from "../../storage/preferences.ts";
import type { TableConnection } from "./connection.ts";
import { type Frame, firstFrame, isSettled, lastFrame, nextFrame, type Scene } from "./display.ts";

function sceneOf(table: Snapshot): Scene {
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
export class Director {
  readonly scene: Signal<Scene>;
  readonly #snapshot: ReadonlySignal<Snapshot>;
  readonly #readingMs: number;
  #pause: number | undefined;
  /** The latest settled round, which is shown to its end even if another has begun. */
  #ending: Snapshot | undefined;
  /** The last result shown, and until when it keeps the felt. */
  #result = { round: 0, until: 0 };

  constructor({ snapshot, company }: Pick<TableConnection, "snapshot" | "company">) {
    this.#snapshot = snapshot;
    this.#readingMs = company ? READING_MS : 0;
    this.scene = signal(sceneOf(snapshot.peek()));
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
    this.#arrive(sceneOf(this.#target()));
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

  #arrive(scene: Scene): void {
    const round = roundOf(scene.table);
    if (isSettled(scene) && round !== this.#result.round)
      this.#result = { round, until: performance.now() + this.#readingMs };
    if (scene.table !== this.#snapshot.peek()) this.#wait(0);
    this.scene.value = scene;
  }

  #advance(): void {
    this.#pause = undefined;
    if (document.hidden) return;
    const table = this.#target();
    const scene = this.scene.peek();
    const { record } = table;
    const reading = this.#result.until - performance.now();
    const roundsAhead = roundOf(table) - (scene.frame?.number ?? roundOf(scene.table));
    const keepsRules = sameRules(table.rules, scene.table.rules);
    if (reading > 0 && record?.number !== this.#result.round) this.#wait(reading);
    else if (!record || !keepsRules || roundsAhead < 0 || roundsAhead > 1) this.#arrive(sceneOf(table));
    else this.#step(table, record, roundsAhead === 0 ? scene.frame : null);
  }

  #step(table: Snapshot, record: RoundRecord, shown: Frame | null): void {
    const scene = this.scene.peek();
    const before = shown ?? firstFrame(scene.book, record);
    const step = record.steps[before.steps.length];
    if (!step) {
      this.#arrive({ ...scene, table, dealing: false });
      return;
    }
    const frame = { ...nextFrame(before, step), forced: record.forced };
    const newShoe = record.shoe !== scene.table.shoe.number && scene.book.penetration > 0;
    const behind =
      table !== this.#snapshot.peek() ||
      record.steps.slice(frame.steps.length).some(({ type }) => type === "move");
    // A decision clock allows for the normal pace, so a slower one would eat the player's time.
    const stretch = Math.min(
      STRETCH[preferences.peek().pace],
      table.countdown ? 1 : Number.POSITIVE_INFINITY,
    );
    this.#wait((pauseAfter(step, frame.round) * stretch) / (behind ? HURRY : 1));
    this.scene.value = { ...scene, frame, dealing: true, shuffled: shown ? scene.shuffled : newShoe };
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
