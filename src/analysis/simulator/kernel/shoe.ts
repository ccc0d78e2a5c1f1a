// The simulator's shoe and its card counter. A shuffle is Fisher and Yates's, stopped a round's worth of cards past
// the cut card. The rare round that needs more draws them one by one, from a second stream.
import type { Card } from "../../../core/cards.ts";
import { deriveSeed, type Seed } from "../../../core/random.ts";
import { judgedCards, MAX_COUNT } from "../../counting/systems.ts";
import { BUCKETS, type CompiledGame, mostSeats, PLACE_SHIFT, SEATS } from "./compiled-game.ts";

/** Turns a running count into the bucket by which a counter bets and plays. */
export class CardCounter {
  readonly initial: number;
  /** The count is the running count times `scale`, over the divisor for the number of unseen cards. */
  readonly scale: number;
  readonly divisors: Int32Array;

  constructor({ count, decks, pack }: CompiledGame) {
    const deck = pack.length;
    this.initial = count.initial;
    this.scale = deck;
    this.divisors = Int32Array.from({ length: deck * decks + 1 }, (_, unseen) =>
      Math.round(100 * (count.isBalanced ? judgedCards(unseen, deck, count.deckEstimate) : deck)),
    );
  }

  bucket(running: number, unseen: number): number {
    // The count is shifted above zero first, because there `| 0` gives the floor.
    const bucket = ((running * this.scale) / this.divisors[unseen]! + MAX_COUNT) | 0;
    return bucket < 0 ? 0 : bucket < BUCKETS ? bucket : BUCKETS - 1;
  }
}

const WORDS = 2 ** 32;

/** One step of Chris Doty-Humphrey's sfc32 generator, whose state is four words. */
function nextWord(state: Int32Array): number {
  const b = state[1]!;
  const c = state[2]!;
  const word = (((state[0]! + b) | 0) + state[3]!) | 0;
  state[0] = b ^ (b >>> 9);
  state[1] = (c + (c << 3)) | 0;
  state[2] = (((c << 21) | (c >>> 11)) + word) | 0;
  state[3] = (state[3]! + 1) | 0;
  return word >>> 0;
}

/** Lemire's multiply-and-reject method, which has no bias. */
function randomBelow(state: Int32Array, bound: number): number {
  for (;;) {
    const word = nextWord(state);
    const fraction = Math.imul(word, bound) >>> 0;
    if (fraction >= bound || fraction >= WORDS % bound) return ((word * bound) / WORDS) | 0;
  }
}

/** The cards to shuffle: enough for all but about one in a hundred of the rounds that begin at the cut card. */
function shuffledCards(game: CompiledGame): number {
  const seats = mostSeats(game);
  const opening = game.deal.reduce((cards, to) => cards + (to === SEATS ? seats : 1), 0);
  const cards = game.cut + opening + 6 + 2 * seats;
  return Math.min(game.deck.length * game.decks, cards + (cards % 2));
}

export class SimShoe {
  readonly size: number;
  readonly shuffled: number;
  readonly counter: CardCounter;
  /** The generator and the whole shoe, as the last shuffle left them. */
  readonly random = new Int32Array(4);
  readonly order: Uint16Array;
  /** The cards in the order of dealing, as far as it is known. */
  readonly cards: Uint16Array;
  dealt = 0;
  roundStart = 0;
  /** Whether a card was needed when every card was on the table. */
  exhausted = false;
  readonly #game: CompiledGame;
  readonly #tags: Int32Array;
  readonly #spareRandom = new Int32Array(4);
  #known = 0;
  #runningCount = 0;
  /** Cards dealt face down since the shuffle and not shown. */
  #hidden = 0;
  #hole = -1;
  /** The seats' face-down cards: how many there are, and the sum of their tags. */
  #down = 0;
  #downTags = 0;
  /** Whether the shoe is due for a shuffle wherever the cut card is: it is new, or its discards were shuffled in. */
  #isSpent = true;

  constructor(game: CompiledGame) {
    this.size = game.deck.length * game.decks;
    this.shuffled = shuffledCards(game);
    this.counter = new CardCounter(game);
    this.order = new Uint16Array(this.size);
    this.cards = new Uint16Array(this.size);
    this.#game = game;
    this.#tags = game.count.tags;
  }

  /** The shoes that follow depend only on the seed and the stream's name. */
  startStream(seed: Seed, stream: string): void {
    const { deck, decks } = this.#game;
    const words = deriveSeed(seed, stream)
      .match(/.{8}/g)!
      .map((word) => Number.parseInt(word, 16));
    this.random.set(words.slice(0, 4));
    this.#spareRandom.set(words.slice(4, 8));
    for (let copy = 0; copy < decks; copy++) this.order.set(deck, copy * deck.length);
    this.#isSpent = true;
  }

  /** Whether the next round needs a shuffle, or the player would walk to a fresh shoe. */
  get hasEnded(): boolean {
    const { cut, count } = this.#game;
    return this.#isSpent || this.dealt >= cut || (count.leaveBelow > 0 && this.bucket() < count.leaveBelow);
  }

  /** One draw among the pairs of cards gives two cards. The kernel's shuffle must stay the same as this. */
  shuffle(): void {
    for (let place = 0; place < this.shuffled; place += 2) {
      const left = this.size - place;
      const pair = randomBelow(this.random, left * (left - 1));
      const first = (pair / (left - 1)) | 0;
      this.#pick(place, first);
      this.#pick(place + 1, pair - first * (left - 1));
    }
    this.resume(0, 0, 0);
  }

  /** Goes on with the shuffled `cards`, of which these were dealt. Those that were `hidden` have these tags. */
  resume(dealt: number, hidden: number, hiddenTags: number): void {
    this.dealt = dealt;
    this.#known = this.shuffled;
    this.#isSpent = false;
    this.#hidden = hidden;
    this.#runningCount = this.counter.initial - hiddenTags;
    for (let place = 0; place < dealt; place++) this.#runningCount += this.#tagOf(this.cards[place]!);
  }

  startRound(): void {
    this.roundStart = this.dealt;
    this.exhausted = false;
    this.#hole = -1;
  }

  get unseen(): number {
    return this.size - this.dealt + this.#hidden;
  }

  bucket(): number {
    return this.counter.bucket(this.#runningCount, this.unseen);
  }

  /** The bucket as it is to the owner of this face-down card. */
  bucketWith(card: number): number {
    return this.counter.bucket(this.#runningCount + this.#tagOf(card), this.unseen - 1);
  }

  draw(): number {
    const card = this.#take();
    this.#runningCount += this.#tagOf(card);
    return card;
  }

  drawHole(): number {
    this.#hole = this.#take();
    this.#hidden++;
    return this.#hole;
  }

  showHole(): void {
    this.#runningCount += this.#tagOf(this.#hole);
    this.#hidden--;
    this.#hole = -1;
  }

  /** Deals a seat's card face down. It must be shown before the round ends. */
  drawDown(): number {
    const card = this.#take();
    this.#hidden++;
    this.#down++;
    this.#downTags += this.#tagOf(card);
    return card;
  }

  show(card: number): void {
    this.#runningCount += this.#tagOf(card);
    this.#hidden--;
    this.#down--;
    this.#downTags -= this.#tagOf(card);
  }

  #tagOf(card: number): number {
    return this.#tags[card >> PLACE_SHIFT]!;
  }

  /** The cards that have been picked gather at the end of `order`. */
  #pick(place: number, picked: number): void {
    const { order } = this;
    const last = this.size - 1 - place;
    const card = order[picked]!;
    order[picked] = order[last]!;
    order[last] = this.cards[place] = card;
  }

  /** With no card left it marks the shoe `exhausted`, and gives any card so that the void round can wind down. */
  #take(): number {
    if (this.dealt < this.#known) return this.cards[this.dealt++]!;
    if (this.dealt === this.size) {
      this.exhausted = this.roundStart === 0;
      if (this.exhausted) return this.cards[0]!;
      this.#shuffleInDiscards();
    }
    const card = this.#anyUndealt();
    this.cards[this.dealt++] = card;
    return card;
  }

  /** Picks among all the copies of all the cards, until it meets one that has not been dealt. */
  #anyUndealt(): number {
    const { deck } = this.#game;
    for (;;) {
      const pick = randomBelow(this.#spareRandom, this.size);
      const card = deck[pick % deck.length]!;
      let copy = Math.floor(pick / deck.length);
      for (let place = 0; place < this.dealt; place++) if (this.cards[place] === card) copy--;
      if (copy >= 0) return card;
    }
  }

  /** Keeps only the cards on the table as dealt, and restarts the count from those alone. */
  #shuffleInDiscards(): void {
    const hasHole = this.#hole >= 0;
    this.cards.copyWithin(0, this.roundStart);
    this.resume(
      this.size - this.roundStart,
      this.#down + Number(hasHole),
      this.#downTags + (hasHole ? this.#tagOf(this.#hole) : 0),
    );
    this.roundStart = this.#known = 0;
    this.#isSpent = true;
  }
}

/** A shoe that also lists the cards that it has shown, for a strategy that keeps its own count. */
export class RecordingShoe extends SimShoe {
  seen: Card[] = [];
  readonly #pack: readonly Card[];
  #seenBeforeRound = 0;
  #holeCard = 0;

  constructor(game: CompiledGame) {
    super(game);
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
    if (this.dealt < this.size) return;
    this.seen = this.seen.slice(this.#seenBeforeRound);
    this.#seenBeforeRound = 0;
  }
}
