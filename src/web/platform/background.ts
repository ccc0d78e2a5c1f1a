import type { Remote } from "comlink";
import type { Rulebook } from "../../core/game.ts";
import type { Rules } from "../../core/options.ts";

/** Runs `work` after the next paint, so that a tap is answered on screen first. A hidden page never paints. */
export function afterPaint(work: () => void): void {
  if (document.hidden) setTimeout(work);
  else requestAnimationFrame(() => setTimeout(work));
}

interface RunningWorker<Api> {
  readonly worker: Worker;
  readonly failure: Promise<never>;
  /** The proxy is wrapped in an object, because a promise would call `then` on the proxy itself. */
  readonly remote: Promise<{ api: Remote<Api> }>;
}

/** Calls one web worker, which is started when it is first needed and again after a failure. */
export class WorkerClient<Api> {
  readonly #start: () => Worker;
  #open: RunningWorker<Api> | undefined;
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

  /** Stops any calls in progress, whose promises then never settle. An idle worker is kept. */
  abandon(): void {
    if (this.#waiting > 0) this.close();
  }

  close(): void {
    this.#open?.worker.terminate();
    this.#open = undefined;
    this.#waiting = 0;
  }

  #connect(): RunningWorker<Api> {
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

/** What a worker needs to rebuild a rulebook. The rulebook itself holds functions, so it cannot be posted. */
export interface GameAndRules {
  readonly game: string;
  readonly rules: Rules;
}

export const gameAndRulesOf = ({ id, rules }: Rulebook): GameAndRules => ({ game: id, rules });
