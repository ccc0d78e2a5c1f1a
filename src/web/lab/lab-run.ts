import { signal } from "@preact/signals";
import type { CompiledGame } from "../../analysis/simulator/kernel/compiled-game.ts";
import type { SimBlock } from "../../analysis/simulator/kernel/spec.ts";
import type { PreparedSim, SimOptions } from "../../analysis/simulator/options.ts";
import type { SimResult } from "../../analysis/simulator/result.ts";
import { runSim, type SimProgress } from "../../analysis/simulator/run.ts";
import { badInput, UpcardError } from "../../core/errors.ts";
import type { Rulebook } from "../../core/game.ts";
import { at } from "../../util/data.ts";
import { labText, problemText } from "../i18n/screens.ts";
import { WorkerClient } from "../platform/background.ts";
import type { LabApi } from "./lab.worker.ts";

/** Each worker holds its own lookup tables, so more workers than this would use too much of a phone's memory. */
const MOST_WORKERS = 8;
const REDRAW_MS = 200;
/** An estimate is recorded each time the rounds grow by this factor, so that a long run records few. */
const ESTIMATE_SPACING = 1.02;

export const labWorker = (): WorkerClient<LabApi> =>
  new WorkerClient(() => new Worker(new URL("./lab.worker.ts", import.meta.url), { type: "module" }));

type Estimate = Pick<SimResult, "rounds" | "ev" | "standardError">;

/** A side is one of the rule sets in a run: A, or B in a comparison. */
export interface SideProgress extends SimProgress {
  readonly compiled: CompiledGame;
  /** The earlier estimates, for the convergence plot. The latest is `result`. */
  readonly estimates: readonly Estimate[];
}

export interface LabRunState {
  readonly status: "preparing" | "running" | "done" | "stopped" | "failed";
  /** Empty until every side has a result. */
  readonly sides: readonly SideProgress[];
  readonly seconds: number;
  /** In the page's language. */
  readonly problem?: string;
}

export const isRunning = ({ status }: LabRunState): boolean => status === "preparing" || status === "running";

/** One simulation of every side. The sides share a worker for each core, so that Stop leaves a result for each. */
export class LabRun<Settings extends { readonly books: readonly [Rulebook, ...Rulebook[]] }> {
  readonly state = signal<LabRunState>({ status: "preparing", sides: [], seconds: 0 });
  readonly settings: Settings;
  readonly #workers = Array.from(
    { length: Math.min(MOST_WORKERS, navigator.hardwareConcurrency || 2) },
    labWorker,
  );
  readonly #abortController = new AbortController();
  readonly #started = performance.now();
  readonly #sides: (SideProgress | undefined)[];
  #publishedAt = 0;

  /** `optionsOf` gives the simulator's options for each side, and may refuse the settings. */
  constructor(settings: Settings, optionsOf: (settings: Settings) => SimOptions[]) {
    this.settings = settings;
    this.#sides = settings.books.map(() => undefined);
    this.#run(optionsOf).then(
      () => this.#end(this.#sides.some((side) => !side || side.result.interrupted) ? "stopped" : "done"),
      (error) => this.#end("failed", error instanceof UpcardError ? error.message : labText.run.failed),
    );
  }

  stop(): void {
    this.#abortController.abort();
    if (this.state.peek().status === "preparing") this.#end("stopped");
  }

  async #run(optionsOf: (settings: Settings) => SimOptions[]): Promise<void> {
    const workers = this.#workers;
    const prepared = await Promise.all(
      optionsOf(this.settings).map(async (options, side) => {
        const answer = await at(workers, side % workers.length).run(async (api) =>
          api.prepare(this.settings.books[0].id, options),
        );
        if ("problem" in answer)
          throw badInput(problemText(labText.problems, answer.problem, this.settings.books[0]));
        return answer;
      }),
    );
    await Promise.all(
      workers.map((worker) => worker.run((api) => api.load(prepared.map(({ compiled }) => compiled)))),
    );
    this.#publish("running");
    await Promise.all(prepared.map((each, side) => this.#play(each, side)));
  }

  async #play(prepared: PreparedSim, side: number): Promise<void> {
    const players = this.#workers.map(
      (worker) => (block: SimBlock) => worker.run((api) => api.play(side, block)),
    );
    const estimates: Estimate[] = [];
    const onProgress = (progress: SimProgress): void => {
      const { rounds, ev, standardError } = progress.result;
      if (rounds >= (estimates.at(-1)?.rounds ?? 0) * ESTIMATE_SPACING)
        estimates.push({ rounds, ev, standardError });
      this.#sides[side] = { ...progress, compiled: prepared.compiled, estimates: [...estimates] };
      if (performance.now() - this.#publishedAt > REDRAW_MS) this.#publish("running");
    };
    const result = await runSim(prepared, players, { signal: this.#abortController.signal, onProgress });
    const latest = this.#sides[side];
    if (latest) this.#sides[side] = { ...latest, result };
  }

  #publish(status: LabRunState["status"], problem?: string): void {
    const sides = this.#sides.every((side) => side !== undefined) ? [...this.#sides] : [];
    this.#publishedAt = performance.now();
    const seconds = (this.#publishedAt - this.#started) / 1000;
    this.state.value = { status, sides, seconds, ...(problem && { problem }) };
  }

  #end(status: LabRunState["status"], problem?: string): void {
    this.#abortController.abort();
    for (const worker of this.#workers) worker.close();
    this.#publish(status, problem);
  }
}
