import { Simulator } from "./kernel/kernel.ts";
import type { SimSpec, Tally } from "./kernel/spec.ts";

export const BLOCK_ROUNDS = 1_000_000;

/** Blocks are numbered from 1. Each is dealt from a stream of its own, so any thread or machine can play it. */
export interface Block {
  readonly number: number;
  /** `BLOCK_ROUNDS`, or fewer in a run's last block. */
  readonly rounds: number;
}

/** Both ends are included. */
export type BlockRange = readonly [first: number, last: number];

/** Plays blocks of one spec. It is asked for its next block before it has answered for the last. */
export type BlockPlayer = (block: Block) => Promise<Tally>;

/** What a worker runs: compiles the spec once, then plays any block on the calling thread. */
export function blockDealer(spec: SimSpec): (block: Block) => Tally {
  const simulator = new Simulator(spec);
  return ({ number, rounds }) => {
    simulator.start(`block ${number}`);
    simulator.play(rounds);
    return simulator.tally();
  };
}

/** Plays on this thread, a block to a turn of the event loop, so that an abort is heard between blocks. */
export function inlinePlayer(
  spec: SimSpec,
  defer: (resume: () => void) => unknown = setTimeout,
): BlockPlayer {
  const deal = blockDealer(spec);
  return async (block) => {
    await new Promise<void>((resume) => defer(resume));
    return deal(block);
  };
}
