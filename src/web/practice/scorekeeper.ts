import { type Signal, signal } from "@preact/signals";
import type { Plan } from "../../analysis/counting/plan.ts";
import { WorkerClient } from "../platform/background.ts";
import type { SavedPlan } from "../storage/plans.ts";
import { parseScore, type Score, scoreEntry } from "../storage/practice.ts";
import { StorageItem } from "../storage/web-storage.ts";
import type { PracticeApi } from "./practice.worker.ts";
import { NO_SCORE, withGrades } from "./score.ts";

export const practiceWorker = new WorkerClient<PracticeApi>(
  () => new Worker(new URL("./practice.worker.ts", import.meta.url), { type: "module" }),
);

/** Keeps one plan's score in storage, in step with other tabs, and has its moves graded in a worker. */
export class Scorekeeper {
  readonly score: Signal<Score>;
  readonly #plan: Plan;
  readonly #stored: StorageItem<Score>;
  #isGrading = false;

  constructor({ id, plan }: SavedPlan) {
    this.#plan = plan;
    this.#stored = new StorageItem(scoreEntry(id), parseScore);
    this.score = signal(this.#stored.readIfChanged() ?? NO_SCORE);
    this.#stored.onChange(() => this.#latest());
    void this.#gradeAll();
  }

  update(change: (score: Score) => Score): void {
    const before = this.#latest();
    const after = change(before);
    if (after === before) return;
    this.#stored.write(after);
    this.score.value = after;
    void this.#gradeAll();
  }

  #latest(): Score {
    this.score.value = this.#stored.readIfChanged(() => NO_SCORE) ?? this.score.peek();
    return this.score.peek();
  }

  async #gradeAll(): Promise<void> {
    const [move] = this.score.peek().ungraded;
    if (!move || this.#isGrading) return;
    this.#isGrading = true;
    // If the worker cannot be loaded, the moves wait for the next change or visit, and the review says how many.
    const grades = await practiceWorker.run((api) => api.grade(this.#plan, move)).catch(() => undefined);
    if (grades) this.update((score) => withGrades(score, move, grades));
    this.#isGrading = false;
    if (grades) await this.#gradeAll();
  }
}
