// Compiles a whole round at one seat into a finite-state machine whose only input is the next card's denomination.
// States are discovered breadth first from the deal, and equivalent states are merged to keep the machine small.
import { BUST, EMPTY } from "../../../core/hand-graph.ts";
import { Interner } from "../../../util/data.ts";
import { DOUBLE, HIT, RAISE, SPLIT, STAND, SURRENDER } from "../../solver/hand-rules.ts";
import { OPENING_STAKE } from "../../solver/model.ts";
import { DID_DOUBLE, DID_INSURE, DID_RAISE, DID_SPLIT, type RoundEnd } from "./accumulator.ts";
import {
  BUCKETS,
  type CompiledGame,
  DENOMINATION_MASK,
  EVEN_MONEY,
  HOLE,
  insuranceNet,
  outcomeAt,
  PAID_EVEN,
  SEATS,
  UP_CARD,
} from "./compiled-game.ts";

/**
 * A transition of 0 or more is the next state, given as its offset in `next`. A negative transition is `~exit`,
 * where the exit is `FALL_BACK`, the end of the round, or a fork on the count.
 */
export interface StateMachine {
  /** At `state + denomination`. */
  readonly next: Int32Array;
  /** At `exit * BUCKETS + bucket`, for exits that are forks: the transition to take. */
  readonly forks: Int32Array;
  /** By exit; `undefined` for `FALL_BACK` and for forks. */
  readonly ends: readonly (RoundEnd | undefined)[];
}

/** The exit of a round that only the general loop can play. */
export const FALL_BACK = 0;

/** Rounds that redouble beyond this stake are rare enough to leave to the general loop. */
const MAX_STAKE = 8;

/** The fast loop packs a round's net into 16 bits, and the number of its end into 14. */
const MAX_NET = 2 ** 15 - 1;
const MAX_EXITS = 2 ** 14;

/** `origin` is the denomination that was split, plus one; or 0 for an unsplit hand. `scale` multiplies its payout. */
type ActiveHand = Readonly<Record<"node" | "origin" | "stake" | "scale", number>>;
type FinishedHand = Readonly<Record<"payout" | "scale" | "doubled", number>>;

/** What is known of the round, other than the hand in play. */
interface RoundContext {
  /** The number of the up card or, during the deal, the node of the cards shown so far. */
  readonly up: number;
  readonly dealer: number;
  readonly insured: boolean;
  readonly finished: readonly FinishedHand[];
  /** The second hand of a split, while the first is played. */
  readonly waiting: ActiveHand | undefined;
}

const handClassOf = (game: CompiledGame, { node, origin, stake }: ActiveHand): number =>
  game.handClassOf[(stake * (game.denominations + 1) + origin) * game.hands + node]!;

// Hands and rounds are copied field by field here, because a spread makes building a machine much slower on Node 20.
const withCard = (
  game: CompiledGame,
  { node, origin, stake, scale }: ActiveHand,
  card: number,
): ActiveHand => ({
  node: game.next[node * game.denominations + card]!,
  origin,
  stake,
  scale,
});

function afterDouble(game: CompiledGame, hand: ActiveHand): ActiveHand {
  const stake = game.doubledStakeOf[handClassOf(game, hand)]!;
  return {
    node: hand.node,
    origin: hand.origin,
    stake,
    scale: stake === hand.stake ? hand.scale * 2 : hand.scale,
  };
}

const everyCard = ({ denominations }: CompiledGame): number[] =>
  Array.from({ length: denominations }, (_, card) => card);

const movesByCount = (game: CompiledGame, row: number): Uint8Array =>
  game.movesByCount.subarray(row * BUCKETS, (row + 1) * BUCKETS);

const finishedKey = (hands: readonly FinishedHand[]): string =>
  hands.map(({ payout, scale, doubled }) => `${payout}x${scale}:${doubled}`).join();

/** Numbers the equivalence classes of hands: two hands share one if they are played and paid alike after any draws. */
class StateEquivalence {
  readonly #game: CompiledGame;
  readonly #classes = new Interner<null>();
  readonly #memo = new Map<number, number>();

  constructor(game: CompiledGame) {
    this.#game = game;
  }

  /** The class of a hand that is about to make a move other than a split. */
  ofDeciding(up: number, hand: ActiveHand): number {
    const game = this.#game;
    if (hand.node === BUST) return this.#classOf(`bust ${game.bustOf[hand.stake]}`);
    const handClass = handClassOf(game, hand);
    const move = game.moves[(up * game.handClasses + handClass) * 2]!;
    const may = (wanted: number) =>
      move >= 0 ? move === wanted : movesByCount(game, ~move).includes(wanted);
    const stood = may(STAND) && game.payoutOf[handClass];
    const gaveUp = may(SURRENDER) && game.surrenderOf[handClass];
    const doubled = may(DOUBLE) && this.ofDrawing(up, afterDouble(game, hand));
    return this.#classOf(
      `${move}:${hand.stake}:${stood}:${gaveUp}:${may(HIT) && this.ofDrawing(up, hand)}:${doubled}`,
    );
  }

  /** The class of a hand that is about to take a card. */
  ofDrawing(up: number, hand: ActiveHand): number {
    const game = this.#game;
    const key = ((hand.stake * game.findsNatural.length + up) * 16 + hand.origin) * game.hands + hand.node;
    return this.#memoised(
      key,
      () =>
        `${hand.stake} ${everyCard(game).map((drawn) => this.ofDeciding(up, withCard(game, hand, drawn)))}`,
    );
  }

  ofDealer(dealer: number): number {
    const game = this.#game;
    if (dealer < 0) return this.#classOf(`dealer 0 ${~dealer} `);
    const { drawsUnder, outcomeOf, dealerNext, denominations } = game;
    return this.#memoised(~dealer, () => {
      const later = drawsUnder[dealer]
        ? everyCard(game).map((drawn) => this.ofDealer(dealerNext[dealer * denominations + drawn]!))
        : [];
      return `dealer ${drawsUnder[dealer]} ${outcomeOf[dealer]} ${later}`;
    });
  }

  #classOf(signature: string): number {
    return this.#classes.numberOf(signature, () => null);
  }

  #memoised(key: number, signature: () => string): number {
    if (!this.#memo.has(key)) this.#memo.set(key, this.#classOf(signature()));
    return this.#memo.get(key)!;
  }
}

/** Each inner function plays one phase of the round until a card is needed, and returns the transition to that state. */
export function buildStateMachine(game: CompiledGame): StateMachine {
  const { denominations, outcomes, followsSplits, raiseFactor } = game;
  // A game with a raise has no double, so there a hand that is scaled has raised.
  const didScale = raiseFactor > 1 ? DID_RAISE : DID_DOUBLE;
  const hasHole = game.deal.includes(HOLE);
  const classes = new StateEquivalence(game);
  const states = new Interner<(card: number) => number>();
  const exits = new Interner<RoundEnd | number[] | undefined>();
  exits.numberOf("fall back", () => undefined);

  const state = (key: string, onCard: (card: number) => number): number =>
    states.numberOf(key, () => onCard) * denominations;
  const dealerWith = (dealer: number, card: number): number =>
    game.dealerNext[dealer * denominations + card]!;
  const oneSuit = [...game.deck.subarray(0, game.ranks)].map((card) => card & DENOMINATION_MASK);

  /** `choices` holds one choice for each bucket. `follow` is called once for each distinct choice. */
  function fork(choices: ArrayLike<number>, follow: (choice: number) => number): number {
    const followed = new Map([...new Set(Array.from(choices))].map((choice) => [choice, follow(choice)]));
    const transitions = Array.from(choices, (choice) => followed.get(choice)!);
    return followed.size === 1 ? transitions[0]! : ~exits.numberOf(transitions.join(), () => transitions);
  }

  function settle({ dealer, insured, finished }: RoundContext, policies: number): number {
    const outcome = outcomeAt(game, dealer);
    let net = insured ? insuranceNet(game, outcome) : 0;
    for (const { payout, scale } of finished) net += scale * game.pays[payout * outcomes + outcome]!;
    if (Math.abs(net) > MAX_NET || exits.values.length >= MAX_EXITS) return ~FALL_BACK;
    const reasons = finished.map(({ payout }) => game.reasons[payout * outcomes + outcome]!).sort();
    const actions =
      (finished.some(({ doubled }) => doubled) ? didScale : 0) |
      (finished.length > 1 ? DID_SPLIT : 0) |
      (insured ? DID_INSURE : 0);
    const turnsOnNatural = insured || finished.some(({ payout }) => game.turnsOnNatural[payout]);
    const holeHidden = hasHole && !policies && !(turnsOnNatural && game.isNatural[outcome]);
    const key = `${net} ${reasons} ${actions} ${holeHidden}`;
    return ~exits.numberOf(key, () => ({ net, reasons, actions, holeHidden }));
  }

  function playDealer(round: RoundContext): number {
    const { dealer, insured, finished } = round;
    const policies = finished.reduce((bits, { payout }) => bits | game.policyBit[payout]!, 0);
    const draws =
      dealer >= 0 &&
      (policies ? game.drawsUnder[dealer]! & policies : insured && game.sizes[dealer]! < game.insuranceCards);
    if (!draws) return settle(round, policies);
    const key = `dealer ${finishedKey(finished)} ${insured} ${policies ? classes.ofDealer(dealer) : dealer}`;
    return state(key, (card) =>
      playDealer({ up: round.up, dealer: dealerWith(dealer, card), insured, finished, waiting: undefined }),
    );
  }

  function finishHand(payout: number, { stake, scale }: ActiveHand, round: RoundContext): number {
    const finished = [
      ...round.finished,
      { payout, scale, doubled: Number(scale > 1) | game.hasDoubled[stake]! },
    ];
    finished.sort((a, b) => a.payout - b.payout || a.scale - b.scale);
    const after = {
      up: round.up,
      dealer: round.dealer,
      insured: round.insured,
      finished,
      waiting: undefined,
    };
    return round.waiting ? playHand(round.waiting, after, 0) : playDealer(after);
  }

  function makeMove(move: number, hand: ActiveHand, round: RoundContext): number {
    if (move === STAND) return finishHand(game.payoutOf[handClassOf(game, hand)]!, hand, round);
    if (move === SURRENDER) return finishHand(game.surrenderOf[handClassOf(game, hand)]!, hand, round);
    if (move === RAISE) return playHand({ ...hand, scale: raiseFactor }, round, 0);
    const drawing = move === DOUBLE ? afterDouble(game, hand) : hand;
    if (move === SPLIT || drawing.scale * game.ridingOf[drawing.stake]! > Math.max(MAX_STAKE, raiseFactor))
      return ~FALL_BACK;
    const { up, dealer, insured, finished, waiting } = round;
    const others = `${finishedKey(finished)} ${waiting && classes.ofDeciding(up, waiting)}`;
    const key = `hand ${classes.ofDrawing(up, drawing)} ${drawing.scale} ${others} ${insured} ${up} ${dealer}`;
    return state(key, (card) => playHand(withCard(game, drawing, card), round, 0));
  }

  const handOf = (cards: readonly number[], origin: number): ActiveHand =>
    cards.reduce((hand, card) => withCard(game, hand, card), {
      node: EMPTY,
      origin,
      stake: OPENING_STAKE,
      scale: 1,
    });

  function split([firstCard = 0, secondCard = 0]: readonly number[], round: RoundContext): number {
    const rest = `${secondCard} ${round.insured} ${round.up} ${round.dealer}`;
    return state(`split ${firstCard} ${rest}`, (card) => {
      const first = handOf([firstCard, card], firstCard + 1);
      return state(`half ${classes.ofDeciding(round.up, first)} ${rest}`, (other) =>
        playHand(first, { ...round, waiting: handOf([secondCard, other], secondCard + 1) }, 0),
      );
    });
  }

  function playHand(
    hand: ActiveHand,
    round: RoundContext,
    maySplitOrRaise: number,
    onSplit?: () => number,
  ): number {
    if (hand.node === BUST) return finishHand(game.bustOf[hand.stake]!, hand, round);
    const move = game.moves[(round.up * game.handClasses + handClassOf(game, hand)) * 2 + maySplitOrRaise]!;
    const follow = (chosen: number): number =>
      chosen === SPLIT && onSplit ? onSplit() : makeMove(chosen, hand, round);
    return move >= 0 ? follow(move) : fork(movesByCount(game, ~move), follow);
  }

  function peekAndPlay(hand: ActiveHand, cards: readonly number[], round: RoundContext): number {
    if (game.findsNatural[round.up] && game.isNatural[outcomeAt(game, round.dealer)]) {
      const payout = game.payoutOf[handClassOf(game, hand)]!;
      return settle({ ...round, finished: [{ payout, scale: 1, doubled: 0 }] }, game.policyBit[payout]!);
    }
    if (raiseFactor > 1) return playHand(hand, round, 1);
    // Ranks are not known here, so any two tens count as a pair. The general loop then judges the split.
    const [first = 0, second = 0] = cards.map((card) => oneSuit.indexOf(card));
    const maySplit = (game.splitsWith[round.up * 256 + first * 16 + second]! >> 1) & 1;
    return playHand(hand, round, maySplit, followsSplits ? () => split(cards, round) : undefined);
  }

  /** Whether the suits of these cards could matter, now or after more cards. If not, no hand that they become is tagged. */
  function couldBeTagged(cards: readonly number[]): boolean {
    const hand = cards.reduce((held, card) => {
      const row = game.placeRows[held]!;
      return row < 0
        ? game.next[held * denominations + card]!
        : game.nextByPlace[row + oneSuit.indexOf(card)]!;
    }, EMPTY);
    return hand >= game.sizes.length || (cards.length > 2 && game.placeRows[EMPTY]! >= 0);
  }

  function makeOffer(cards: readonly number[], round: RoundContext): number {
    if (couldBeTagged(cards)) return ~FALL_BACK;
    const hand = handOf(cards, 0);
    const offer = game.offers[round.up * game.openings + hand.node]!;
    const from = game.count.takenFrom[offer]!;
    if (from >= BUCKETS) return peekAndPlay(hand, cards, round);
    return fork(
      Array.from({ length: BUCKETS }, (_, bucket) => Number(bucket >= from)),
      (taken) =>
        taken && offer === EVEN_MONEY
          ? finishHand(PAID_EVEN, hand, round)
          : peekAndPlay(hand, cards, { ...round, insured: taken === 1 }),
    );
  }

  function deal(step: number, cards: readonly number[], round: RoundContext): number {
    const to = game.deal[step];
    const { up, dealer } = round;
    if (to === undefined) return makeOffer(cards, { ...round, up: game.upOf[up]! });
    return state(`deal ${step} ${followsSplits ? cards : cards.toSorted()} ${up} ${dealer}`, (card) => {
      if (to === SEATS) return deal(step + 1, [...cards, card], round);
      const after = {
        ...round,
        up: to === UP_CARD ? dealerWith(up, card) : up,
        dealer: dealerWith(dealer, card),
      };
      return deal(step + 1, cards, after);
    });
  }

  deal(0, [], { up: EMPTY, dealer: EMPTY, insured: false, finished: [], waiting: undefined });
  const next: number[] = [];
  // The list grows as it is walked, so the states met early in a round, which are the most used, lie together.
  for (const onCard of states.values)
    for (let card = 0; card < denominations; card++) next.push(onCard(card));
  const forks = new Int32Array(exits.values.length * BUCKETS);
  for (const [exit, value] of exits.values.entries())
    if (Array.isArray(value)) forks.set(value, exit * BUCKETS);
  const ends = exits.values.map((value) => (Array.isArray(value) ? undefined : value));
  return { next: Int32Array.from(next), forks, ends };
}
