import { setImmediate as nextTurn } from "node:timers/promises";
import type { Database } from "./schema.ts";

/** Keeps a transaction short, and so bounds how long the first write in it waits. */
const LARGEST_GROUP = 256;

interface Job {
  /** Returns a function that resolves the caller's promise, to call once the transaction is durable. */
  readonly write: (db: Database) => Promise<() => void>;
  readonly reject: (error: unknown) => void;
}

/** Runs the writes that are waiting as one transaction, in order, so that they share one flush to disk. */
export class GroupCommit {
  readonly #db: Database;
  readonly #waiting: Job[] = [];
  #draining: Promise<void> | undefined;

  constructor(db: Database) {
    this.#db = db;
  }

  /** `write` runs again if another write in its group fails, so it must do nothing but query. */
  run<Result>(write: (db: Database) => Promise<Result>): Promise<Result> {
    return new Promise((resolve, reject) => {
      this.#waiting.push({
        reject,
        async write(db) {
          const result = await write(db);
          return () => resolve(result);
        },
      });
      this.#draining ??= this.#drain();
    });
  }

  async idle(): Promise<void> {
    await this.#draining;
  }

  async #drain(): Promise<void> {
    while (this.#waiting.length > 0) {
      await nextTurn();
      await this.#commit(this.#waiting.splice(0, LARGEST_GROUP));
    }
    this.#draining = undefined;
  }

  /** A write that fails is rejected alone, and the rest are retried. A failure to begin or commit rejects them all. */
  async #commit(group: readonly Job[]): Promise<void> {
    let writing: Job | undefined;
    const answers: (() => void)[] = [];
    try {
      await this.#db.transaction().execute(async (db) => {
        for (writing of group) answers.push(await writing.write(db));
        writing = undefined;
      });
      for (const answer of answers) answer();
    } catch (error) {
      for (const job of writing ? [writing] : group) job.reject(error);
      if (writing) this.#waiting.unshift(...group.filter((job) => job !== writing));
    }
  }
}
