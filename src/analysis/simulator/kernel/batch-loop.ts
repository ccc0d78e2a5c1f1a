// Runs the WebAssembly kernel: lays a game out in its memory, lends it the shoe, and collects what it has tallied.
import { compileWasm } from "../../../util/wasm.ts";
import type { TallyAccumulator } from "./accumulator.ts";
import { Automata, NO_HAND } from "./automata.ts";
import binary from "./batch.as.ts?wasm";
import {
  BUCKETS,
  type CompiledGame,
  depthOf,
  HOLE,
  mostSeats,
  PLACE_SHIFT,
  SEATS,
  UP_CARD,
} from "./compiled-game.ts";
import * as at from "./layout.ts";
import { MemoryImage } from "./memory-image.ts";
import type { SimShoe } from "./shoe.ts";

let compiled: WebAssembly.Module | undefined;

/** The kernel counts every seat's cards as they are dealt, and keeps the dealer's policies in one word of flags. */
function fits({ faceDown, count, seats, policyBit }: CompiledGame): boolean {
  const hidesFromCount = faceDown && count.isCounting && mostSeats({ count, seats }) > 1;
  return !hidesFromCount && policyBit.every((bit) => bit < 2 ** (32 - at.POLICY_SHIFT));
}

function dealRecord({ deal }: CompiledGame, seats: number): number[] {
  let length = 0;
  const steps = Array.from(deal, (to) => {
    const offset = length;
    length += (to === SEATS ? seats : 1) * at.CARD_BYTES;
    return { to, offset };
  });
  const offsets = (...receivers: number[]): number[] =>
    steps.filter(({ to }) => receivers.includes(to)).map(({ offset }) => offset);
  const [first = 0, last = 0] = offsets(HOLE, UP_CARD);
  return [seats, length, first, last, offsets(HOLE)[0] ?? 0, offsets(UP_CARD).at(-1) ?? 0, ...offsets(SEATS)];
}

function layOut(game: CompiledGame, shoe: SimShoe) {
  const { counter } = shoe;
  const image = new MemoryImage();
  const automata = new Automata(game, image);
  const { count, sideNets, seats } = game;
  for (let bucket = 0; bucket < BUCKETS; bucket++) {
    const [address, bet, hands] = [
      at.BY_BUCKET + bucket * at.BUCKET_BYTES,
      count.bets[bucket]!,
      count.hands[bucket]!,
    ];
    const tables = [image.store(dealRecord(game, seats - 1 + hands)), automata.openingsAt(bucket)];
    image.writeFloats(address + at.BUCKET_BET, [bet, bet * hands]);
    image.write(address + at.BUCKET_DEAL, tables);
  }
  const sides = sideNets ? image.allocate(sideNets.byteLength) : 0;
  image.writeFloats(sides, sideNets ?? []);
  const settings = {
    [at.SHOE_SIZE]: shoe.size,
    [at.SHUFFLED]: shoe.shuffled,
    [at.CUT]: game.cut,
    [at.IS_COUNTING]: Number(count.isCounting),
    [at.INITIAL_COUNT]: counter.initial,
    [at.LEAVE_BELOW]: count.leaveBelow,
    [at.HAS_HOLE]: Number(game.deal.includes(HOLE)),
    [at.SYMBOLS]: automata.cards.length,
    [at.OPENING_CARDS]: game.deal.filter((to) => to === SEATS).length,
    [at.OTHER_SEATS]: seats - 1,
    [at.MOST_SEATS]: mostSeats(game),
    [at.SPLITS_IN_TURN]: Number(game.splitsInTurn),
    [at.PACK_SIZE]: game.pack.length,
    [at.SIDE_NETS]: sides,
  };
  for (const [address, value] of Object.entries(settings)) image.write(Number(address), [value]);
  image.write(at.TAGS, count.tags);
  image.write(
    at.DEPTH_CELLS,
    Array.from({ length: game.cut }, (_, dealt) => at.CELLS + depthOf(game, dealt) * BUCKETS * at.CELL_BYTES),
  );
  const memory = image.toMemory();
  new BigInt64Array(memory.buffer, at.PER_POINT).set(
    Array.from(
      counter.divisors,
      (divisor) => (BigInt(counter.scale) << BigInt(at.COUNT_SHIFT)) / BigInt(divisor),
    ),
  );
  return { memory, automata };
}

/** Plays the round that is next in the shoe by the general loop, and gives its bets and what they won. */
type SpillPlayer = () => { bet: number; won: number };

export class BatchLoop {
  readonly #game: CompiledGame;
  readonly #shoe: SimShoe;
  readonly #accumulator: TallyAccumulator;
  readonly #endings: Automata["endings"];
  readonly #playShoes: (shoes: number) => number;
  /** By place: the card as the kernel deals it. */
  readonly #deck: Uint16Array;
  readonly #cards: Uint16Array;
  readonly #words: Int32Array;
  readonly #floats: Float64Array;

  /** Gives `undefined` without WebAssembly, and for a game that does not fit. */
  static for(game: CompiledGame, shoe: SimShoe, accumulator: TallyAccumulator, playSpill: SpillPlayer) {
    compiled ??= compileWasm(binary);
    try {
      return compiled && fits(game) ? new BatchLoop(compiled, game, shoe, accumulator, playSpill) : undefined;
    } catch (error) {
      // A limit on address space can refuse the memory, for which the engine reserves gigabytes.
      if (error instanceof RangeError && /memory/i.test(error.message)) return undefined;
      throw error;
    }
  }

  private constructor(
    module: WebAssembly.Module,
    game: CompiledGame,
    shoe: SimShoe,
    accumulator: TallyAccumulator,
    playSpill: SpillPlayer,
  ) {
    const { memory, automata } = layOut(game, shoe);
    const finishSpilled = (lane: number): void => this.#finishSpilled(lane, playSpill);
    const { exports } = new WebAssembly.Instance(module, { env: { memory }, "batch.as": { finishSpilled } });
    this.#game = game;
    this.#shoe = shoe;
    this.#accumulator = accumulator;
    this.#endings = automata.endings;
    this.#playShoes = exports.playShoes as (shoes: number) => number;
    this.#deck = Uint16Array.from(automata.symbolOf, (symbol, place) => (symbol * 4) | (place << 8));
    this.#cards = new Uint16Array(memory.buffer);
    this.#words = new Int32Array(memory.buffer);
    this.#floats = new Float64Array(memory.buffer);
  }

  /** Plays as many whole shoes as are sure to fit in these rounds, from a shoe that has ended. Gives the rounds played. */
  play(rounds: number): number {
    const { deal, cut, deck } = this.#game;
    const mostInShoe = Math.ceil(cut / deal.length);
    if (rounds < mostInShoe) return 0;
    const { order, random } = this.#shoe;
    const sums = this.#accumulator.shoeSums;
    const kernelOrder = this.#cards.subarray(at.ORDER / 2, at.ORDER / 2 + order.length);
    kernelOrder.set(order.map((card) => this.#deck[card >> PLACE_SHIFT]!));
    this.#words.set(random, at.RANDOM / 4);
    this.#floats.set(sums, at.SHOE_SUMS / 8);
    let left = rounds;
    while (left >= mostInShoe) left -= this.#playShoes(Math.min(at.LANES, Math.floor(left / mostInShoe)));
    order.set(kernelOrder.map((card) => deck[card >> 8]!));
    random.set(this.#words.subarray(at.RANDOM / 4, at.RANDOM / 4 + random.length));
    sums.set(this.#floats.subarray(at.SHOE_SUMS / 8, at.SHOE_SUMS / 8 + sums.length));
    return rounds - left;
  }

  /** Passes the rounds played so far on to the accumulator. Do so at least every two billion rounds. */
  flush(): void {
    const { outcomes, reasons } = this.#game;
    const accumulator = this.#accumulator;
    const words = this.#words;
    const cells = this.#floats.subarray(at.CELLS / 8, at.CELLS / 8 + accumulator.cells.length);
    for (let cell = 0; cell < cells.length; cell++) accumulator.cells[cell]! += cells[cell]!;
    cells.fill(0);
    const counters = words.subarray(at.WINS / 4, at.TAGS / 4);
    accumulator.addResults(counters[0]!, counters[1]!, counters.subarray(2));
    counters.fill(0);
    for (const { address, payout } of this.#endings) {
      for (let outcome = 0; outcome < outcomes; outcome++) {
        const times = (address + 8 + outcome * at.OUTCOME_BYTES + at.OUTCOME_TIMES) / 4;
        if (payout !== NO_HAND) accumulator.reasons[reasons[payout * outcomes + outcome]!]! += words[times]!;
        words[times] = 0;
      }
    }
  }

  /** Puts a lane's shoe back as it was before its last round, for the general loop to play that round. */
  #finishSpilled(lane: number, playSpill: SpillPlayer): void {
    const { deck, count } = this.#game;
    const shoe = this.#shoe;
    const field = (offset: number): number => this.#words[(lane + offset) / 4]!;
    const first = field(at.LANE_FIRST_CARD) / at.CARD_BYTES;
    for (let place = 0; place < shoe.shuffled; place++)
      shoe.cards[place] = deck[this.#cards[first + place]! >> 8]!;
    const unseenEnd = (field(at.LANE_HIDDEN_END) - at.PER_POINT / 4) / at.CARD_BYTES;
    const hidden = count.isCounting ? unseenEnd - first - shoe.size : 0;
    shoe.resume(field(at.LANE_ROUND_START) / at.CARD_BYTES - first, hidden, field(at.LANE_HIDDEN_TAGS));
    const { bet, won } = playSpill();
    this.#words[(lane + at.LANE_ROUNDS) / 4]!++;
    this.#floats[(lane + at.LANE_WON) / 8]! += won;
    this.#floats[(lane + at.LANE_BET) / 8]! += bet;
  }
}
