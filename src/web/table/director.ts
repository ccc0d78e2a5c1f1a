import { type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { minus, toNumber } from "../../core/chips.ts";
import type { Rulebook } from "../../core/game.ts";
import { committed } from "../../core/legality.ts";
import { isOver } from "../../core/round.ts";
import { rulebook } from "../../games/index.ts";
import type { Snapshot } from "../../table/snapshot.ts";
import type { PlayerView } from "../../table/view.ts";
import type { Connection } from "./connection.ts";
import { type Frame, firstFrame, lastFrame, nextFrame } from "./frame.ts";
import { pauseAfter } from "./pace.ts";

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
export const isMyMove = ({ dealing, table }: Scene, connection: Connection): boolean =>
  !dealing && table.inTurn !== null && connection.controls(table.inTurn);

export function purseOnShow({ frame, dealing }: Scene, player: PlayerView): number {
  const box = dealing && frame?.round.boxes.find((each) => each.player === player.name);
  return box && frame ? toNumber(minus(box.purse, committed(frame.round, player.name))) : player.purse;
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

/** Shows a table's snapshots one step at a time, at a pace that the eye can follow. */
export class Director {
  readonly scene: Signal<Scene>;
  readonly #snapshot: ReadonlySignal<Snapshot>;
  #pause: number | undefined;

  constructor(snapshot: ReadonlySignal<Snapshot>) {
    this.#snapshot = snapshot;
    this.scene = signal(sceneOf(snapshot.peek()));
  }

  /** Follows the table until the function returned is called. */
  start(): () => void {
    const unsubscribe = this.#snapshot.subscribe(() => this.#pause === undefined && this.#advance());
    return () => {
      unsubscribe();
      clearTimeout(this.#pause);
    };
  }

  #advance(): void {
    this.#pause = undefined;
    const table = this.#snapshot.peek();
    const { record } = table;
    const scene = this.scene.peek();
    const roundsAhead = (record?.number ?? 0) - (scene.frame?.number ?? 0);
    const sameRules = JSON.stringify(table.rules) === JSON.stringify(scene.table.rules);
    if (!record || !sameRules || roundsAhead < 0 || roundsAhead > 1) {
      this.scene.value = sceneOf(table);
      return;
    }
    const before = roundsAhead === 0 && scene.frame ? scene.frame : firstFrame(scene.book, record);
    const step = record.steps[before.steps.length];
    if (!step) {
      this.scene.value = { ...scene, table, dealing: false };
      return;
    }
    const frame = nextFrame(before, step);
    const newShoe = record.shoe !== scene.table.shoe.number && scene.book.penetration > 0;
    this.#pause = window.setTimeout(() => this.#advance(), pauseAfter(step, frame.round));
    this.scene.value = {
      ...scene,
      frame,
      dealing: true,
      shuffled: roundsAhead === 1 ? newShoe : scene.shuffled,
    };
  }
}
