import type { Card } from "../../../core/cards.ts";
import { type Seed, seedFromText } from "../../../core/random.ts";
import { rulebook } from "../../../games/index.ts";
import { MAX_COUNT } from "../../counting/systems.ts";
import { modelFor } from "../../solver/model.ts";
import { addShoe, BET_IN_ALL, ROUNDS, Scorebook, WON } from "./accumulator.ts";
import { SimTables } from "./compiled-game.ts";
import { type FastLoop, fastLoop } from "./fast-loop.ts";
import { SimRound } from "./general-loop.ts";
import { Counter, RANK_SHIFT, SimShoe } from "./shoe.ts";
import type { SimBlock, SimSpec, Tally } from "./spec.ts";

/** Short calls let the JavaScript engine optimise the fast loop as a whole function. */
const ROUNDS_A_CALL = 4096;

/** Plays rounds on one thread. Building one compiles the rules and the strategy, so keep it for many streams. */
export class SimKernel {
  readonly #seed: Seed;
  readonly #tables: SimTables;
  readonly #counter: Counter;
  readonly #shoe: SimShoe;
  readonly #round: SimRound;
  readonly #scorebook: Scorebook;
  readonly #fastLoop: FastLoop | undefined;

  constructor(spec: SimSpec) {
    const model = modelFor(rulebook(spec.game, { rules: spec.rules }));
    this.#seed = seedFromText(spec.seed);
    this.#tables = new SimTables(model, spec);
    this.#counter = new Counter(model, spec.counting);
    this.#shoe = new SimShoe(model, this.#counter);
    this.#round = new SimRound(this.#tables, this.#shoe, spec.seats);
    this.#scorebook = new Scorebook(this.#counter, this.#tables.reasonCodes);
    this.#fastLoop =
      spec.seats === 1 ? fastLoop(this.#tables, this.#shoe, this.#counter, this.#scorebook) : undefined;
    this.start("");
  }

  /** Clears the tally and takes a fresh shoe. What is then dealt depends only on the spec and the stream's name. */
  start(stream: string): void {
    this.#fastLoop?.flush();
    this.#scorebook.clear();
    this.#shoe.startStream(this.#seed, stream);
  }

  /** Plays on. Take a tally at least every two billion rounds. */
  play(rounds: number): void {
    for (let left = rounds; left > 0; ) {
      const asked = Math.min(left, ROUNDS_A_CALL) | 0;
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
    return this.#scorebook.tally();
  }

  /**
   * Plays one round by the general loop alone and tells of it, so that it can be held against the engine.
   * Suits are not simulated, so each card is given the pack's first.
   */
  trace(): { shuffled: boolean; count: number; cards: Card[]; nets: number[] } {
    const shoe = this.#shoe;
    const shuffled = shoe.dealt === 0 || shoe.dealt >= shoe.cut;
    const count = this.#playGeneral() - MAX_COUNT;
    const { cards } = this.#tables.model.book.pack;
    const dealt = [...shoe.cards.subarray(shoe.roundStart, shoe.roundEnd)].map(
      (card) => cards[card >> RANK_SHIFT]!,
    );
    return { shuffled, count, cards: dealt, nets: [...this.#round.nets].map((net) => net / 100) };
  }

  /** Gives the bucket at which the round was bet. */
  #playGeneral(): number {
    const shoe = this.#shoe;
    const round = this.#round;
    const scorebook = this.#scorebook;
    const sums = scorebook.shoe;
    if (shoe.dealt >= shoe.cut) {
      addShoe(sums, sums[WON]!, sums[ROUNDS]!, sums[BET_IN_ALL]!);
      sums[WON] = sums[ROUNDS] = sums[BET_IN_ALL] = 0;
      shoe.shuffle();
    }
    const bucket = shoe.bucket();
    round.play();
    shoe.endRound();
    const seat = round.nets.length - 1;
    const net = round.nets[seat]!;
    const bet = this.#counter.bets[bucket]!;
    scorebook.addRounds(bucket, net, round.deeds[seat]!, 1);
    round.countReasons(seat, scorebook.reasons);
    sums[WON]! += bet * net;
    sums[ROUNDS]!++;
    sums[BET_IN_ALL]! += bet;
    return bucket;
  }
}

/** What a worker runs: compiles the spec once, then plays any block on the calling thread. */
export function blockSimulator(spec: SimSpec): (block: SimBlock) => Tally {
  const simulator = new SimKernel(spec);
  return ({ number, rounds }) => {
    simulator.start(`block ${number}`);
    simulator.play(rounds);
    return simulator.tally();
  };
}
