import type { Remote } from "comlink";
import type { Rulebook } from "../../core/game.ts";
import type { Rules } from "../../core/options.ts";

/** One worker, started when first needed and again after a failure. Work in one lane never delays another. */
export class WorkerClient<Api> {
  readonly #start: () => Worker;
  #open: { worker: Worker; failure: Promise<never>; remote: Promise<{ api: Remote<Api> }> } | undefined;
  #waiting = 0;

  constructor(start: () => Worker) {
    this.#start = start;
  }

  /** Rejects if the worker cannot be loaded, or dies. */
  async run<Result>(work: (api: Remote<Api>) => Promise<Result>): Promise<Result> {
    this.#open ??= this.#connect();
    const open = this.#open;
    this.#waiting++;
    try {
      return await Promise.race([open.remote.then(({ api }) => work(api)), open.failure]);
    } catch (error) {
      if (this.#open === open && this.#waiting === 1) this.abandon();
      throw error;
    } finally {
      if (this.#open === open) this.#waiting--;
    }
  }

  /** Stops any work in hand, whose promises then never settle. An idle worker is kept. */
  abandon(): void {
    if (this.#waiting > 0) this.close();
  }

  close(): void {
    this.#open?.worker.terminate();
    this.#open = undefined;
    this.#waiting = 0;
  }

  #connect() {
    const worker = this.#start();
    const failure = new Promise<never>((_, reject) => {
      worker.addEventListener("error", (event) => {
        event.preventDefault();
        if (this.#open?.worker === worker) this.close();
        reject(new Error("The worker failed."));
      });
    });
    return { worker, failure, remote: import("comlink").then(({ wrap }) => ({ api: wrap<Api>(worker) })) };
  }
}

/** Lets the page show a tap before `work` takes up the main thread. A page out of sight has nothing to paint. */
export function afterPaint(work: () => void): void {
  if (document.hidden) setTimeout(work);
  else requestAnimationFrame(() => setTimeout(work));
}

/** A rulebook holds functions, which cannot be posted to a worker; this is enough to open it there. */
export interface GameAndRules {
  readonly game: string;
  readonly rules: Rules;
}

export const gameAndRulesOf = ({ id, rules }: Rulebook): GameAndRules => ({ game: id, rules });
