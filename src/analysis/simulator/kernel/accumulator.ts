// The running sums of one stream of rounds, kept in typed arrays until a `Tally` is asked for.
import { sum } from "../../../util/data.ts";
import { MAX_COUNT } from "../../counting/systems.ts";
import { BUCKETS, type CompiledGame, depthOf } from "./compiled-game.ts";
import type { Tally } from "./spec.ts";

/** Action flags: the moves that the player made in a round, as bits. */
export const DID_DOUBLE = 1;
export const DID_SPLIT = 2;
export const DID_INSURE = 4;
export const DID_RAISE = 8;

const SHOE_SUM_COUNT = 7;
const ALL_WON = 6;

/** A shoe's totals. */
type ShoeTotals = Record<"won" | "rounds" | "bet", number>;

/** Adds a finished shoe to the sums over shoes, which are in the order of a tally's. The kernel does the same. */
function addShoe(sums: Float64Array, { won, rounds, bet }: ShoeTotals): void {
  if (rounds === 0) return;
  sums[0]!++;
  sums[1]! += won * won;
  sums[2]! += won * rounds;
  sums[3]! += rounds * rounds;
  sums[4]! += won * bet;
  sums[5]! += bet * bet;
  sums[ALL_WON]! += won;
}

export class TallyAccumulator {
  readonly shoeSums = new Float64Array(SHOE_SUM_COUNT);
  readonly reasons: Float64Array;
  /** At `(depth * BUCKETS + bucket) * 3`: rounds, then their nets, then the squares of those. */
  readonly cells: Float64Array;
  readonly #game: CompiledGame;
  readonly #shoe: ShoeTotals = { won: 0, rounds: 0, bet: 0 };
  /** Rounds by their action flags. */
  readonly #actions = new Float64Array(2 * DID_RAISE);
  #wins = 0;
  #losses = 0;

  constructor(game: CompiledGame) {
    this.#game = game;
    this.reasons = new Float64Array(game.reasonCodes.length);
    this.cells = new Float64Array((depthOf(game, game.cut - 1) + 1) * BUCKETS * 3);
  }

  get won(): number {
    return this.shoeSums[ALL_WON]! + this.#shoe.won;
  }

  clear(): void {
    this.endShoe();
    for (const sums of [this.shoeSums, this.reasons, this.cells, this.#actions]) sums.fill(0);
    this.#wins = this.#losses = 0;
  }

  /** Records a round that began after `dealt` cards. The caller adds its hands' reasons, and adds it to its shoe. */
  addRound(dealt: number, bucket: number, net: number, actions: number): void {
    const cell = (depthOf(this.#game, dealt) * BUCKETS + bucket) * 3;
    this.cells[cell]!++;
    this.cells[cell + 1]! += net;
    this.cells[cell + 2]! += net * net;
    this.#actions[actions]!++;
    if (net > 0) this.#wins++;
    if (net < 0) this.#losses++;
  }

  addResults(wins: number, losses: number, byActions: Int32Array): void {
    this.#wins += wins;
    this.#losses += losses;
    for (const [actions, rounds] of byActions.entries()) this.#actions[actions]! += rounds;
  }

  addToShoe({ bet, won }: Omit<ShoeTotals, "rounds">): void {
    this.#shoe.won += won;
    this.#shoe.rounds++;
    this.#shoe.bet += bet;
  }

  endShoe(): void {
    const shoe = this.#shoe;
    addShoe(this.shoeSums, shoe);
    shoe.won = shoe.rounds = shoe.bet = 0;
  }

  /** A shoe still in play counts as finished. */
  tally(): Tally {
    const sums = this.shoeSums.slice();
    addShoe(sums, this.#shoe);
    const [shoes = 0, wonWon = 0, wonRounds = 0, roundsRounds = 0, wonBet = 0, betBet = 0] = sums;
    const { count, reasonCodes } = this.#game;
    const totals = { rounds: 0, bet: 0, won: 0, squares: 0 };
    const byCount: Tally["byCount"] = {};
    const byDepth: NonNullable<Tally["byDepth"]> = {};
    count.bets.forEach((bet, bucket) => {
      const depths = {
        rounds: this.#depths(bucket, 0),
        net: this.#depths(bucket, 1),
        squares: this.#depths(bucket, 2),
      };
      const [rounds, net, squares] = [sum(depths.rounds), sum(depths.net), sum(depths.squares)];
      if (rounds === 0) return;
      byCount[bucket - MAX_COUNT] = { rounds, net, squares };
      byDepth[bucket - MAX_COUNT] = depths;
      totals.rounds += rounds;
      totals.bet += bet * count.hands[bucket]! * rounds;
      totals.won += bet * net;
      totals.squares += bet * bet * squares;
    });
    const did = (flag: number): number =>
      this.#actions.reduce((sum, rounds, actions) => (actions & flag ? sum + rounds : sum), 0);
    const raise = did(DID_RAISE);
    return {
      totals,
      shoes: { shoes, wonWon, wonRounds, roundsRounds, wonBet, betBet },
      byCount,
      byDepth,
      rounds: {
        win: this.#wins,
        push: totals.rounds - this.#wins - this.#losses,
        lose: this.#losses,
        double: did(DID_DOUBLE),
        split: did(DID_SPLIT),
        insure: did(DID_INSURE),
        ...(raise > 0 && { raise }),
      },
      reasons: Object.fromEntries(
        reasonCodes.map((code, reason) => [code, this.reasons[reason]!]).filter(([, hands]) => hands),
      ),
    };
  }

  #depths(bucket: number, field: number): number[] {
    const sums: number[] = [];
    for (let cell = bucket * 3 + field; cell < this.cells.length; cell += BUCKETS * 3)
      sums.push(this.cells[cell]!);
    return sums;
  }
}
