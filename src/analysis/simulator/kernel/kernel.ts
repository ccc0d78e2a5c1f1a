// Plays rounds on one thread. A single seat plays in the fast loop, which hands each round that it cannot finish to
// the general loop. Both draw from one shoe, so the result is the same as from the general loop alone.
import type { Card } from "../../../core/cards.ts";
import { type Seed, seedFromText } from "../../../core/random.ts";
import { rulebook } from "../../../games/index.ts";
import { MAX_COUNT } from "../../counting/systems.ts";
import { modelFor } from "../../solver/model.ts";
import { addShoe, BET_TOTAL, ROUNDS, TallyAccumulator, WON } from "./accumulator.ts";
import { CompiledGame } from "./compiled-game.ts";
import { type FastLoop, fastLoop } from "./fast-loop.ts";
import { GeneralLoop } from "./general-loop.ts";
import { CardCounter, RANK_SHIFT, SimShoe } from "./shoe.ts";
import type { SimBlock, SimSpec, Tally } from "./spec.ts";

/** Short calls let V8 optimise the fast loop as a whole function. */
const ROUNDS_PER_CALL = 4096;

/** Building a kernel compiles the rules and the strategy, so keep one for many streams. */
export class SimKernel {
  readonly #seed: Seed;
  readonly #game: CompiledGame;
  readonly #counter: CardCounter;
  readonly #shoe: SimShoe;
  readonly #generalLoop: GeneralLoop;
  readonly #accumulator: TallyAccumulator;
  readonly #fastLoop: FastLoop | undefined;

  constructor(spec: SimSpec) {
    const model = modelFor(rulebook(spec.game, { rules: spec.rules }));
    this.#seed = seedFromText(spec.seed);
    this.#game = new CompiledGame(model, spec);
    this.#counter = new CardCounter(model, spec.counting);
    this.#shoe = new SimShoe(model, this.#counter);
    this.#generalLoop = new GeneralLoop(this.#game, this.#shoe, spec.seats);
    this.#accumulator = new TallyAccumulator(this.#counter, this.#game.reasonCodes);
    this.#fastLoop =
      spec.seats === 1 ? fastLoop(this.#game, this.#shoe, this.#counter, this.#accumulator) : undefined;
    this.start("");
  }

  /** Clears the tally and takes a fresh shoe. What is then dealt depends only on the spec and the stream's name. */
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

  /**
   * Plays one round by the general loop alone and describes it, so that tests can compare it with the engine.
   * Suits are not simulated, so every card gets the pack's first suit.
   */
  trace(): { shuffled: boolean; count: number; cards: Card[]; nets: number[] } {
    const shoe = this.#shoe;
    const shuffled = shoe.dealt === 0 || shoe.dealt >= shoe.cut;
    const count = this.#playGeneral() - MAX_COUNT;
    const { cards } = this.#game.model.book.pack;
    const dealt = [...shoe.cards.subarray(shoe.roundStart, shoe.roundEnd)].map(
      (card) => cards[card >> RANK_SHIFT]!,
    );
    return { shuffled, count, cards: dealt, nets: [...this.#generalLoop.nets].map((net) => net / 100) };
  }

  /** Gives the bucket at which the round was bet. */
  #playGeneral(): number {
    const shoe = this.#shoe;
    const round = this.#generalLoop;
    const accumulator = this.#accumulator;
    const sums = accumulator.shoeSums;
    if (shoe.dealt >= shoe.cut) {
      addShoe(sums, sums[WON]!, sums[ROUNDS]!, sums[BET_TOTAL]!);
      sums[WON] = sums[ROUNDS] = sums[BET_TOTAL] = 0;
      shoe.shuffle();
    }
    const bucket = shoe.bucket();
    round.play();
    shoe.endRound();
    const seat = round.nets.length - 1;
    const net = round.nets[seat]!;
    const bet = this.#counter.bets[bucket]!;
    accumulator.addRounds(bucket, net, round.actions[seat]!, 1);
    round.countReasons(seat, accumulator.reasons);
    sums[WON]! += bet * net;
    sums[ROUNDS]!++;
    sums[BET_TOTAL]! += bet;
    return bucket;
  }
}

/** Compiles the spec once, and gives a function that plays any of its blocks on the calling thread. */
export function blockSimulator(spec: SimSpec): (block: SimBlock) => Tally {
  const kernel = new SimKernel(spec);
  return ({ number, rounds }) => {
    kernel.start(`block ${number}`);
    kernel.play(rounds);
    return kernel.tally();
  };
}
