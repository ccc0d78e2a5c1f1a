// The simulator's slower path: the general loop, with a strategy's functions asked for each bet and each move. It
// draws as the kernel does, so a seed deals the same cards on both paths for as long as they play alike.
import { seedFromText } from "../../core/random.ts";
import { at } from "../../util/data.ts";
import { MAX_COUNT } from "../counting/systems.ts";
import type { GameModel } from "../solver/model.ts";
import { TallyAccumulator } from "./kernel/accumulator.ts";
import { BET, BUCKETS, type CompiledGame } from "./kernel/compiled-game.ts";
import { GeneralLoop } from "./kernel/general-loop.ts";
import { RecordingShoe } from "./kernel/shoe.ts";
import { BLOCK_ROUNDS, type Tally } from "./kernel/spec.ts";
import { askBet, type Strategy } from "./strategy.ts";
import { StrategyPlayer } from "./strategy-player.ts";

const noTotals = (): Tally["totals"] => ({ rounds: 0, bet: 0, won: 0, squares: 0 });

export class StrategyKernel {
  readonly #seed: string;
  readonly #strategy: Strategy;
  readonly #bets: Int32Array;
  readonly #shoe: RecordingShoe;
  readonly #player: StrategyPlayer;
  readonly #loop: GeneralLoop;
  readonly #accumulator: TallyAccumulator;
  // The accumulator takes each bet from the ramp, which has one for each count. So bets are summed here.
  readonly #betsByBucket = Array.from({ length: BUCKETS }, () => ({ bet: 0, satOut: 0 }));
  #totals = noTotals();
  #lastNet = 0;

  constructor(model: GameModel, game: CompiledGame, strategy: Strategy) {
    this.#seed = seedFromText(game.seed);
    this.#strategy = strategy;
    this.#bets = game.count.bets;
    this.#shoe = new RecordingShoe(game);
    this.#player = new StrategyPlayer(model, game, this.#shoe, strategy);
    this.#loop = new GeneralLoop(game, this.#shoe, strategy.move && this.#player);
    this.#accumulator = new TallyAccumulator(game);
  }

  /** Clears the tally, and starts the block's stream of shoes. */
  start(block: number): void {
    this.#accumulator.clear();
    for (const sums of this.#betsByBucket) sums.bet = sums.satOut = 0;
    this.#totals = noTotals();
    this.#lastNet = 0;
    this.#shoe.startStream(this.#seed, `block ${block}`);
    this.#player.round = (block - 1) * BLOCK_ROUNDS;
  }

  play(rounds: number): void {
    for (let played = 0; played < rounds; played++) this.#playRound();
  }

  /** All rounds since `start`. */
  tally(): Tally {
    const tally = this.#accumulator.tally();
    if (!this.#strategy.bet) return tally;
    for (const [count, sums] of Object.entries(tally.byCount))
      tally.byCount[count] = { ...sums, ...at(this.#betsByBucket, Number(count) + MAX_COUNT) };
    return { ...tally, totals: this.#totals };
  }

  #playRound(): void {
    const shoe = this.#shoe;
    if (shoe.hasEnded) {
      this.#accumulator.endShoe();
      shoe.shuffle();
    }
    this.#player.round++;
    const bucket = shoe.bucket();
    const bet = this.#bet(bucket);
    const won = bet * this.#loop.play(this.#accumulator, bucket);
    this.#accumulator.addToShoe({ bet, won });
    const sums = at(this.#betsByBucket, bucket);
    sums.bet += bet;
    if (bet === 0) sums.satOut++;
    this.#totals.rounds++;
    this.#totals.bet += bet;
    this.#totals.won += won;
    this.#totals.squares += won * won;
    this.#lastNet = bet === 0 ? 0 : won / BET ** 2;
  }

  /** In hundredths of a unit. */
  #bet(bucket: number): number {
    if (!this.#strategy.bet) return at(this.#bets, bucket);
    const { seen, unseen } = this.#shoe;
    const facts = {
      round: this.#player.round,
      seen,
      unseen,
      count: bucket - MAX_COUNT,
      lastNet: this.#lastNet,
    };
    return Math.round(askBet(this.#strategy, facts) * BET);
  }
}
