import { MAX_COUNT } from "../../counting/systems.ts";
import { DID_DOUBLE, DID_INSURE, DID_SPLIT } from "./general-loop.ts";
import { BUCKETS, type Counter } from "./shoe.ts";
import type { Tally } from "./spec.ts";
import type { Finish } from "./state-machine.ts";

/** Places in `Scorebook.shoe`: the totals of the shoe in play, then the sums over finished shoes. */
export const WON = 0;
export const ROUNDS = 1;
export const BET_IN_ALL = 2;
const SHOES = 3;
const WON_WON = 4;
const WON_ROUNDS = 5;
const ROUNDS_ROUNDS = 6;
const WON_BET = 7;
const BET_BET = 8;

/** Adds a finished shoe's totals to the sums. */
export function addShoe(sums: Float64Array, won: number, rounds: number, bet: number): void {
  sums[SHOES]!++;
  sums[WON_WON]! += won * won;
  sums[WON_ROUNDS]! += won * rounds;
  sums[ROUNDS_ROUNDS]! += rounds * rounds;
  sums[WON_BET]! += won * bet;
  sums[BET_BET]! += bet * bet;
}

/** The running sums of one stream of rounds. */
export class Scorebook {
  readonly shoe = new Float64Array(9);
  readonly reasons: Float64Array;
  /** By bucket: rounds, then their nets, then the squares of those. */
  readonly #byCount = new Float64Array(BUCKETS * 3);
  /** Rounds lost, pushed and won; and rounds by their set of deeds. */
  readonly #results = new Float64Array(3);
  readonly #deeds = new Float64Array(8);
  readonly #counter: Counter;
  readonly #reasonCodes: readonly string[];

  constructor(counter: Counter, reasonCodes: readonly string[]) {
    this.#counter = counter;
    this.#reasonCodes = reasonCodes;
    this.reasons = new Float64Array(reasonCodes.length);
  }

  clear(): void {
    for (const sums of [this.shoe, this.reasons, this.#byCount, this.#results, this.#deeds]) sums.fill(0);
  }

  /** Records `times` like rounds, but for their hands' reasons and their part in the shoe's totals. */
  addRounds(bucket: number, net: number, deeds: number, times: number): void {
    this.#byCount[bucket * 3]! += times;
    this.#byCount[bucket * 3 + 1]! += net * times;
    this.#byCount[bucket * 3 + 2]! += net * net * times;
    this.#results[Math.sign(net) + 1]! += times;
    this.#deeds[deeds]! += times;
  }

  addFinishes(bucket: number, { net, deeds, reasons }: Finish, times: number): void {
    this.addRounds(bucket, net, deeds, times);
    for (const reason of reasons) this.reasons[reason]! += times;
  }

  /** A shoe still in play counts as finished. */
  tally(): Tally {
    const sums = this.shoe.slice();
    if (sums[ROUNDS]! > 0) addShoe(sums, sums[WON]!, sums[ROUNDS]!, sums[BET_IN_ALL]!);
    const totals = { rounds: 0, bet: 0, won: 0, squares: 0 };
    const byCount: Tally["byCount"] = {};
    this.#counter.bets.forEach((bet, bucket) => {
      const [rounds = 0, net = 0, squares = 0] = this.#byCount.subarray(bucket * 3);
      if (rounds === 0) return;
      byCount[bucket - MAX_COUNT] = { rounds, net, squares };
      totals.rounds += rounds;
      totals.bet += bet * rounds;
      totals.won += bet * net;
      totals.squares += bet * bet * squares;
    });
    const [lose = 0, push = 0, win = 0] = this.#results;
    const did = (deed: number): number =>
      this.#deeds.reduce((sum, rounds, deeds) => (deeds & deed ? sum + rounds : sum), 0);
    return {
      totals,
      shoes: {
        shoes: sums[SHOES]!,
        wonWon: sums[WON_WON]!,
        wonRounds: sums[WON_ROUNDS]!,
        roundsRounds: sums[ROUNDS_ROUNDS]!,
        wonBet: sums[WON_BET]!,
        betBet: sums[BET_BET]!,
      },
      byCount,
      rounds: { win, push, lose, double: did(DID_DOUBLE), split: did(DID_SPLIT), insure: did(DID_INSURE) },
      reasons: Object.fromEntries(
        this.#reasonCodes.map((code, place) => [code, this.reasons[place]!]).filter(([, hands]) => hands),
      ),
    };
  }
}
