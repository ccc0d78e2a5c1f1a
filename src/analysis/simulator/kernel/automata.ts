// Turns a compiled game into the kernel's tables: finite automata whose only input is the next card. One plays a
// seat, and one the dealer. States are found by following the strategy from the deal, and equal rows are stored once,
// which leaves them minimal. `layout.ts` describes each kind of record.
import { BUST, EMPTY } from "../../../core/hand-graph.ts";
import { Interner } from "../../../util/data.ts";
import { DOUBLE, RAISE, SPLIT, STAND, SURRENDER } from "../../solver/hand-rules.ts";
import { OPENING_STAKE } from "../../solver/model.ts";
import { DID_DOUBLE, DID_INSURE, DID_RAISE, DID_SPLIT } from "./accumulator.ts";
import {
  BUCKETS,
  type CompiledGame,
  DENOMINATION_MASK,
  dealerWith,
  EVEN_MONEY,
  HOLE,
  handWith,
  INSURANCE,
  insuranceNet,
  NO_OFFER,
  outcomeAt,
  PAID_EVEN,
  ranksOf,
  SEAT_HANDS,
  SEATS,
  UP_CARD,
} from "./compiled-game.ts";
import * as at from "./layout.ts";
import type { MemoryImage } from "./memory-image.ts";

/** The payout of the ending that stands for a split: it is no hand, but carries the seat's insurance. */
export const NO_HAND = -1;

/** All that decides a hand's play and pay, but for its cards. `origin` is the split denomination plus one, or 0. */
type Circumstances = Readonly<Record<"up" | "origin" | "stake" | "scale" | "actions", number>>;

/** Circumstances, with the nodes found so far under them: by hand, and for endings by payout. */
interface Context extends Circumstances, Record<"deciding" | "drawing" | "endings", Map<number, number>> {}

/** Groups the pack into symbols: cards that no hand and no split can tell apart. */
function symbolsOf(game: CompiledGame) {
  const { deck, ranks, placeRows, nextByPlace, splitsWith, splitStakes, findsNatural } = game;
  const suitedRows = placeRows.filter((row) => row >= 0);
  const splits = (pair: number): string =>
    `${Array.from(findsNatural, (_, up) => splitsWith[up * 256 + pair])} ${splitStakes.subarray(pair * 2, pair * 2 + 2)}`;
  const splitsByRank = Array.from({ length: ranks }, (_, rank) =>
    Array.from({ length: ranks }, (_, other) => splits(rank * 16 + other) + splits(other * 16 + rank)).join(),
  );
  const symbols = new Interner<number>();
  const symbolOf = Array.from(deck, (card, place) => {
    const hands = suitedRows.map((row) => nextByPlace[row + place]!);
    return symbols.numberOf(
      `${card & DENOMINATION_MASK} ${splitsByRank[place % ranks]} ${hands}`,
      () => card,
    );
  });
  return { symbolOf, cards: symbols.values };
}

export class Automata {
  /** By a card's place in the pack. */
  readonly symbolOf: readonly number[];
  /** One card for each symbol. */
  readonly cards: readonly number[];
  readonly endings: { readonly address: number; readonly payout: number }[] = [];
  readonly #game: CompiledGame;
  readonly #image: MemoryImage;
  readonly #contexts = new Map<string, Context>();
  readonly #addresses = new Map<string, number>();

  constructor(game: CompiledGame, image: MemoryImage) {
    this.#game = game;
    this.#image = image;
    ({ symbolOf: this.symbolOf, cards: this.cards } = symbolsOf(game));
  }

  /**
   * The table by the dealer's first card, and then by the last, of the seats' openings and the dealer's hand. It
   * takes the offers that are taken at this bucket. A dealer of fewer than two cards ignores the others.
   */
  openingsAt(bucket: number): number {
    const game = this.#game;
    const taken = game.count.takenFrom.reduce(
      (bits, from, offer) => bits | (Number(bucket >= from) << offer),
      0,
    );
    const steps = [...game.deal].filter((to) => to !== SEATS);
    const entry = (dealt: readonly number[]): number[] => {
      const nodeOf = (isShown: boolean): number =>
        steps.reduce(
          (node, to, step) => (isShown && to !== UP_CARD ? node : dealerWith(game, node, dealt[step]!)),
          EMPTY,
        );
      const [dealer, up] = [nodeOf(false), game.upOf[nodeOf(true)]!];
      const isFound = (game.findsNatural[up]! & game.isNatural[game.outcomeOf[dealer]!]!) === 1;
      return [this.#openings(up, taken, isFound), this.#dealer(dealer, isFound)];
    };
    return this.#once(`deals ${taken}`, () =>
      this.#row((first) => this.#image.store(this.cards.flatMap((last) => entry([first, last])))),
    );
  }

  #once(key: string, make: () => number): number {
    const address = this.#addresses.get(key) ?? make();
    this.#addresses.set(key, address);
    return address;
  }

  #row(entryFor: (card: number) => number, offset = 0): number {
    return this.#image.store(this.cards.map(entryFor), offset);
  }

  /** A natural that `isFound` ends the round, so nothing is drawn to it. */
  #dealer(node: number, isFound = false): number {
    const game = this.#game;
    return this.#once(`dealer ${node} ${isFound}`, () => {
      const outcome = outcomeAt(game, node);
      const draws =
        node < 0 || isFound
          ? 0
          : (game.drawsUnder[node]! << at.POLICY_SHIFT) |
            (game.sizes[node]! < game.insuranceCards ? at.INSURED : 0);
      const shows = game.deal.includes(HOLE)
        ? at.POLICIES | (game.isNatural[outcome] ? at.TURNS_ON_NATURAL : 0)
        : 0;
      const next = draws ? this.cards.map((card) => this.#dealer(dealerWith(game, node, card))) : [];
      return this.#image.store([draws, shows, 8 + outcome * at.OUTCOME_BYTES, ...next]);
    });
  }

  /** A row for each of a seat's dealt cards in turn. `taken` has a bit for each kind of offer that is taken. */
  #openings(up: number, taken: number, isFound: boolean): number {
    const game = this.#game;
    const dealt = game.deal.filter((to) => to === SEATS).length;
    const after = (hand: number, cards: readonly number[]): number => {
      if (cards.length === dealt) return this.#opening(hand, cards, up, taken, isFound);
      return this.#row((card) => after(handWith(game, hand, card), [...cards, card]));
    };
    return this.#once(`openings ${up} ${taken} ${isFound}`, () => after(EMPTY, []));
  }

  #opening(hand: number, cards: readonly number[], up: number, taken: number, isFound: boolean): number {
    const game = this.#game;
    const plain = this.#context({ up, origin: 0, stake: OPENING_STAKE, scale: 1, actions: 0 });
    const insured = this.#context({ ...plain, actions: DID_INSURE });
    const offer = game.offers[up * game.openings + hand]!;
    const takes = !game.sellsInsuranceInPlay && offer !== NO_OFFER && (taken >> offer) & 1;
    if (takes && offer === EVEN_MONEY) return this.#ending(plain, PAID_EVEN);
    if (isFound) return this.#ending(takes ? insured : plain, game.payoutOf[game.handClassOf[hand]!]!);
    const play = (context: Context): number => this.#firstMove(context, hand, cards, 1);
    const insureFrom = game.count.takenFrom[INSURANCE]!;
    if (!game.sellsInsuranceInPlay || offer === NO_OFFER || insureFrom >= BUCKETS)
      return play(takes ? insured : plain);
    const nodes = [play(plain), play(insured)];
    return this.#fork((bucket) => nodes[Number(bucket >= insureFrom)]!);
  }

  #context({ up, origin, stake, scale, actions }: Circumstances): Context {
    const key = `${up} ${origin} ${stake} ${scale} ${actions}`;
    const context = this.#contexts.get(key) ?? {
      ...{ up, origin, stake, scale, actions },
      ...{ deciding: new Map(), drawing: new Map(), endings: new Map() },
    };
    this.#contexts.set(key, context);
    return context;
  }

  /** The node that is `nodeAt` each bucket. Those may fork too, on the same count. */
  #fork(nodeAt: (bucket: number) => number): number {
    const nodes: number[] = [];
    for (let bucket = 0; bucket < BUCKETS; bucket++) {
      const node = nodeAt(bucket);
      nodes.push(node & at.FORKS ? this.#image.wordAt(node - at.FORKS + bucket * 4) : node);
    }
    return nodes.every((node) => node === nodes[0]) ? nodes[0]! : this.#image.store(nodes) + at.FORKS;
  }

  #handClass({ stake, origin }: Context, hand: number): number {
    const game = this.#game;
    return game.handClassOf[(stake * (game.denominations + 1) + origin) * game.hands + hand]!;
  }

  /** Follows the strategy's move, or each of its moves where the count decides. */
  #choose(context: Context, hand: number, maySplitOrRaise: number, follow: (move: number) => number): number {
    const { moves, movesByCount, handClasses } = this.#game;
    const move = moves[(context.up * handClasses + this.#handClass(context, hand)) * 2 + maySplitOrRaise]!;
    if (move >= 0) return follow(move);
    const followed: number[] = [];
    return this.#fork((bucket) => {
      const chosen = movesByCount[~move * BUCKETS + bucket]!;
      followed[chosen] ??= follow(chosen);
      return followed[chosen];
    });
  }

  /** A hand that has just been dealt, or just been given its second card, in a seat that has `hands`. */
  #firstMove(context: Context, hand: number, cards: readonly number[], hands: number): number {
    const game = this.#game;
    const ranks = ranksOf(game, cards[0]!, cards.at(-1)!);
    const maySplit = (game.splitsWith[context.up * 256 + ranks]! >> hands) & 1;
    if (hand === BUST || (!maySplit && game.raiseFactor === 1)) return this.#deciding(context, hand);
    return this.#choose(context, hand, 1, (move) => {
      const { up, stake, actions } = context;
      if (move === RAISE)
        return this.#deciding(
          this.#context({ ...context, scale: game.raiseFactor, actions: actions | DID_RAISE }),
          hand,
        );
      if (move !== SPLIT) return this.#afterMove(context, hand, move);
      const split = this.#ending(this.#context({ ...context, actions: actions | DID_SPLIT }), NO_HAND);
      const addedStake = game.splitStakes[ranks * 2 + Number(hands > 1)]!;
      const halves = [this.#half(up, cards[0]!, stake), this.#half(up, cards[1]!, addedStake)];
      return this.#image.store([split, ...halves]) + at.SPLITS;
    });
  }

  /** The table of a split hand that begins with this card: by the seat's number of hands, then by its second card. */
  #half(up: number, first: number, stake: number): number {
    const key = `half ${up} ${first} ${stake}`;
    const known = this.#addresses.get(key);
    if (known) return known;
    // A resplit leads back to this table, so it has its address before its entries.
    const table = this.#image.allocate((SEAT_HANDS - 1) * this.cards.length * 4);
    this.#addresses.set(key, table);
    const game = this.#game;
    const context = this.#context({
      up,
      origin: (first & DENOMINATION_MASK) + 1,
      stake,
      scale: 1,
      actions: 0,
    });
    const rows = Array.from({ length: SEAT_HANDS - 1 }, (_, row) =>
      this.cards.map((card) =>
        this.#firstMove(context, handWith(game, handWith(game, EMPTY, first), card), [first, card], row + 2),
      ),
    );
    this.#image.write(table, rows.flat());
    return table;
  }

  #deciding(context: Context, hand: number): number {
    if (hand === BUST) return this.#ending(context, this.#game.bustOf[context.stake]!);
    let node = context.deciding.get(hand);
    if (node === undefined) {
      node = this.#choose(context, hand, 0, (move) => this.#afterMove(context, hand, move));
      context.deciding.set(hand, node);
    }
    return node;
  }

  #afterMove(context: Context, hand: number, move: number): number {
    const game = this.#game;
    const handClass = this.#handClass(context, hand);
    if (move === STAND) return this.#ending(context, game.payoutOf[handClass]!);
    if (move === SURRENDER) return this.#ending(context, game.surrenderOf[handClass]!);
    if (move !== DOUBLE) return this.#drawing(context, hand);
    const { up, origin, scale, actions } = context;
    const stake = game.doubledStakeOf[handClass]!;
    const doubled = {
      up,
      origin,
      stake,
      scale: stake === context.stake ? scale * 2 : scale,
      actions: actions | DID_DOUBLE,
    };
    return this.#drawing(this.#context(doubled), hand);
  }

  #drawing(context: Context, hand: number): number {
    let node = context.drawing.get(hand);
    if (node === undefined) {
      node = this.#row((card) => this.#deciding(context, handWith(this.#game, hand, card)), at.DRAWS);
      context.drawing.set(hand, node);
    }
    return node;
  }

  #ending(context: Context, payout: number): number {
    const { scale, actions, endings } = context;
    let address = endings.get(payout);
    if (address === undefined) {
      address = this.#once(`ending ${payout} ${scale} ${actions}`, () => this.#writeEnding(context, payout));
      endings.set(payout, address);
    }
    return address;
  }

  #writeEnding({ scale, actions }: Context, payout: number): number {
    const game = this.#game;
    const { outcomes, pays, policyBit, turnsOnNatural } = game;
    const isInsured = actions & DID_INSURE;
    const address = this.#image.allocate(8 + outcomes * at.OUTCOME_BYTES);
    const ofHand =
      payout === NO_HAND
        ? 0
        : (policyBit[payout]! << at.POLICY_SHIFT) | (turnsOnNatural[payout] ? at.TURNS_ON_NATURAL : 0);
    this.#image.write(address, [actions | ofHand | (isInsured ? at.INSURED | at.TURNS_ON_NATURAL : 0)]);
    for (let outcome = 0; outcome < outcomes; outcome++) {
      const paid = payout === NO_HAND ? 0 : scale * pays[payout * outcomes + outcome]!;
      const net = paid + (isInsured ? insuranceNet(game, outcome) : 0);
      this.#image.writeFloats(address + 8 + outcome * at.OUTCOME_BYTES, [net]);
    }
    this.endings.push({ address, payout });
    return address;
  }
}
