import { signal } from "@preact/signals";
import type { Block } from "../../analysis/simulator/blocks.ts";
import type { SimSpec } from "../../analysis/simulator/kernel/spec.ts";
import type { PreparedSim } from "../../analysis/simulator/options.ts";
import type { SimResult } from "../../analysis/simulator/result.ts";
import { runSim, type SimProgress } from "../../analysis/simulator/run.ts";
import { UpcardError } from "../../core/errors.ts";
import { worded } from "../../core/wording.ts";
import { at } from "../../util/data.ts";
import { labText } from "../i18n/lab.ts";
import { labCrew } from "./crew.ts";
import { type Draft, optionsOf } from "./lab-settings.ts";

const REDRAW_MS = 200;
/** An estimate is kept once the rounds have grown by this much, so that a long run's trail stays short. */
const TRAIL_GROWTH = 1.02;

export type Estimate = Pick<SimResult, "rounds" | "ev" | "standardError">;

export interface Side extends SimProgress {
  readonly spec: SimSpec;
  /** Earlier estimates; the latest is `result`. */
  readonly trail: readonly Estimate[];
}

export interface RunState {
  readonly status: "preparing" | "running" | "done" | "stopped" | "failed";
  /** Empty until every side has a result. */
  readonly sides: readonly Side[];
  readonly seconds: number;
  /** In the page's language. */
  readonly problem?: string;
}

export const isBusy = ({ status }: RunState): boolean => status === "preparing" || status === "running";

/** One run of a draft's rule sets, which share the workers so that Stop leaves a result for each. */
export class LabRun {
  readonly state = signal<RunState>({ status: "preparing", sides: [], seconds: 0 });
  readonly draft: Draft;
  readonly #crew = labCrew();
  readonly #stopper = new AbortController();
  readonly #started = performance.now();
  readonly #sides: (Side | undefined)[];
  #shownAt = 0;

  constructor(draft: Draft) {
    this.draft = draft;
    this.#sides = draft.books.map(() => undefined);
    this.#run().then(
      () => this.#end(this.#sides.some((side) => !side || side.result.interrupted) ? "stopped" : "done"),
      (error) => this.#end("failed", error instanceof UpcardError ? error.message : labText.run.failed),
    );
  }

  stop(): void {
    this.#stopper.abort();
    if (this.state.peek().status === "preparing") this.#end("stopped");
  }

  async #run(): Promise<void> {
    const crew = this.#crew;
    const prepared = await Promise.all(
      optionsOf(this.draft).map(async (options, side) => {
        const answer = await at(crew, side % crew.length).run(async (api) =>
          api.prepare(this.draft.books[0].id, options),
        );
        if ("problem" in answer) throw new UpcardError("bad-input", worded(labText.problems, answer.problem));
        return answer;
      }),
    );
    await Promise.all(crew.map((lane) => lane.run((api) => api.open(prepared.map(({ spec }) => spec)))));
    this.#show("running");
    await Promise.all(prepared.map((each, side) => this.#play(each, side)));
  }

  async #play(prepared: PreparedSim, side: number): Promise<void> {
    const players = this.#crew.map((lane) => (block: Block) => lane.run((api) => api.play(side, block)));
    const trail: Estimate[] = [];
    const onProgress = (progress: SimProgress): void => {
      const { rounds, ev, standardError } = progress.result;
      if (rounds >= (trail.at(-1)?.rounds ?? 0) * TRAIL_GROWTH) trail.push({ rounds, ev, standardError });
      this.#sides[side] = { ...progress, spec: prepared.spec, trail: [...trail] };
      if (performance.now() - this.#shownAt > REDRAW_MS) this.#show("running");
    };
    const result = await runSim(prepared, players, { signal: this.#stopper.signal, onProgress });
    const latest = this.#sides[side];
    if (latest) this.#sides[side] = { ...latest, result };
  }

  #show(status: RunState["status"], problem?: string): void {
    const sides = this.#sides.every((side) => side !== undefined) ? [...this.#sides] : [];
    this.#shownAt = performance.now();
    const seconds = (this.#shownAt - this.#started) / 1000;
    this.state.value = { status, sides, seconds, ...(problem && { problem }) };
  }

  #end(status: RunState["status"], problem?: string): void {
    this.#stopper.abort();
    for (const lane of this.#crew) lane.close();
    this.#show(status, problem);
  }
}
