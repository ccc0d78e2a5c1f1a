// The simulator's shoe and its card counter. The shoe runs a Fisher-Yates shuffle lazily: each draw swaps a random
// card from the rest into the next place, so the cards behind the cut card cost nothing.
import type { Card } from "../../../core/cards.ts";
import { deriveSeed, type Seed } from "../../../core/random.ts";
import { MAX_COUNT } from "../../counting/systems.ts";
import { BUCKETS, type CompiledGame, DENOMINATION_MASK, PLACE_SHIFT } from "./compiled-game.ts";

/** Turns a running count into the bucket by which a counter bets and plays. */
export class CardCounter {
  readonly isCounting: boolean;
  /** By denomination. */
  readonly tags: Int32Array;
  readonly initial: number;
  /** By bucket. */
  readonly bets: Int32Array;
  /** By the number of unseen cards: what the running count is divided by, times the cards in a deck. */
  readonly #divisors: Float64Array;
  readonly #deck: number;

  constructor({ count, decks, pack }: CompiledGame) {
    const { imbalance } = count;
    const deck = pack.length;
    this.isCounting = count.isCounting;
    this.tags = count.tags;
    this.initial = (imbalance * (1 - decks)) | 0;
    this.bets = count.bets;
    this.#deck = deck;
    this.#divisors = Float64Array.from(
      { length: deck * decks + 1 },
      (_, unseen) => 100 * (imbalance === 0 ? Math.max(1, unseen) : deck),
    );
  }

  bucket(running: number, unseen: number): number {
    // The count is shifted above zero first, because there `| 0` gives the floor.
    const bucket = ((running * this.#deck) / this.#divisors[unseen]! + MAX_COUNT) | 0;
    return bucket < 0 ? 0 : bucket < BUCKETS ? bucket : BUCKETS - 1;
  }
}

/** 22 random bits times at most 512 cards fit a signed 32-bit integer. */
const RANDOM_BITS = 22;
const RANDOM_MASK = (1 << RANDOM_BITS) - 1;

export class SimShoe {
  readonly cards: Uint16Array;
  readonly cut: number;
  /** The four words of an sfc32 generator. */
  readonly random = new Int32Array(4);
  dealt = 0;
  /** Where this round's cards begin and, once it is over, end. */
  roundStart = 0;
  roundEnd = 0;
  /** Cards before this index are already drawn, so that the general loop can replay a round that the fast loop left. */
  chosen = 0;
  runningCount = 0;
  /** Cards dealt face down since the shuffle and not shown. */
  hiddenHoles = 0;
  /** Whether a card was needed when every card was on the table. */
  exhausted = false;
  readonly #fresh: Uint16Array;
  readonly #counter: CardCounter;
  #hole = -1;
  /** The seats' face-down cards: how many there are, and the sum of their tags. */
  #down = 0;
  #downTags = 0;
  #refilled = false;

  constructor({ deck, decks, cut }: CompiledGame, counter: CardCounter) {
    this.#fresh = Uint16Array.from({ length: deck.length * decks }, (_, place) => deck[place % deck.length]!);
    this.#counter = counter;
    this.cards = this.#fresh.slice();
    this.cut = cut;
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
    this.runningCount = this.#counter.initial;
    this.hiddenHoles = 0;
  }

  startRound(): void {
    this.roundStart = this.dealt;
    this.exhausted = false;
    this.#hole = -1;
  }

  /** After a round in which the discards were shuffled in, the whole shoe is due for a shuffle. */
  endRound(): void {
    this.roundEnd = this.dealt;
    if (this.#refilled) this.dealt = this.cards.length;
    this.#refilled = false;
  }

  get unseen(): number {
    return this.cards.length - this.dealt + this.hiddenHoles;
  }

  bucket(): number {
    return this.#counter.bucket(this.runningCount, this.unseen);
  }

  /** The bucket as it is to the owner of this face-down card. */
  bucketWith(card: number): number {
    const counter = this.#counter;
    return counter.bucket(this.runningCount + counter.tags[card & DENOMINATION_MASK]!, this.unseen - 1);
  }

  draw(): number {
    const card = this.#take();
    this.runningCount += this.#counter.tags[card & DENOMINATION_MASK]!;
    return card;
  }

  drawHole(): number {
    this.#hole = this.#take();
    this.hiddenHoles++;
    return this.#hole;
  }

  showHole(): void {
    this.runningCount += this.#counter.tags[this.#hole & DENOMINATION_MASK]!;
    this.hiddenHoles--;
    this.#hole = -1;
  }

  /** Deals a seat's card face down. It must be shown before the round ends. */
  drawDown(): number {
    const card = this.#take();
    this.hiddenHoles++;
    this.#down++;
    this.#downTags += this.#counter.tags[card & DENOMINATION_MASK]!;
    return card;
  }

  show(card: number): void {
    const tag = this.#counter.tags[card & DENOMINATION_MASK]!;
    this.runningCount += tag;
    this.hiddenHoles--;
    this.#down--;
    this.#downTags -= tag;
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
    const other = place + this.#randomBelow(cards.length - place);
    const card = cards[other]!;
    cards[other] = cards[place]!;
    cards[place] = card;
    return card;
  }

  /** Moves the cards on the table to the front of the array, and restarts the count from those cards alone. */
  #shuffleInDiscards(): void {
    const { cards, roundStart } = this;
    const { tags, initial } = this.#counter;
    for (let moved = 0; moved < cards.length - roundStart; moved++) {
      const card = cards[roundStart + moved]!;
      cards[roundStart + moved] = cards[moved]!;
      cards[moved] = card;
    }
    this.dealt = cards.length - roundStart;
    this.roundStart = 0;
    this.chosen = 0;
    this.#refilled = true;
    this.hiddenHoles = this.#down + (this.#hole < 0 ? 0 : 1);
    this.runningCount =
      initial - this.#downTags - (this.#hole < 0 ? 0 : tags[this.#hole & DENOMINATION_MASK]!);
    for (let place = 0; place < this.dealt; place++)
      this.runningCount += tags[cards[place]! & DENOMINATION_MASK]!;
  }

  /** Lemire's multiply-and-reject method, which has no bias. The fast loop has a copy that must stay the same. */
  #randomBelow(bound: number): number {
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

/** A shoe that also lists the cards that it has shown, for a strategy that keeps its own count. */
export class RecordingShoe extends SimShoe {
  seen: Card[] = [];
  readonly #pack: readonly Card[];
  #seenBeforeRound = 0;
  #holeCard = 0;

  constructor(game: CompiledGame, counter: CardCounter) {
    super(game, counter);
    this.#pack = game.pack;
  }

  /** The card at this place among the round's, from 0. */
  dealtInRound(place: number): Card {
    return this.#pack[this.cards[this.roundStart + place]! >> PLACE_SHIFT]!;
  }

  override shuffle(): void {
    super.shuffle();
    this.seen = [];
  }

  override startRound(): void {
    super.startRound();
    this.#seenBeforeRound = this.seen.length;
  }

  override draw(): number {
    this.#forgetDiscardsIfEmpty();
    const card = super.draw();
    this.seen.push(this.#pack[card >> PLACE_SHIFT]!);
    return card;
  }

  override drawHole(): number {
    this.#forgetDiscardsIfEmpty();
    this.#holeCard = super.drawHole();
    return this.#holeCard;
  }

  override showHole(): void {
    super.showHole();
    this.seen.push(this.#pack[this.#holeCard >> PLACE_SHIFT]!);
  }

  override drawDown(): number {
    this.#forgetDiscardsIfEmpty();
    return super.drawDown();
  }

  override show(card: number): void {
    super.show(card);
    this.seen.push(this.#pack[card >> PLACE_SHIFT]!);
  }

  /** The next draw shuffles them back in. */
  #forgetDiscardsIfEmpty(): void {
    if (this.dealt < this.cards.length) return;
    this.seen = this.seen.slice(this.#seenBeforeRound);
    this.#seenBeforeRound = 0;
  }
}
