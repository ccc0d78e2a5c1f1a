import { BUST, EMPTY } from "../../solver/hand-graph.ts";
import { DOUBLE, NONE, SPLIT, STAND, SURRENDER } from "../../solver/model.ts";
import {
  BUSTED,
  EVEN_MONEY,
  INSURANCE,
  NO_OFFER,
  PAID_EVEN,
  type SimTables,
  STANDING,
  SURRENDERED,
} from "./compiled-game.ts";
import { BUCKETS, KIND_MASK, RANK_SHIFT, type SimShoe } from "./shoe.ts";

/** What happened to a seat, as bits. */
export const DID_DOUBLE = 1;
export const DID_SPLIT = 2;
export const DID_INSURE = 4;

const SEATS = -1;
const HOLE = -2;
const UP_CARD = -3;

/** Room for this many hands is kept for each seat. */
const SEAT_HANDS = 8;

/** The general loop: any number of seats, splits, and a shoe that runs out. It allocates nothing as it plays. */
export class SimRound {
  /** By seat. */
  readonly nets: Int32Array;
  readonly deeds: Uint8Array;
  readonly #tables: SimTables;
  readonly #shoe: SimShoe;
  readonly #next: Int32Array;
  readonly #deal: Int32Array;
  readonly #hasHole: boolean;
  readonly #hands: Uint8Array;
  /** By `seat * SEAT_HANDS + hand`. A hand's first two cards are kept to test for a split. */
  readonly #nodes: Int32Array;
  readonly #firstCards: Uint8Array;
  readonly #secondCards: Uint8Array;
  readonly #stakes: Int32Array;
  readonly #endings: Int32Array;
  #up = 0;
  #bank = EMPTY;
  #outcome = 0;

  constructor(tables: SimTables, shoe: SimShoe, seats: number) {
    const { graph, book, hasHole } = tables.model;
    this.#tables = tables;
    this.#shoe = shoe;
    this.#next = graph.next;
    this.#deal = Int32Array.from(book.deal, (pass) =>
      pass === "seats" ? SEATS : pass === "hole" ? HOLE : UP_CARD,
    );
    this.#hasHole = hasHole;
    this.nets = new Int32Array(seats);
    this.deeds = new Uint8Array(seats);
    this.#hands = new Uint8Array(seats);
    this.#nodes = new Int32Array(seats * SEAT_HANDS);
    this.#firstCards = new Uint8Array(seats * SEAT_HANDS);
    this.#secondCards = new Uint8Array(seats * SEAT_HANDS);
    this.#stakes = new Int32Array(seats * SEAT_HANDS);
    this.#endings = new Int32Array(seats * SEAT_HANDS);
  }

  play(): void {
    const tables = this.#tables;
    const seats = this.nets.length;
    this.#shoe.startRound();
    this.#dealOpening();
    let found = false;
    if (this.#makeOffers() && tables.peeks[this.#up])
      found = tables.isNatural[tables.outcomeOf[this.#bank]!] === 1;
    let policies = 0;
    for (let seat = 0; seat < seats; seat++) {
      for (let hand = 0; hand < this.#hands[seat]!; hand++) {
        const place = seat * SEAT_HANDS + hand;
        if (!found && this.#endings[place] !== PAID_EVEN) this.#playHand(seat, place);
        policies |= tables.policyBit[this.#endings[place]!]!;
      }
    }
    this.#playBank(policies);
    this.#settle();
  }

  /** Adds the seat's hands to `counts`, by reason. */
  countReasons(seat: number, counts: Float64Array): void {
    const { reasons, outcomes } = this.#tables;
    for (let hand = 0; hand < this.#hands[seat]!; hand++) {
      const ending = this.#endings[seat * SEAT_HANDS + hand]!;
      counts[this.#shoe.exhausted ? counts.length - 1 : reasons[ending * outcomes + this.#outcome]!]!++;
    }
  }

  #with(node: number, card: number): number {
    return this.#next[node * this.#tables.kinds + (card & KIND_MASK)]!;
  }

  #dealOpening(): void {
    const shoe = this.#shoe;
    const seats = this.nets.length;
    this.#up = 0;
    this.#bank = EMPTY;
    for (let seat = 0; seat < seats; seat++) {
      this.#nodes[seat * SEAT_HANDS] = EMPTY;
      this.#stakes[seat * SEAT_HANDS] = 1;
      this.#hands[seat] = 1;
      this.deeds[seat] = 0;
    }
    for (let pass = 0; pass < this.#deal.length; pass++) {
      if (this.#deal[pass] === HOLE) this.#bank = this.#with(this.#bank, shoe.drawHole());
      else if (this.#deal[pass] === UP_CARD) {
        this.#up = shoe.draw() & KIND_MASK;
        this.#bank = this.#with(this.#bank, this.#up);
      } else for (let seat = 0; seat < seats; seat++) this.#giveOpeningCard(seat * SEAT_HANDS, shoe.draw());
    }
  }

  #giveOpeningCard(place: number, card: number): void {
    if (this.#nodes[place] === EMPTY) this.#firstCards[place] = card;
    this.#secondCards[place] = card;
    this.#nodes[place] = this.#with(this.#nodes[place]!, card);
  }

  /** Whether any seat is still in the round afterwards. */
  #makeOffers(): boolean {
    const tables = this.#tables;
    let anyIn = false;
    for (let seat = 0; seat < this.nets.length; seat++) {
      const node = this.#nodes[seat * SEAT_HANDS]!;
      const offer = tables.offers[this.#up * tables.nodes + node]!;
      const taken = offer !== NO_OFFER && this.#shoe.bucket() >= tables.takenFrom[offer]!;
      const paid = taken && offer === EVEN_MONEY;
      if (taken && !paid) this.deeds[seat] = DID_INSURE;
      this.#endings[seat * SEAT_HANDS] = paid ? PAID_EVEN : tables.endingOf[tables.situationOf[node]!]!;
      anyIn ||= !paid;
    }
    return anyIn;
  }

  #playHand(seat: number, place: number): void {
    const tables = this.#tables;
    const shoe = this.#shoe;
    const { situationOf, moves, nodes } = tables;
    const opening = this.#hands[seat] === 1;
    if (opening && tables.insurableInPlay[this.#up] && shoe.bucket() >= tables.takenFrom[INSURANCE]!)
      this.deeds[seat] = DID_INSURE;
    const firstCard = this.#firstCards[place]!;
    const origin = (opening ? NONE + 1 : (firstCard & KIND_MASK) + 1) * 2 * nodes;
    const ranks = (firstCard >> RANK_SHIFT) * 16 + (this.#secondCards[place]! >> RANK_SHIFT);
    let maySplit = this.#hands[seat]! < tables.splitsBelow[ranks]! ? 1 : 0;
    let layer = origin;
    let node = this.#nodes[place]!;
    while (node !== BUST) {
      const situation = situationOf[layer + node]!;
      let move = moves[(this.#up * tables.situations + situation) * 2 + maySplit]!;
      if (move < 0) move = tables.byCount[~move * BUCKETS + shoe.bucket()]!;
      if (move === STAND || move === SURRENDER) {
        this.#endings[place] = move === STAND ? tables.endingOf[situation]! : SURRENDERED;
        return;
      }
      if (move === SPLIT) {
        this.#split(seat, place);
        this.#playHand(seat, place);
        return;
      }
      if (move === DOUBLE) {
        layer = origin + nodes;
        this.#stakes[place]! *= 2;
        this.deeds[seat]! |= DID_DOUBLE;
      }
      maySplit = 0;
      node = this.#with(node, shoe.draw());
    }
    this.#endings[place] = BUSTED;
  }

  #split(seat: number, place: number): void {
    this.deeds[seat]! |= DID_SPLIT;
    for (let later = seat * SEAT_HANDS + this.#hands[seat]!++; later > place + 1; later--) {
      this.#nodes[later] = this.#nodes[later - 1]!;
      this.#firstCards[later] = this.#firstCards[later - 1]!;
      this.#secondCards[later] = this.#secondCards[later - 1]!;
      this.#stakes[later] = 1;
      this.#endings[later] = STANDING;
    }
    this.#firstCards[place + 1] = this.#secondCards[place]!;
    for (let half = place; half <= place + 1; half++) {
      this.#nodes[half] = this.#with(EMPTY, this.#firstCards[half]!);
      this.#stakes[half] = 1;
      this.#endings[half] = STANDING;
      this.#giveOpeningCard(half, this.#shoe.draw());
    }
  }

  /** `policies` are those of the hands still in play. With none, the bank only settles insurance. */
  #playBank(policies: number): void {
    const { drawsUnder, outcomeOf, isNatural, insuranceCards, model } = this.#tables;
    const shoe = this.#shoe;
    let bank = this.#bank;
    let insured = false;
    for (let seat = 0; seat < this.nets.length; seat++) insured ||= (this.deeds[seat]! & DID_INSURE) !== 0;
    if (this.#hasHole && (policies !== 0 || (insured && isNatural[outcomeOf[bank]!]))) shoe.showHole();
    while (
      bank !== BUST &&
      (policies === 0 ? insured && model.graph.sizes[bank]! < insuranceCards : drawsUnder[bank]! & policies)
    ) {
      bank = this.#with(bank, shoe.draw());
    }
    this.#outcome = bank === BUST ? 0 : outcomeOf[bank]!;
  }

  #settle(): void {
    const tables = this.#tables;
    for (let seat = 0; seat < this.nets.length; seat++) {
      let net = this.deeds[seat]! & DID_INSURE ? tables.insuranceNet(this.#outcome) : 0;
      for (let place = seat * SEAT_HANDS, hand = 0; hand < this.#hands[seat]!; hand++, place++) {
        net += this.#stakes[place]! * tables.pays[this.#endings[place]! * tables.outcomes + this.#outcome]!;
      }
      this.nets[seat] = this.#shoe.exhausted ? 0 : net;
    }
  }
}
