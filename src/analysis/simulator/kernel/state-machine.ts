// Compiles a whole round at one seat into a finite-state machine whose only input is the next card's denomination.
// States are discovered breadth first from the deal, and equivalent states are merged to keep the machine small.
import { BUST, childOf, EMPTY } from "../../solver/hand-graph.ts";
import { DOUBLE, HIT, SPLIT, STAND, SURRENDER } from "../../solver/model.ts";
import { maxSeatHands } from "../../solver/subgame.ts";
import { DID_DOUBLE, DID_INSURE, DID_SPLIT, type RoundEnd } from "./accumulator.ts";
import {
  BUSTED,
  type CompiledGame,
  EVEN_MONEY,
  INSURANCE,
  Interner,
  PAID_EVEN,
  SURRENDERED,
} from "./compiled-game.ts";
import { BUCKETS } from "./shoe.ts";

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

/** `origin` is the denomination that was split, plus one; or 0 for an unsplit hand. */
type ActiveHand = Readonly<Record<"node" | "origin" | "stake", number>>;
type FinishedHand = Readonly<Record<"payout" | "stake", number>>;

/** What is known of the round, other than the hand in play. */
interface RoundContext {
  readonly up: number;
  readonly dealer: number;
  readonly insured: boolean;
  readonly finished: readonly FinishedHand[];
  /** The second hand of a split, while the first is played. */
  readonly waiting: ActiveHand | undefined;
}

const handClassOf = (game: CompiledGame, { node, origin, stake }: ActiveHand): number =>
  game.handClassOf[(origin * 2 + (stake > 1 ? 1 : 0)) * game.nodes + node]!;

const movesByCount = (game: CompiledGame, row: number): Uint8Array =>
  game.movesByCount.subarray(row * BUCKETS, (row + 1) * BUCKETS);

const finishedKey = (hands: readonly FinishedHand[]): string =>
  hands.map(({ payout, stake }) => `${payout}x${stake}`).join();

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
    if (hand.node === BUST) return BUST;
    const game = this.#game;
    const handClass = handClassOf(game, hand);
    const move = game.moves[(up * game.handClasses + handClass) * 2]!;
    const may = (wanted: number) =>
      move >= 0 ? move === wanted : movesByCount(game, ~move).includes(wanted);
    const stood = may(STAND) && game.payoutOf[handClass];
    const doubled = may(DOUBLE) && this.ofDrawing(up, { ...hand, stake: 2 });
    return this.#classOf(`${move}:${stood}:${may(HIT) && this.ofDrawing(up, hand)}:${doubled}`);
  }

  /** The class of a hand that is about to take a card. */
  ofDrawing(up: number, { node, origin, stake }: ActiveHand): number {
    const { graph } = this.#game.model;
    return this.#memoised(((up * 16 + origin) * 2 + (stake > 1 ? 1 : 0)) * graph.nodes + node, () =>
      graph.cards
        .map((_, drawn) => this.ofDeciding(up, { node: childOf(graph, node, drawn), origin, stake }))
        .join(),
    );
  }

  ofDealer(node: number): number {
    if (node === BUST) return BUST;
    const { drawsUnder, outcomeOf, model } = this.#game;
    return this.#memoised(~node, () => {
      const later = drawsUnder[node]
        ? model.graph.cards.map((_, drawn) => this.ofDealer(childOf(model.graph, node, drawn)))
        : [];
      return `dealer ${drawsUnder[node]} ${outcomeOf[node]} ${later}`;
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
  const { model, denominations, outcomes } = game;
  const { graph, book } = model;
  const classes = new StateEquivalence(game);
  // Splits multiply the states, which pays only where they are common and cannot be repeated.
  const followsSplits = model.splitsAnyTwo && maxSeatHands(model) === 2;
  const states = new Interner<(card: number) => number>();
  const exits = new Interner<RoundEnd | number[] | undefined>();
  exits.numberOf("fall back", () => undefined);

  const state = (key: string, onCard: (card: number) => number): number =>
    states.numberOf(key, () => onCard) * denominations;
  const withCard = ({ node, origin, stake }: ActiveHand, card: number): ActiveHand => ({
    node: childOf(graph, node, card),
    origin,
    stake,
  });

  /** `choices` holds one choice for each bucket. `follow` is called once for each distinct choice. */
  function fork(choices: ArrayLike<number>, follow: (choice: number) => number): number {
    const followed = new Map([...new Set(Array.from(choices))].map((choice) => [choice, follow(choice)]));
    const transitions = Array.from(choices, (choice) => followed.get(choice)!);
    return followed.size === 1 ? transitions[0]! : ~exits.numberOf(transitions.join(), () => transitions);
  }

  function settle({ dealer, insured, finished }: RoundContext, policies: number): number {
    const outcome = model.outcomeOf(dealer);
    let net = insured ? game.insuranceNet(outcome) : 0;
    for (const { payout, stake } of finished) net += stake * game.pays[payout * outcomes + outcome]!;
    const reasons = finished.map(({ payout }) => game.reasons[payout * outcomes + outcome]!).sort();
    const actions =
      (finished.some(({ stake }) => stake > 1) ? DID_DOUBLE : 0) |
      (finished.length > 1 ? DID_SPLIT : 0) |
      (insured ? DID_INSURE : 0);
    const holeHidden = model.hasHole && !policies && !(insured && game.isNatural[outcome]);
    const key = `${net} ${reasons} ${actions} ${holeHidden}`;
    return ~exits.numberOf(key, () => ({ net, reasons, actions, holeHidden }));
  }

  function playDealer(round: RoundContext): number {
    const { dealer, insured, finished } = round;
    const policies = finished.reduce((bits, { payout }) => bits | game.policyBit[payout]!, 0);
    const draws =
      dealer !== BUST &&
      (policies
        ? game.drawsUnder[dealer]! & policies
        : insured && graph.sizes[dealer]! < game.insuranceCards);
    if (!draws) return settle(round, policies);
    const key = `dealer ${finishedKey(finished)} ${insured} ${policies ? classes.ofDealer(dealer) : dealer}`;
    return state(key, (card) => playDealer({ ...round, dealer: childOf(graph, dealer, card) }));
  }

  function finishHand(payout: number, { stake }: ActiveHand, round: RoundContext): number {
    const finished = [...round.finished, { payout, stake }];
    finished.sort((a, b) => a.payout - b.payout || a.stake - b.stake);
    const after = { ...round, finished, waiting: undefined };
    return round.waiting ? playHand(round.waiting, after, 0) : playDealer(after);
  }

  function makeMove(move: number, hand: ActiveHand, round: RoundContext): number {
    if (move === STAND) return finishHand(game.payoutOf[handClassOf(game, hand)]!, hand, round);
    if (move === SURRENDER) return finishHand(SURRENDERED, hand, round);
    const drawing = move === DOUBLE ? { ...hand, stake: hand.stake * 2 } : hand;
    if (move === SPLIT || drawing.stake > MAX_STAKE) return ~FALL_BACK;
    const { up, dealer, insured, finished, waiting } = round;
    const others = `${finishedKey(finished)} ${waiting && classes.ofDeciding(up, waiting)}`;
    const key = `hand ${classes.ofDrawing(up, drawing)} ${drawing.stake} ${others} ${insured} ${up} ${dealer}`;
    return state(key, (card) => playHand(withCard(drawing, card), round, 0));
  }

  function split([firstCard = 0, secondCard = 0]: readonly number[], round: RoundContext): number {
    const splitHand = (first: number, card: number): ActiveHand =>
      withCard({ node: childOf(graph, EMPTY, first), origin: first + 1, stake: 1 }, card);
    const rest = `${secondCard} ${round.insured} ${round.up} ${round.dealer}`;
    return state(`split ${firstCard} ${rest}`, (card) => {
      const first = splitHand(firstCard, card);
      return state(`half ${classes.ofDeciding(round.up, first)} ${rest}`, (other) =>
        playHand(first, { ...round, waiting: splitHand(secondCard, other) }, 0),
      );
    });
  }

  function playHand(hand: ActiveHand, round: RoundContext, maySplit: number, onSplit?: () => number): number {
    if (hand.node === BUST) return finishHand(BUSTED, hand, round);
    const move = game.moves[(round.up * game.handClasses + handClassOf(game, hand)) * 2 + maySplit]!;
    const follow = (chosen: number): number =>
      chosen === SPLIT && onSplit ? onSplit() : makeMove(chosen, hand, round);
    return move >= 0 ? follow(move) : fork(movesByCount(game, ~move), follow);
  }

  function peekAndPlay(hand: ActiveHand, cards: readonly number[], round: RoundContext): number {
    if (game.peeks[round.up] && game.isNatural[model.outcomeOf(round.dealer)])
      return makeMove(STAND, hand, round);
    // Ranks are not known here, so any two tens count as a pair. The general loop then judges the split.
    const maySplit = cards.length === 2 && model.splitLimit(graph.hands[hand.node]!, 1) > 1;
    return playHand(hand, round, Number(maySplit), followsSplits ? () => split(cards, round) : undefined);
  }

  function makeOffer(cards: readonly number[], round: RoundContext): number {
    const hand = cards.reduce(withCard, { node: EMPTY, origin: 0, stake: 1 });
    const offer = game.insurableInPlay[round.up]
      ? INSURANCE
      : game.offers[round.up * game.nodes + hand.node]!;
    const from = game.takenFrom[offer]!;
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
    const to = book.deal[step];
    if (!to) return makeOffer(cards, round);
    const { up, dealer } = round;
    return state(`deal ${step} ${followsSplits ? cards : cards.toSorted()} ${up} ${dealer}`, (card) => {
      if (to === "seats") return deal(step + 1, [...cards, card], round);
      const after = { ...round, up: to === "dealer" ? card : up, dealer: childOf(graph, dealer, card) };
      return deal(step + 1, cards, after);
    });
  }

  deal(0, [], { up: 0, dealer: EMPTY, insured: false, finished: [], waiting: undefined });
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
