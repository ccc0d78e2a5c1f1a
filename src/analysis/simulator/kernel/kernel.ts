// Plays rounds on one thread. Whole shoes go to the WebAssembly kernel. The general loop plays the shoe in which a run
// starts or ends, and any game that the kernel cannot. Both deal one stream of shoes, so the result is the same as
// from the general loop alone.
import type { Card } from "../../../core/cards.ts";
import { type Seed, seedFromText } from "../../../core/random.ts";
import { MAX_COUNT } from "../../counting/systems.ts";
import { TallyAccumulator } from "./accumulator.ts";
import { BatchLoop } from "./batch-loop.ts";
import { type CompiledGame, PLACE_SHIFT } from "./compiled-game.ts";
import { GeneralLoop } from "./general-loop.ts";
import { SimShoe } from "./shoe.ts";
import type { SimBlock, Tally } from "./spec.ts";

/** Building a kernel compiles its automata, so keep one for many streams. */
export class SimKernel {
  readonly #seed: Seed;
  readonly #game: CompiledGame;
  readonly #shoe: SimShoe;
  readonly #generalLoop: GeneralLoop;
  readonly #accumulator: TallyAccumulator;
  readonly #batchLoop: BatchLoop | undefined;

  constructor(game: CompiledGame) {
    this.#seed = seedFromText(game.seed);
    this.#game = game;
    this.#shoe = new SimShoe(game);
    this.#generalLoop = new GeneralLoop(game, this.#shoe);
    this.#accumulator = new TallyAccumulator(game);
    this.#batchLoop = BatchLoop.for(game, this.#shoe, this.#accumulator, () => this.#playRound());
    this.start("");
  }

  /** Whether whole shoes are played in WebAssembly. */
  get playsBatches(): boolean {
    return this.#batchLoop !== undefined;
  }

  /** Since `start`, in ten-thousandths of a unit. It is much quicker than a tally. */
  get won(): number {
    return this.#accumulator.won;
  }

  /** Clears the tally. What is then dealt depends only on the game and the stream's name. */
  start(stream: string): void {
    this.#batchLoop?.flush();
    this.#accumulator.clear();
    this.#shoe.startStream(this.#seed, stream);
  }

  /** Plays more rounds. Take a tally at least every hundred million rounds, or the kernel's counters may overflow. */
  play(rounds: number): void {
    for (let left = rounds; left > 0; left--) {
      if (this.#shoe.hasEnded) {
        this.#accumulator.endShoe();
        left -= this.#batchLoop?.play(left) ?? 0;
        if (left === 0) return;
        this.#shoe.shuffle();
      }
      this.#accumulator.addToShoe(this.#playRound());
    }
  }

  /** All rounds since `start`. */
  tally(): Tally {
    this.#batchLoop?.flush();
    return this.#accumulator.tally();
  }

  /** Plays one round by the general loop alone and describes it, so that tests can compare it with the engine. */
  trace(): { shuffled: boolean; count: number; cards: Card[]; nets: number[] } {
    const shoe = this.#shoe;
    const shuffled = shoe.hasEnded;
    if (shuffled) {
      this.#accumulator.endShoe();
      shoe.shuffle();
    }
    const count = shoe.bucket() - MAX_COUNT;
    this.#accumulator.addToShoe(this.#playRound());
    const dealt = [...shoe.cards.subarray(shoe.roundStart, shoe.dealt)].map(
      (card) => this.#game.pack[card >> PLACE_SHIFT]!,
    );
    return { shuffled, count, cards: dealt, nets: [...this.#generalLoop.nets].map((net) => net / 100) };
  }

  #playRound(): { bet: number; won: number } {
    const bucket = this.#shoe.bucket();
    const { bets, hands } = this.#game.count;
    const net = this.#generalLoop.play(this.#accumulator, bucket);
    return { bet: bets[bucket]! * hands[bucket]!, won: bets[bucket]! * net };
  }
}

/** Gives a function that plays any block on the calling thread. */
export function blockSimulator(game: CompiledGame): (block: SimBlock) => Tally {
  const kernel = new SimKernel(game);
  return ({ number, rounds }) => {
    kernel.start(`block ${number}`);
    kernel.play(rounds);
    return kernel.tally();
  };
}
