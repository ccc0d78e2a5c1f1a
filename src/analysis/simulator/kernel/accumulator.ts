// The running sums of one stream of rounds, kept in typed arrays until a `Tally` is asked for.
import { MAX_COUNT } from "../../counting/systems.ts";
import { BUCKETS } from "./compiled-game.ts";
import type { CardCounter } from "./shoe.ts";
import type { Tally } from "./spec.ts";

/** Action flags: the moves that a seat made in a round, as bits. */
export const DID_DOUBLE = 1;
export const DID_SPLIT = 2;
export const DID_INSURE = 4;
export const DID_RAISE = 8;

/** One way in which a seat's round can end. */
export interface RoundEnd {
  readonly net: number;
  /** One for each hand. */
  readonly reasons: readonly number[];
  readonly actions: number;
  readonly holeHidden: boolean;
}

/** Indices into `shoeSums`: the totals of the shoe in play, then the sums over finished shoes. */
export const WON = 0;
export const ROUNDS = 1;
export const BET_TOTAL = 2;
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

export class TallyAccumulator {
  readonly shoeSums = new Float64Array(9);
  readonly reasons: Float64Array;
  /** By bucket: rounds, then their nets, then the squares of those. */
  readonly #byCount = new Float64Array(BUCKETS * 3);
  /** Rounds lost, pushed and won; and rounds by their action flags. */
  readonly #results = new Float64Array(3);
  readonly #actions = new Float64Array(2 * DID_RAISE);
  readonly #counter: CardCounter;
  readonly #reasonCodes: readonly string[];

  constructor(counter: CardCounter, reasonCodes: readonly string[]) {
    this.#counter = counter;
    this.#reasonCodes = reasonCodes;
    this.reasons = new Float64Array(reasonCodes.length);
  }

  clear(): void {
    for (const sums of [this.shoeSums, this.reasons, this.#byCount, this.#results, this.#actions])
      sums.fill(0);
  }

  /** Records `times` identical rounds. The caller adds their hands' reasons and their part of the shoe's totals. */
  addRounds(bucket: number, net: number, actions: number, times: number): void {
    this.#byCount[bucket * 3]! += times;
    this.#byCount[bucket * 3 + 1]! += net * times;
    this.#byCount[bucket * 3 + 2]! += net * net * times;
    this.#results[Math.sign(net) + 1]! += times;
    this.#actions[actions]! += times;
  }

  /** Records one round, with its part of the shoe's totals. The caller adds its hands' reasons. */
  addRound(bucket: number, net: number, actions: number, bet: number): void {
    this.addRounds(bucket, net, actions, 1);
    this.shoeSums[WON]! += bet * net;
    this.shoeSums[ROUNDS]!++;
    this.shoeSums[BET_TOTAL]! += bet;
  }

  endShoe(): void {
    const sums = this.shoeSums;
    addShoe(sums, sums[WON]!, sums[ROUNDS]!, sums[BET_TOTAL]!);
    sums[WON] = sums[ROUNDS] = sums[BET_TOTAL] = 0;
  }

  addEnds(bucket: number, { net, actions, reasons }: RoundEnd, times: number): void {
    this.addRounds(bucket, net, actions, times);
    for (const reason of reasons) this.reasons[reason]! += times;
  }

  /** A shoe still in play counts as finished. */
  tally(): Tally {
    const sums = this.shoeSums.slice();
    if (sums[ROUNDS]! > 0) addShoe(sums, sums[WON]!, sums[ROUNDS]!, sums[BET_TOTAL]!);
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
    const did = (flag: number): number =>
      this.#actions.reduce((sum, rounds, actions) => (actions & flag ? sum + rounds : sum), 0);
    const raise = did(DID_RAISE);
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
      rounds: {
        win,
        push,
        lose,
        double: did(DID_DOUBLE),
        split: did(DID_SPLIT),
        insure: did(DID_INSURE),
        ...(raise > 0 && { raise }),
      },
      reasons: Object.fromEntries(
        this.#reasonCodes.map((code, reason) => [code, this.reasons[reason]!]).filter(([, hands]) => hands),
      ),
    };
  }
}
