// Shares a run's blocks among runners, such as threads, and adds their tallies in block order. Only the time taken
// depends on the runners: the result, each report of progress and the stopping point do not.
import { BLOCK_ROUNDS, type SimBlock, type Tally } from "./kernel/spec.ts";
import type { PreparedSim } from "./options.ts";
import { addTally, emptyTally, type SimResult, simResultOf } from "./result.ts";

/** Each runner has one block in play and one waiting, so that it is not idle while a message travels. */
const BLOCKS_IN_FLIGHT = 2;
/** For each runner, how far play may run ahead of the earliest unfinished block. */
const MAX_BLOCKS_AHEAD = 8;

/** Plays blocks of one spec. It is given its next block before it has answered for the previous one. */
export type BlockRunner = (block: SimBlock) => Promise<Tally>;

export interface SimProgress {
  /** The result so far. */
  readonly result: SimResult;
  /** How many rounds the run will have; an estimate when it runs to a standard error. */
  readonly expectedRounds: number;
  readonly secondsLeft: number;
}

export interface SimControls {
  /** Aborting ends the run at once, with the result so far. */
  readonly signal?: AbortSignal | undefined;
  /** Called after each block, in their order. */
  readonly onProgress?: ((progress: SimProgress) => void) | undefined;
}

/** Lets timers and signals run, between spells of play on the calling thread. */
export const nextTurn = (): Promise<void> =>
  new Promise((resume) => (globalThis.setImmediate ?? setTimeout)(() => resume()));

function expectedRounds({ rounds, standardError: wanted }: PreparedSim, result: SimResult): number {
  if (wanted === null) return rounds;
  const blocks = Math.ceil((result.rounds * (result.standardError / wanted) ** 2) / BLOCK_ROUNDS);
  return Math.min(rounds, Math.max(result.rounds, blocks * BLOCK_ROUNDS));
}

/** Some runners may still be busy when the run ends. The caller disposes of them. */
export function runSim(
  prepared: PreparedSim,
  runners: readonly BlockRunner[],
  { signal, onProgress }: SimControls = {},
): Promise<SimResult> {
  if (runners.length === 0) throw new RangeError("A simulation needs at least one player of blocks");
  const [first, last] = prepared.blocks;
  const started = performance.now();
  const sum = emptyTally();
  const unadded = new Map<number, Tally>();
  const idle = Array.from({ length: BLOCKS_IN_FLIGHT }, () => runners).flat();
  let nextToPlay = first;
  let nextToAdd = first;
  let isOver = false;
  const resultSoFar = (interrupted: boolean): SimResult =>
    simResultOf(prepared.setup, sum, nextToAdd > first ? [[first, nextToAdd - 1]] : [], interrupted);

  return new Promise((resolve, reject) => {
    function end(): void {
      isOver = true;
      signal?.removeEventListener("abort", abort);
    }

    function abort(): void {
      end();
      resolve(resultSoFar(true));
    }

    function add(tally: Tally): void {
      addTally(sum, tally);
      unadded.delete(nextToAdd++);
      const result = resultSoFar(false);
      const expected = expectedRounds(prepared, result);
      const isDone = nextToAdd > last || result.standardError <= (prepared.standardError ?? -1);
      const secondsLeft = ((performance.now() - started) / 1000) * (expected / result.rounds - 1);
      if (isDone) end();
      onProgress?.({ result, expectedRounds: expected, secondsLeft });
      if (isDone) resolve(result);
    }

    async function play(runner: BlockRunner, number: number): Promise<void> {
      const rounds = Math.min(BLOCK_ROUNDS, prepared.rounds - (number - first) * BLOCK_ROUNDS);
      unadded.set(number, await runner({ number, rounds }));
      for (let next = unadded.get(nextToAdd); next && !isOver; next = unadded.get(nextToAdd)) add(next);
      idle.push(runner);
      dispatch();
    }

    function dispatch(): void {
      const furthest = Math.min(last, nextToAdd + runners.length * MAX_BLOCKS_AHEAD - 1);
      for (const runner of isOver ? [] : idle.splice(0, furthest - nextToPlay + 1)) {
        play(runner, nextToPlay++).catch((error) => {
          end();
          reject(error);
        });
      }
    }

    signal?.addEventListener("abort", abort);
    if (signal?.aborted) abort();
    dispatch();
  });
}
