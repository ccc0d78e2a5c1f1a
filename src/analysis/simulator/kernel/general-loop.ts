// Plays one round step by step, in the engine's order, from a compiled game. It is the kernel's oracle in the tests,
// and plays what the kernel cannot: a strategy's functions, face-down cards at a counter's table, a shoe that runs
// out, and everything where there is no WebAssembly.
import { BUST, EMPTY } from "../../../core/hand-graph.ts";
import { DOUBLE, RAISE, SPLIT, STAND, SURRENDER } from "../../solver/hand-rules.ts";
import { OPENING_STAKE } from "../../solver/model.ts";
import { DID_DOUBLE, DID_INSURE, DID_RAISE, DID_SPLIT, type TallyAccumulator } from "./accumulator.ts";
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
  mostSeats,
  NO_OFFER,
  outcomeAt,
  PAID_EVEN,
  PLACE_SHIFT,
  ranksOf,
  SEAT_HANDS,
  UP_CARD,
} from "./compiled-game.ts";
import type { SimShoe } from "./shoe.ts";

/** Stands for the second card of a split hand that has not had it yet, or for no card face down. */
const NO_CARD = -1;

/** A move's bit, beside those of the moves that play a hand. It buys all the insurance that the seat may. */
export const INSURE = 2 * RAISE;
/** Another such bit, which no chart plays. */
export const HIT_DOWN = 2 * INSURE;

/** A hand that has something to decide. */
export interface LoopTurn {
  readonly seat: number;
  readonly up: number;
  readonly hand: number;
  readonly stake: number;
  readonly firstCard: number;
  readonly secondCard: number;
  /** How many cards it has drawn since those. They are the last that the shoe dealt. */
  readonly drawn: number;
  readonly doubles: number;
  readonly isSplit: boolean;
  /** 1 or 0. */
  readonly maySplit: number;
  readonly mayRaise: number;
  readonly mayInsure: boolean;
}

/** Decides in place of the chart, whose choice it is given. */
export interface LoopPlayer {
  takesOffer(turn: LoopTurn, offer: number, byChart: boolean): boolean;
  move(turn: LoopTurn, byChart: number): number;
}

export class GeneralLoop {
  /** By seat. */
  readonly #nets: Float64Array;
  readonly #actions: Uint8Array;
  readonly #game: CompiledGame;
  readonly #shoe: SimShoe;
  readonly #player: LoopPlayer | undefined;
  readonly #hasHole: boolean;
  readonly #handCounts: Uint8Array;
  /** By seat: its insurance, in halves of a bet. */
  readonly #insurance: Float64Array;
  /** By seat: the slot of its dealt cards in the game's `sideNets`. */
  readonly #sideSlots: Int32Array;
  /** By seat: its face-down card, or `NO_CARD`. */
  readonly #hidden: Int16Array;
  /** By `seat * SEAT_HANDS + hand`. A hand's first two cards are kept to test for a split. */
  readonly #hands: Int32Array;
  readonly #firstCards: Int16Array;
  readonly #secondCards: Int16Array;
  readonly #stakes: Int32Array;
  /** What the hand's payout is multiplied by, for a raise or the doubles that kept its stake. */
  readonly #scales: Float64Array;
  readonly #payouts: Int32Array;
  #seats = 0;
  #up = 0;
  #dealer = EMPTY;
  #outcome = 0;
  /** 1 if the hole card makes a natural. */
  #holeNatural = 0;

  constructor(game: CompiledGame, shoe: SimShoe, player?: LoopPlayer) {
    const seats = mostSeats(game);
    this.#game = game;
    this.#shoe = shoe;
    this.#player = player;
    this.#hasHole = game.deal.includes(HOLE);
    this.#nets = new Float64Array(seats);
    this.#actions = new Uint8Array(seats);
    this.#handCounts = new Uint8Array(seats);
    this.#insurance = new Float64Array(seats);
    this.#sideSlots = new Int32Array(seats);
    this.#hidden = new Int16Array(seats).fill(NO_CARD);
    this.#hands = new Int32Array(seats * SEAT_HANDS);
    this.#firstCards = new Int16Array(seats * SEAT_HANDS);
    this.#secondCards = new Int16Array(seats * SEAT_HANDS);
    this.#stakes = new Int32Array(seats * SEAT_HANDS);
    this.#scales = new Float64Array(seats * SEAT_HANDS);
    this.#payouts = new Int32Array(seats * SEAT_HANDS);
  }

  /** The last round's net for each seat. */
  get nets(): Float64Array {
    return this.#nets.subarray(0, this.#seats);
  }

  /** Plays and tallies a round that is bet at this bucket, and gives the net of the player's hands together. */
  play(accumulator: TallyAccumulator, bucket: number): number {
    const game = this.#game;
    const { dealt } = this.#shoe;
    const seats = game.seats - 1 + game.count.hands[bucket]!;
    this.#seats = seats;
    this.#shoe.startRound();
    this.#dealOpening();
    const isNatural = game.isNatural[game.outcomeOf[this.#dealer]!]!;
    const isFound = this.#makeOffers() && (game.findsNatural[this.#up]! & isNatural) === 1;
    this.#holeNatural = this.#hasHole ? isNatural : 0;
    let policies = 0;
    for (let seat = 0; seat < seats; seat++) {
      for (let hand = 0; hand < this.#handCounts[seat]!; hand++) {
        const slot = seat * SEAT_HANDS + hand;
        if (!isFound && (hand > 0 || this.#payouts[slot] !== PAID_EVEN)) this.#playHand(seat, slot);
        policies |= game.policyBit[this.#payouts[slot]!]!;
      }
    }
    if (this.#hasHole && (policies !== 0 || (isNatural && this.#turnsOnNatural()))) this.#shoe.showHole();
    this.#outcome = outcomeAt(game, isFound ? this.#dealer : this.#playDealer(policies));
    if (game.faceDown) for (let seat = 0; seat < seats; seat++) this.#show(seat);
    this.#settle();
    return this.#tally(accumulator, dealt, bucket);
  }

  #tally(accumulator: TallyAccumulator, dealt: number, bucket: number): number {
    const { reasons, outcomes, seats } = this.#game;
    const counts = accumulator.reasons;
    let net = 0;
    let actions = 0;
    for (let seat = seats - 1; seat < this.#seats; seat++) {
      net += this.#nets[seat]!;
      actions |= this.#actions[seat]!;
      for (let hand = 0; hand < this.#handCounts[seat]!; hand++) {
        const payout = this.#payouts[seat * SEAT_HANDS + hand]!;
        counts[this.#shoe.exhausted ? counts.length - 1 : reasons[payout * outcomes + this.#outcome]!]!++;
      }
    }
    accumulator.addRound(dealt, bucket, net, actions);
    return net;
  }

  #dealOpening(): void {
    const shoe = this.#shoe;
    const { deal, upOf, sideNets, pack, faceDown } = this.#game;
    const seats = this.#seats;
    let shown = EMPTY;
    let upCard = 0;
    this.#dealer = EMPTY;
    for (let seat = 0; seat < seats; seat++) {
      this.#hands[seat * SEAT_HANDS] = EMPTY;
      this.#stakes[seat * SEAT_HANDS] = OPENING_STAKE;
      this.#scales[seat * SEAT_HANDS] = 1;
      this.#handCounts[seat] = 1;
      this.#actions[seat] = 0;
      this.#insurance[seat] = 0;
    }
    for (let step = 0; step < deal.length; step++) {
      if (deal[step] === HOLE) this.#dealer = dealerWith(this.#game, this.#dealer, shoe.drawHole());
      else if (deal[step] === UP_CARD) {
        upCard = shoe.draw();
        shown = dealerWith(this.#game, shown, upCard);
        this.#dealer = dealerWith(this.#game, this.#dealer, upCard);
      } else
        for (let seat = 0; seat < seats; seat++)
          this.#giveOpeningCard(seat * SEAT_HANDS, faceDown ? this.#drawDown(seat) : shoe.draw());
    }
    this.#up = upOf[shown]!;
    for (let seat = 0; sideNets && seat < seats; seat++) {
      const first = this.#firstCards[seat * SEAT_HANDS]! >> PLACE_SHIFT;
      const second = this.#secondCards[seat * SEAT_HANDS]! >> PLACE_SHIFT;
      this.#sideSlots[seat] = ((first * pack.length + second) * pack.length + (upCard >> PLACE_SHIFT)) * 2;
    }
  }

  #giveOpeningCard(slot: number, card: number): void {
    if (this.#hands[slot] === EMPTY) this.#firstCards[slot] = card;
    this.#secondCards[slot] = card;
    this.#hands[slot] = handWith(this.#game, this.#hands[slot]!, card);
  }

  #drawDown(seat: number): number {
    this.#show(seat);
    this.#hidden[seat] = this.#shoe.drawDown();
    return this.#hidden[seat]!;
  }

  /** Turns up the seat's face-down card, if it has one. */
  #show(seat: number): void {
    if (this.#hidden[seat] !== NO_CARD) this.#shoe.show(this.#hidden[seat]!);
    this.#hidden[seat] = NO_CARD;
  }

  /** Gives whether any seat is still in the round afterwards. */
  #makeOffers(): boolean {
    const game = this.#game;
    let anyIn = false;
    for (let seat = 0; seat < this.#seats; seat++) {
      const hand = this.#hands[seat * SEAT_HANDS]!;
      const offer = game.sellsInsuranceInPlay ? NO_OFFER : game.offers[this.#up * game.openings + hand]!;
      let taken = offer !== NO_OFFER && this.#shoe.bucket() >= game.count.takenFrom[offer]!;
      if (this.#player && offer !== NO_OFFER && !this.#shoe.exhausted)
        taken = this.#player.takesOffer(this.#turnAt(seat, seat * SEAT_HANDS, hand, 0, 0, 0), offer, taken);
      const paid = taken && offer === EVEN_MONEY;
      if (taken && !paid) this.#insure(seat, 1);
      this.#payouts[seat * SEAT_HANDS] = paid ? PAID_EVEN : game.payoutOf[game.handClassOf[hand]!]!;
      anyIn ||= !paid;
    }
    return anyIn;
  }

  #playHand(seat: number, slot: number): void {
    const game = this.#game;
    const shoe = this.#shoe;
    const { handClassOf, moves, hands } = game;
    if (this.#secondCards[slot] === NO_CARD) this.#giveOpeningCard(slot, shoe.draw());
    let hand = this.#hands[slot]!;
    const handCount = this.#handCounts[seat]!;
    const mayInsure =
      handCount === 1 && game.sellsInsuranceInPlay && game.offers[this.#up * game.openings + hand];
    const chartInsures = mayInsure && shoe.bucket() >= game.count.takenFrom[INSURANCE]!;
    if (chartInsures && !this.#player) this.#insure(seat, 1);
    const firstCard = this.#firstCards[slot]!;
    const origin = handCount === 1 ? 0 : (firstCard & DENOMINATION_MASK) + 1;
    const ranks = ranksOf(game, firstCard, this.#secondCards[slot]!);
    let maySplit = (game.splitsWith[this.#up * 256 + ranks]! >> handCount) & 1;
    let stake = this.#stakes[slot]!;
    let mayRaise = game.raiseFactor > 1 ? 1 : 0;
    for (let drawn = 0, doubles = 0; hand !== BUST; ) {
      const handClass = handClassOf[(stake * (game.denominations + 1) + origin) * hands + hand]!;
      let move = moves[(this.#up * game.handClasses + handClass) * 2 + (maySplit | mayRaise)]!;
      if (move < 0)
        move =
          game.movesByCount[
            ~move * BUCKETS + (game.faceDown ? shoe.bucketWith(this.#hidden[seat]!) : shoe.bucket())
          ]!;
      if (this.#player && !shoe.exhausted) {
        const byChart = chartInsures && drawn === 0 ? INSURE : move;
        let chosen = this.#player.move(this.#turnAt(seat, slot, hand, drawn, doubles, maySplit), byChart);
        if (chosen === INSURE) {
          this.#insure(seat, this.#insurable(seat, slot));
          chosen = this.#player.move(this.#turnAt(seat, slot, hand, drawn, doubles, maySplit), move);
        }
        move = chosen;
      }
      if (move === RAISE) {
        this.#scales[slot] = game.raiseFactor;
        this.#actions[seat]! |= DID_RAISE;
        mayRaise = 0;
        continue;
      }
      if (move === STAND || move === SURRENDER) {
        if (game.faceDown && game.mustStand[handClass]) this.#show(seat);
        this.#payouts[slot] = (move === STAND ? game.payoutOf : game.surrenderOf)[handClass]!;
        return;
      }
      if (move === SPLIT) {
        this.#split(seat, slot, game.splitStakes[ranks * 2 + (handCount > 1 ? 1 : 0)]!);
        this.#playHand(seat, slot);
        return;
      }
      if (move === DOUBLE) {
        if (game.doubledStakeOf[handClass] === stake) this.#scales[slot]! *= 2;
        stake = this.#stakes[slot] = game.doubledStakeOf[handClass]!;
        doubles++;
        this.#actions[seat]! |= DID_DOUBLE;
      }
      maySplit = mayRaise = 0;
      drawn++;
      hand = handWith(this.#game, hand, move === HIT_DOWN ? this.#drawDown(seat) : shoe.draw());
    }
    if (game.faceDown) this.#show(seat);
    this.#payouts[slot] = game.bustOf[stake]!;
  }

  #turnAt(
    seat: number,
    slot: number,
    hand: number,
    drawn: number,
    doubles: number,
    maySplit: number,
  ): LoopTurn {
    return {
      seat,
      up: this.#up,
      hand,
      stake: this.#stakes[slot]!,
      firstCard: this.#firstCards[slot]!,
      secondCard: this.#secondCards[slot]!,
      drawn,
      doubles,
      isSplit: this.#handCounts[seat]! > 1,
      maySplit,
      mayRaise: Number(this.#game.raiseFactor > 1 && drawn === 0 && !(this.#actions[seat]! & DID_RAISE)),
      mayInsure: this.#game.sellsInsuranceInPlay && this.#insurable(seat, slot) > this.#insurance[seat]!,
    };
  }

  /** The seat's own chips that are still in play while `inTurn` plays, in opening bets. Half of them may be insured. */
  #insurable(seat: number, inTurn: number): number {
    const { policyBit, ownChipsOf } = this.#game;
    let inPlay = 0;
    for (let slot = seat * SEAT_HANDS, hand = 0; hand < this.#handCounts[seat]!; hand++, slot++) {
      const isOut = slot < inTurn && policyBit[this.#payouts[slot]!] === 0;
      if (!isOut) inPlay += this.#scales[slot]! * ownChipsOf[this.#stakes[slot]!]!;
    }
    return inPlay;
  }

  #insure(seat: number, halfBets: number): void {
    this.#insurance[seat] = halfBets;
    this.#actions[seat]! |= DID_INSURE;
  }

  #split(seat: number, slot: number, addedStake: number): void {
    this.#actions[seat]! |= DID_SPLIT;
    for (let later = seat * SEAT_HANDS + this.#handCounts[seat]!++; later > slot + 1; later--) {
      this.#hands[later] = this.#hands[later - 1]!;
      this.#firstCards[later] = this.#firstCards[later - 1]!;
      this.#secondCards[later] = this.#secondCards[later - 1]!;
      this.#stakes[later] = this.#stakes[later - 1]!;
      this.#scales[later] = 1;
    }
    this.#firstCards[slot + 1] = this.#secondCards[slot]!;
    this.#stakes[slot + 1] = addedStake;
    for (let half = slot; half <= slot + 1; half++) {
      this.#hands[half] = handWith(this.#game, EMPTY, this.#firstCards[half]!);
      this.#secondCards[half] = NO_CARD;
      this.#scales[half] = 1;
      if (!this.#game.splitsInTurn) this.#giveOpeningCard(half, this.#shoe.draw());
    }
  }

  #isAnyInsured(): boolean {
    for (let seat = 0; seat < this.#seats; seat++) if (this.#actions[seat]! & DID_INSURE) return true;
    return false;
  }

  /** Whether, with every hand out, any result depends on the hole card. */
  #turnsOnNatural(): boolean {
    const { turnsOnNatural, sideNets } = this.#game;
    for (let seat = 0; seat < this.#seats; seat++) {
      const sides = this.#sideSlots[seat]!;
      if (sideNets && sideNets[sides] !== sideNets[sides + 1]) return true;
      for (let hand = 0; hand < this.#handCounts[seat]!; hand++)
        if (turnsOnNatural[this.#payouts[seat * SEAT_HANDS + hand]!]) return true;
    }
    return this.#isAnyInsured();
  }

  /** `policies` are those of the hands still in play. With none, the dealer draws only to settle insurance. */
  #playDealer(policies: number): number {
    const { drawsUnder, sizes, insuranceCards } = this.#game;
    const fewestCards = policies === 0 && this.#isAnyInsured() ? insuranceCards : 0;
    let dealer = this.#dealer;
    while (dealer >= 0 && (drawsUnder[dealer]! & policies || sizes[dealer]! < fewestCards))
      dealer = dealerWith(this.#game, dealer, this.#shoe.draw());
    return dealer;
  }

  #settle(): void {
    const game = this.#game;
    for (let seat = 0; seat < this.#seats; seat++) {
      let net =
        this.#actions[seat]! & DID_INSURE ? this.#insurance[seat]! * insuranceNet(game, this.#outcome) : 0;
      if (game.sideNets) net += game.sideNets[this.#sideSlots[seat]! + this.#holeNatural]!;
      for (let slot = seat * SEAT_HANDS, hand = 0; hand < this.#handCounts[seat]!; hand++, slot++) {
        net += this.#scales[slot]! * game.pays[this.#payouts[slot]! * game.outcomes + this.#outcome]!;
      }
      this.#nets[seat] = this.#shoe.exhausted ? 0 : net;
    }
  }
}
