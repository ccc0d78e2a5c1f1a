// Plays one round step by step, in the engine's order, from a compiled game. It handles all that the fast loop
// cannot: several seats, resplits and a shoe that runs out. It allocates nothing as it plays.

import { BUST, EMPTY } from "../../solver/hand-graph.ts";
import { DOUBLE, NONE, SPLIT, STAND, SURRENDER } from "../../solver/model.ts";
import { DID_DOUBLE, DID_INSURE, DID_SPLIT } from "./accumulator.ts";
import {
  BUSTED,
  type CompiledGame,
  EVEN_MONEY,
  INSURANCE,
  NO_OFFER,
  PAID_EVEN,
  STANDING,
  SURRENDERED,
} from "./compiled-game.ts";
import { BUCKETS, DENOMINATION_MASK, RANK_SHIFT, type SimShoe } from "./shoe.ts";

/** Who receives each step of the opening deal. */
const SEATS = -1;
const HOLE = -2;
const UP_CARD = -3;

/** Room for this many hands is kept for each seat. */
const SEAT_HANDS = 8;

export class GeneralLoop {
  /** By seat. */
  readonly nets: Int32Array;
  readonly actions: Uint8Array;
  readonly #game: CompiledGame;
  readonly #shoe: SimShoe;
  readonly #next: Int32Array;
  readonly #deal: Int32Array;
  readonly #hasHole: boolean;
  readonly #handCounts: Uint8Array;
  /** By `seat * SEAT_HANDS + hand`. A hand's first two cards are kept to test for a split. */
  readonly #nodes: Int32Array;
  readonly #firstCards: Uint8Array;
  readonly #secondCards: Uint8Array;
  readonly #stakes: Int32Array;
  readonly #payouts: Int32Array;
  #up = 0;
  #dealer = EMPTY;
  #outcome = 0;

  constructor(game: CompiledGame, shoe: SimShoe, seats: number) {
    const { graph, book, hasHole } = game.model;
    this.#game = game;
    this.#shoe = shoe;
    this.#next = graph.next;
    this.#deal = Int32Array.from(book.deal, (step) =>
      step === "seats" ? SEATS : step === "hole" ? HOLE : UP_CARD,
    );
    this.#hasHole = hasHole;
    this.nets = new Int32Array(seats);
    this.actions = new Uint8Array(seats);
    this.#handCounts = new Uint8Array(seats);
    this.#nodes = new Int32Array(seats * SEAT_HANDS);
    this.#firstCards = new Uint8Array(seats * SEAT_HANDS);
    this.#secondCards = new Uint8Array(seats * SEAT_HANDS);
    this.#stakes = new Int32Array(seats * SEAT_HANDS);
    this.#payouts = new Int32Array(seats * SEAT_HANDS);
  }

  play(): void {
    const game = this.#game;
    const seats = this.nets.length;
    this.#shoe.startRound();
    this.#dealOpening();
    let peekFound = false;
    if (this.#makeOffers() && game.peeks[this.#up])
      peekFound = game.isNatural[game.outcomeOf[this.#dealer]!] === 1;
    let policies = 0;
    for (let seat = 0; seat < seats; seat++) {
      for (let hand = 0; hand < this.#handCounts[seat]!; hand++) {
        const slot = seat * SEAT_HANDS + hand;
        if (!peekFound && this.#payouts[slot] !== PAID_EVEN) this.#playHand(seat, slot);
        policies |= game.policyBit[this.#payouts[slot]!]!;
      }
    }
    this.#playDealer(policies);
    this.#settle();
  }

  /** Adds the seat's hands to `counts`, by reason. */
  countReasons(seat: number, counts: Float64Array): void {
    const { reasons, outcomes } = this.#game;
    for (let hand = 0; hand < this.#handCounts[seat]!; hand++) {
      const payout = this.#payouts[seat * SEAT_HANDS + hand]!;
      counts[this.#shoe.exhausted ? counts.length - 1 : reasons[payout * outcomes + this.#outcome]!]!++;
    }
  }

  #withCard(node: number, card: number): number {
    return this.#next[node * this.#game.denominations + (card & DENOMINATION_MASK)]!;
  }

  #dealOpening(): void {
    const shoe = this.#shoe;
    const seats = this.nets.length;
    this.#up = 0;
    this.#dealer = EMPTY;
    for (let seat = 0; seat < seats; seat++) {
      this.#nodes[seat * SEAT_HANDS] = EMPTY;
      this.#stakes[seat * SEAT_HANDS] = 1;
      this.#handCounts[seat] = 1;
      this.actions[seat] = 0;
    }
    for (let step = 0; step < this.#deal.length; step++) {
      if (this.#deal[step] === HOLE) this.#dealer = this.#withCard(this.#dealer, shoe.drawHole());
      else if (this.#deal[step] === UP_CARD) {
        this.#up = shoe.draw() & DENOMINATION_MASK;
        this.#dealer = this.#withCard(this.#dealer, this.#up);
      } else for (let seat = 0; seat < seats; seat++) this.#giveOpeningCard(seat * SEAT_HANDS, shoe.draw());
    }
  }

  #giveOpeningCard(slot: number, card: number): void {
    if (this.#nodes[slot] === EMPTY) this.#firstCards[slot] = card;
    this.#secondCards[slot] = card;
    this.#nodes[slot] = this.#withCard(this.#nodes[slot]!, card);
  }

  /** Gives whether any seat is still in the round afterwards. */
  #makeOffers(): boolean {
    const game = this.#game;
    let anyIn = false;
    for (let seat = 0; seat < this.nets.length; seat++) {
      const node = this.#nodes[seat * SEAT_HANDS]!;
      const offer = game.offers[this.#up * game.nodes + node]!;
      const taken = offer !== NO_OFFER && this.#shoe.bucket() >= game.takenFrom[offer]!;
      const paid = taken && offer === EVEN_MONEY;
      if (taken && !paid) this.actions[seat] = DID_INSURE;
      this.#payouts[seat * SEAT_HANDS] = paid ? PAID_EVEN : game.payoutOf[game.handClassOf[node]!]!;
      anyIn ||= !paid;
    }
    return anyIn;
  }

  #playHand(seat: number, slot: number): void {
    const game = this.#game;
    const shoe = this.#shoe;
    const { handClassOf, moves, nodes } = game;
    const opening = this.#handCounts[seat] === 1;
    if (opening && game.insurableInPlay[this.#up] && shoe.bucket() >= game.takenFrom[INSURANCE]!)
      this.actions[seat] = DID_INSURE;
    const firstCard = this.#firstCards[slot]!;
    const origin = (opening ? NONE + 1 : (firstCard & DENOMINATION_MASK) + 1) * 2 * nodes;
    const ranks = (firstCard >> RANK_SHIFT) * 16 + (this.#secondCards[slot]! >> RANK_SHIFT);
    let maySplit = this.#handCounts[seat]! < game.splitsBelow[ranks]! ? 1 : 0;
    // The offset into `handClassOf` for this split card; a double moves it on by one layer of nodes.
    let layer = origin;
    let node = this.#nodes[slot]!;
    while (node !== BUST) {
      const handClass = handClassOf[layer + node]!;
      let move = moves[(this.#up * game.handClasses + handClass) * 2 + maySplit]!;
      if (move < 0) move = game.movesByCount[~move * BUCKETS + shoe.bucket()]!;
      if (move === STAND || move === SURRENDER) {
        this.#payouts[slot] = move === STAND ? game.payoutOf[handClass]! : SURRENDERED;
        return;
      }
      if (move === SPLIT) {
        this.#split(seat, slot);
        this.#playHand(seat, slot);
        return;
      }
      if (move === DOUBLE) {
        layer = origin + nodes;
        this.#stakes[slot]! *= 2;
        this.actions[seat]! |= DID_DOUBLE;
      }
      maySplit = 0;
      node = this.#withCard(node, shoe.draw());
    }
    this.#payouts[slot] = BUSTED;
  }

  #split(seat: number, slot: number): void {
    this.actions[seat]! |= DID_SPLIT;
    for (let later = seat * SEAT_HANDS + this.#handCounts[seat]!++; later > slot + 1; later--) {
      this.#nodes[later] = this.#nodes[later - 1]!;
      this.#firstCards[later] = this.#firstCards[later - 1]!;
      this.#secondCards[later] = this.#secondCards[later - 1]!;
      this.#stakes[later] = 1;
      this.#payouts[later] = STANDING;
    }
    this.#firstCards[slot + 1] = this.#secondCards[slot]!;
    for (let half = slot; half <= slot + 1; half++) {
      this.#nodes[half] = this.#withCard(EMPTY, this.#firstCards[half]!);
      this.#stakes[half] = 1;
      this.#payouts[half] = STANDING;
      this.#giveOpeningCard(half, this.#shoe.draw());
    }
  }

  /** `policies` are those of the hands still in play. With none, the dealer draws only to settle insurance. */
  #playDealer(policies: number): void {
    const { drawsUnder, outcomeOf, isNatural, insuranceCards, model } = this.#game;
    const shoe = this.#shoe;
    let dealer = this.#dealer;
    let insured = false;
    for (let seat = 0; seat < this.nets.length; seat++) insured ||= (this.actions[seat]! & DID_INSURE) !== 0;
    if (this.#hasHole && (policies !== 0 || (insured && isNatural[outcomeOf[dealer]!]))) shoe.showHole();
    while (
      dealer !== BUST &&
      (policies === 0
        ? insured && model.graph.sizes[dealer]! < insuranceCards
        : drawsUnder[dealer]! & policies)
    ) {
      dealer = this.#withCard(dealer, shoe.draw());
    }
    this.#outcome = dealer === BUST ? 0 : outcomeOf[dealer]!;
  }

  #settle(): void {
    const game = this.#game;
    for (let seat = 0; seat < this.nets.length; seat++) {
      let net = this.actions[seat]! & DID_INSURE ? game.insuranceNet(this.#outcome) : 0;
      for (let slot = seat * SEAT_HANDS, hand = 0; hand < this.#handCounts[seat]!; hand++, slot++) {
        net += this.#stakes[slot]! * game.pays[this.#payouts[slot]! * game.outcomes + this.#outcome]!;
      }
      this.nets[seat] = this.#shoe.exhausted ? 0 : net;
    }
  }
}
