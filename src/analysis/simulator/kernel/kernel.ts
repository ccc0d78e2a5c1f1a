// Plays rounds on one thread. A single seat plays in the fast loop, which hands each round that it cannot finish to
// the general loop. Both draw from one shoe, so the result is the same as from the general loop alone.
import type { Card } from "../../../core/cards.ts";
import { type Seed, seedFromText } from "../../../core/random.ts";
import { MAX_COUNT } from "../../counting/systems.ts";
import { TallyAccumulator } from "./accumulator.ts";
import { type CompiledGame, PLACE_SHIFT } from "./compiled-game.ts";
import { type FastLoop, fastLoop } from "./fast-loop.ts";
import { GeneralLoop } from "./general-loop.ts";
import { CardCounter, SimShoe } from "./shoe.ts";
import type { SimBlock, Tally } from "./spec.ts";

/** Short calls let V8 optimise the fast loop as a whole function. */
const ROUNDS_PER_CALL = 4096;

/** Building a kernel compiles a state machine, so keep one for many streams. */
export class SimKernel {
  readonly #seed: Seed;
  readonly #game: CompiledGame;
  readonly #counter: CardCounter;
  readonly #shoe: SimShoe;
  readonly #generalLoop: GeneralLoop;
  readonly #accumulator: TallyAccumulator;
  readonly #fastLoop: FastLoop | undefined;

  constructor(game: CompiledGame) {
    this.#seed = seedFromText(game.seed);
    this.#game = game;
    this.#counter = new CardCounter(game);
    this.#shoe = new SimShoe(game, this.#counter);
    this.#generalLoop = new GeneralLoop(game, this.#shoe);
    this.#accumulator = new TallyAccumulator(this.#counter, game.reasonCodes);
    // The fast loop sees only the values of cards, and side bets need their suits.
    this.#fastLoop =
      game.seats === 1 && !game.sideNets
        ? fastLoop(game, this.#shoe, this.#counter, this.#accumulator)
        : undefined;
    this.start("");
  }

  /** Clears the tally and takes a fresh shoe. What is then dealt depends only on the game and the stream's name. */
  start(stream: string): void {
    this.#fastLoop?.flush();
    this.#accumulator.clear();
    this.#shoe.startStream(this.#seed, stream);
  }

  /** Plays more rounds. Take a tally at least every two billion rounds, or the fast loop's counters overflow. */
  play(rounds: number): void {
    for (let left = rounds; left > 0; ) {
      const asked = Math.min(left, ROUNDS_PER_CALL) | 0;
      const played = this.#fastLoop ? this.#fastLoop.play(asked) : 0;
      left -= played;
      if (played === asked) continue;
      this.#playGeneral();
      left--;
    }
  }

  /** All rounds since `start`. */
  tally(): Tally {
    this.#fastLoop?.flush();
    return this.#accumulator.tally();
  }

  /** Plays one round by the general loop alone and describes it, so that tests can compare it with the engine. */
  trace(): { shuffled: boolean; count: number; cards: Card[]; nets: number[] } {
    const shoe = this.#shoe;
    const shuffled = shoe.dealt === 0 || shoe.dealt >= shoe.cut;
    const count = this.#playGeneral() - MAX_COUNT;
    const dealt = [...shoe.cards.subarray(shoe.roundStart, shoe.roundEnd)].map(
      (card) => this.#game.pack[card >> PLACE_SHIFT]!,
    );
    return { shuffled, count, cards: dealt, nets: [...this.#generalLoop.nets].map((net) => net / 100) };
  }

  /** Gives the bucket at which the round was bet. */
  #playGeneral(): number {
    const shoe = this.#shoe;
    const round = this.#generalLoop;
    const accumulator = this.#accumulator;
    if (shoe.dealt >= shoe.cut) {
      accumulator.endShoe();
      shoe.shuffle();
    }
    const bucket = shoe.bucket();
    round.play();
    shoe.endRound();
    round.addTo(accumulator, bucket, this.#counter.bets[bucket]!);
    return bucket;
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
