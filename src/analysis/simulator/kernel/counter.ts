import { deckSum } from "../../counting/systems.ts";
import type { GameModel } from "../../solver/model.ts";
import { type Counting, FURTHEST_COUNT } from "./spec.ts";

/** Counts are kept as buckets: the count plus `FURTHEST_COUNT`. */
export const BUCKETS = 2 * FURTHEST_COUNT + 1;

/** A counting system and its bets, in whole hundredths. */
export class Counter {
  readonly isCounting: boolean;
  /** By kind. */
  readonly tags = new Int32Array(16);
  readonly initial: number;
  /** By bucket. */
  readonly bets: Int32Array;
  /** By the number of unseen cards: what the running count is divided by, times the cards in a deck. */
  readonly #divisors: Float64Array;
  readonly #deck: number;

  constructor(model: GameModel, counting: Counting | null) {
    const { decks, pack } = model.book;
    const deck = pack.cards.length;
    this.isCounting = counting !== null;
    this.tags.set(counting?.tags.map((tag) => Math.round(tag * 100)) ?? []);
    const imbalance = counting ? Math.round(deckSum(model, counting.tags) * 100) : 0;
    this.initial = (imbalance * (1 - decks)) | 0;
    this.bets = Int32Array.from({ length: BUCKETS }, (_, bucket) =>
      Math.round(100 * (counting?.ramp.findLast(({ from }) => bucket - FURTHEST_COUNT >= from)?.units ?? 1)),
    );
    this.#deck = deck;
    this.#divisors = Float64Array.from(
      { length: deck * decks + 1 },
      (_, unseen) => 100 * (imbalance === 0 ? Math.max(1, unseen) : deck),
    );
  }

  bucket(running: number, unseen: number): number {
    // Shifted above zero first, where cutting off the fraction is the floor.
    const bucket = ((running * this.#deck) / this.#divisors[unseen]! + FURTHEST_COUNT) | 0;
    return bucket < 0 ? 0 : bucket < BUCKETS ? bucket : BUCKETS - 1;
  }
}
