import type { SimBlock, Tally } from "./kernel/spec.ts";
import { BLOCK_ROUNDS } from "./kernel/spec.ts";
import type { PreparedSim } from "./options.ts";
import { addTally, emptyTally, type SimResult, simResultOf } from "./result.ts";

/** One block in play and one waiting, so that no player idles while a message travels. */
const BLOCKS_IN_HAND = 2;
/** For each player: how far play may run ahead of the earliest block still out. */
const BLOCKS_AHEAD = 8;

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

function expectedRounds({ rounds, standardError: wanted }: PreparedSim, result: SimResult): number {
  if (wanted === null) return rounds;
  const blocks = Math.ceil((result.rounds * (result.standardError / wanted) ** 2) / BLOCK_ROUNDS);
  return Math.min(rounds, Math.max(result.rounds, blocks * BLOCK_ROUNDS));
}

/**
 * Shares the blocks among the players and adds them up in order, so that nothing but the time taken depends
 * on the players. Some may still be busy when it ends: the caller disposes of them.
 */
export function runSim(
  prepared: PreparedSim,
  players: readonly BlockRunner[],
  { signal, onProgress }: SimControls = {},
): Promise<SimResult> {
  const [first, last] = prepared.blocks;
  const started = performance.now();
  const sum = emptyTally();
  const early = new Map<number, Tally>();
  const free = Array.from({ length: BLOCKS_IN_HAND }, () => players).flat();
  let nextToPlay = first;
  let nextToAdd = first;
  let isOver = false;
  const soFar = (interrupted: boolean): SimResult =>
    simResultOf(prepared.setup, sum, nextToAdd > first ? [[first, nextToAdd - 1]] : [], interrupted);

  const { promise, resolve, reject } = deferred<SimResult>();
  const end = (): void => {
    isOver = true;
    signal?.removeEventListener("abort", abort);
  };
  const finish = (result: SimResult): void => {
    end();
    resolve(result);
  };
  const abort = (): void => finish(soFar(true));

  function add(tally: Tally): void {
    addTally(sum, tally);
    early.delete(nextToAdd++);
    const result = soFar(false);
    const expected = expectedRounds(prepared, result);
    const isDone = nextToAdd > last || result.standardError <= (prepared.standardError ?? -1);
    const seconds = (performance.now() - started) / 1000;
    if (isDone) end();
    onProgress?.({ result, expectedRounds: expected, secondsLeft: seconds * (expected / result.rounds - 1) });
    if (isDone) resolve(result);
  }

  async function play(player: BlockRunner, number: number): Promise<void> {
    const rounds = Math.min(BLOCK_ROUNDS, prepared.rounds - (number - first) * BLOCK_ROUNDS);
    early.set(number, await player({ number, rounds }));
    for (let tally = early.get(nextToAdd); tally && !isOver; tally = early.get(nextToAdd)) add(tally);
    free.push(player);
    feed();
  }

  function feed(): void {
    const furthest = Math.min(last, nextToAdd + players.length * BLOCKS_AHEAD - 1);
    for (const player of isOver ? [] : free.splice(0, furthest - nextToPlay + 1)) {
      play(player, nextToPlay++).catch((error) => {
        end();
        reject(error);
      });
    }
  }

  if (players.length === 0) throw new RangeError("A simulation needs at least one player of blocks");
  signal?.addEventListener("abort", abort);
  if (signal?.aborted) abort();
  feed();
  return promise;
}

/** `Promise.withResolvers`, which Node 20 lacks. */
function deferred<Value>() {
  let resolve!: (value: Value) => void;
  let reject!: (error: unknown) => void;
  const promise = new Promise<Value>((...settlers) => {
    [resolve, reject] = settlers;
  });
  return { promise, resolve, reject };
}

/** Plays blocks of one spec. It is asked for its next block before it has answered for the last. */
export type BlockRunner = (block: SimBlock) => Promise<Tally>;
