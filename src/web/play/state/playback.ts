import { type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { minus, toNumber } from "../../../core/chips.ts";
import type { Rulebook } from "../../../core/game.ts";
import { totalStaked } from "../../../core/legality.ts";
import { sameRules } from "../../../core/options.ts";
import { isOver } from "../../../core/round.ts";
import { rulebook } from "../../../games/index.ts";
import type { RoundRecord } from "../../../history/record.ts";
import type { PlayerView, Snapshot } from "../../../table/view.ts";
import { preferences } from "../../storage/preferences.ts";
import type { TableConnection } from "./connection.ts";
import { type Frame, firstFrame, lastFrame, nextFrame } from "./display.ts";
import { HURRY, pauseAfter, READING_MS, STRETCH } from "./pace.ts";

/** What is on the screen. While `dealing`, `table` lags behind, so that no purse gives a result away early. */
export interface Scene {
  readonly book: Rulebook;
  readonly table: Snapshot;
  readonly frame: Frame | null;
  readonly dealing: boolean;
  /** This round began with a shuffle worth a mention. */
  readonly shuffled: boolean;
}

export const isSettled = ({ frame, dealing }: Scene): boolean =>
  !dealing && frame !== null && isOver(frame.round);
export const isBetweenRounds = (scene: Scene): boolean => scene.frame === null || isSettled(scene);
export const isMyMove = ({ dealing, table }: Scene, connection: TableConnection): boolean =>
  !dealing && table.inTurn !== null && connection.controls(table.inTurn);

export function purseOnShow({ frame, dealing }: Scene, player: PlayerView): number {
  const box = dealing && frame?.round.boxes.find((each) => each.player === player.name);
  return box && frame ? toNumber(minus(box.purse, totalStaked(frame.round, player.name))) : player.purse;
}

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
