import { deriveSeed, type Seed } from "../../../core/random.ts";
import { cutOf } from "../../../core/shoe.ts";
import { deckSum, MAX_COUNT } from "../../counting/systems.ts";
import type { GameModel } from "../../solver/model.ts";
import type { Counting } from "./spec.ts";

/** A card is a byte: its kind, and above that its rank's place in the pack. */
export const KIND_MASK = 15;
export const RANK_SHIFT = 4;

/** 22 random bits times at most 512 cards fit a signed 32-bit integer. */
const RANDOM_BITS = 22;
const RANDOM_MASK = (1 << RANDOM_BITS) - 1;

/** A shoe that is shuffled as it is drawn: each draw swaps a uniform card from the rest into the next place. */
export class SimShoe {
  readonly cards: Uint8Array;
  readonly cut: number;
  /** The four words of an sfc32 generator. */
  readonly random = new Int32Array(4);
  dealt = 0;
  /** Where this round's cards begin and, once it is over, end. */
  roundStart = 0;
  roundEnd = 0;
  /** Cards before this place are already chosen, as when a round is played again by the general loop. */
  chosen = 0;
  running = 0;
  /** Hole cards dealt since the shuffle and not shown. */
  hidden = 0;
  /** A card was asked for when every one was on the table. */
  exhausted = false;
  readonly #fresh: Uint8Array;
  readonly #counter: Counter;
  #hole = -1;
  #refilled = false;

  constructor({ book, graph }: GameModel, counter: Counter) {
    const { cards, ranks } = book.pack;
    const deck = cards.map(
      (card, place) => graph.denominationOf(card) | ((place % ranks.length) << RANK_SHIFT),
    );
    this.#fresh = Uint8Array.from(
      { length: deck.length * book.decks },
      (_, place) => deck[place % deck.length]!,
    );
    this.#counter = counter;
    this.cards = this.#fresh.slice();
    this.cut = cutOf(book);
  }

  /** What follows depends only on the seed and the stream's name. */
  startStream(seed: Seed, stream: string): void {
    const words = deriveSeed(seed, stream).match(/.{8}/g)!;
    for (let word = 0; word < 4; word++) this.random[word] = Number.parseInt(words[word]!, 16);
    this.cards.set(this.#fresh);
    this.shuffle();
  }

  shuffle(): void {
    this.dealt = 0;
    this.chosen = 0;
    this.running = this.#counter.initial;
    this.hidden = 0;
  }

  startRound(): void {
    this.roundStart = this.dealt;
    this.exhausted = false;
    this.#hole = -1;
  }

  /** A shoe whose discards were shuffled in is spent, wherever the round left it. */
  endRound(): void {
    this.roundEnd = this.dealt;
    if (this.#refilled) this.dealt = this.cards.length;
    this.#refilled = false;
  }

  bucket(): number {
    return this.#counter.bucket(this.running, this.cards.length - this.dealt + this.hidden);
  }

  draw(): number {
    const card = this.#take();
    this.running += this.#counter.tags[card & KIND_MASK]!;
    return card;
  }

  drawHole(): number {
    this.#hole = this.#take();
    this.hidden++;
    return this.#hole;
  }

  showHole(): void {
    this.running += this.#counter.tags[this.#hole & KIND_MASK]!;
    this.hidden--;
    this.#hole = -1;
  }

  /** With no card left it marks the shoe `exhausted`, and gives any card so that the void round can wind down. */
  #take(): number {
    const { cards } = this;
    if (this.dealt === cards.length) {
      if (this.roundStart === 0) {
        this.exhausted = true;
        return cards[0]!;
      }
      this.#shuffleInDiscards();
    }
    const place = this.dealt++;
    if (place < this.chosen) return cards[place]!;
    const other = place + this.#below(cards.length - place);
    const card = cards[other]!;
    cards[other] = cards[place]!;
    cards[place] = card;
    return card;
  }

  /** Turns the array so that the cards on the table come first, and counts only those. */
  #shuffleInDiscards(): void {
    const { cards, roundStart } = this;
    const { tags, initial } = this.#counter;
    for (let turn = 0; turn < cards.length - roundStart; turn++) {
      const card = cards[roundStart + turn]!;
      cards[roundStart + turn] = cards[turn]!;
      cards[turn] = card;
    }
    this.dealt = cards.length - roundStart;
    this.roundStart = 0;
    this.chosen = 0;
    this.#refilled = true;
    this.hidden = this.#hole < 0 ? 0 : 1;
    this.running = initial - (this.#hole < 0 ? 0 : tags[this.#hole & KIND_MASK]!);
    for (let place = 0; place < this.dealt; place++) this.running += tags[cards[place]! & KIND_MASK]!;
  }

  /** Multiplies and rejects, so there is no bias. The fast loop holds a copy that keeps the words in registers. */
  #below(bound: number): number {
    const { random } = this;
    for (;;) {
      const b = random[1]!;
      const c = random[2]!;
      const word = (((random[0]! + b) | 0) + random[3]!) | 0;
      random[0] = b ^ (b >>> 9);
      random[1] = (c + (c << 3)) | 0;
      random[2] = (((c << 21) | (c >>> 11)) + word) | 0;
      random[3] = (random[3]! + 1) | 0;
      const scaled = Math.imul(word >>> (32 - RANDOM_BITS), bound);
      const fraction = scaled & RANDOM_MASK;
      if (fraction >= bound || fraction >= (RANDOM_MASK + 1) % bound) return scaled >> RANDOM_BITS;
    }
  }
}

/** Counts are kept as buckets: the count plus `FURTHEST_COUNT`. */
export const BUCKETS = 2 * MAX_COUNT + 1;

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
      Math.round(100 * (counting?.ramp.findLast(({ from }) => bucket - MAX_COUNT >= from)?.units ?? 1)),
    );
    this.#deck = deck;
    this.#divisors = Float64Array.from(
      { length: deck * decks + 1 },
      (_, unseen) => 100 * (imbalance === 0 ? Math.max(1, unseen) : deck),
    );
  }

  bucket(running: number, unseen: number): number {
    // Shifted above zero first, where cutting off the fraction is the floor.
    const bucket = ((running * this.#deck) / this.#divisors[unseen]! + MAX_COUNT) | 0;
    return bucket < 0 ? 0 : bucket < BUCKETS ? bucket : BUCKETS - 1;
  }
}
