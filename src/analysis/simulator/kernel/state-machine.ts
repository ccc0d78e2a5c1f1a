import { BUST, childOf, EMPTY } from "../../solver/hand-graph.ts";
import { DOUBLE, HIT, SPLIT, STAND, SURRENDER } from "../../solver/model.ts";
import { maxSeatHands } from "../../solver/subgame.ts";
import {
  BUSTED,
  EVEN_MONEY,
  INSURANCE,
  Numbering,
  PAID_EVEN,
  type SimTables,
  SURRENDERED,
} from "./compiled-game.ts";
import { DID_DOUBLE, DID_INSURE, DID_SPLIT } from "./general-loop.ts";
import { BUCKETS } from "./shoe.ts";

/** The end of a round. */
export interface Finish {
  readonly net: number;
  /** One for each hand. */
  readonly reasons: readonly number[];
  readonly deeds: number;
  readonly holeHidden: boolean;
}

/**
 * A whole round of one seat, as one table look-up a card. An entry of 0 or more is the next state,
 * as its place in `next`. One below 0 is the complement of an exit: `LEAVE`, a finish, or a fork on the count.
 */
export interface Automaton {
  readonly next: Int32Array;
  /** At `exit * BUCKETS + bucket`, for exits that are forks: the entry to go on with. */
  readonly forks: Int32Array;
  /** By exit; nothing for `LEAVE` and for forks. */
  readonly finishes: readonly (Finish | undefined)[];
}

/** The exit of a round that only the general loop can play. */
export const LEAVE = 0;

/** Rounds that redouble beyond this are rare enough to leave to the general loop. */
const HIGHEST_STAKE = 8;

interface DoneHand {
  readonly ending: number;
  readonly stake: number;
}

/** What is known of the round, other than the hand in play. */
interface Position {
  readonly up: number;
  readonly bank: number;
  readonly insured: boolean;
  readonly done: readonly DoneHand[];
  /** The second hand of a split, while the first is played. */
  readonly waiting: PlayedHand | undefined;
}

const doneKey = (done: readonly DoneHand[]): string =>
  done.map(({ ending, stake }) => `${ending}x${stake}`).join();

export function buildAutomaton(tables: SimTables): Automaton {
  const { model, kinds, outcomes } = tables;
  const { graph, book } = model;
  const like = new Likeness(tables);
  // Splits multiply the states, which pays only where they are common and cannot be repeated.
  const followsSplits = model.splitsUnlike && maxSeatHands(model) === 2;
  const states = new Numbering<(kind: number) => number>();
  const exits = new Numbering<Finish | number[] | undefined>();
  exits.of("leave", () => undefined);

  const state = (key: string, onCard: (kind: number) => number): number =>
    states.of(key, () => onCard) * kinds;
  const given = ({ node, origin, stake }: PlayedHand, kind: number): PlayedHand => ({
    node: childOf(graph, node, kind),
    origin,
    stake,
  });
  const moved = (at: Position, changes: Partial<Position>): Position => ({
    up: changes.up ?? at.up,
    bank: changes.bank ?? at.bank,
    insured: changes.insured ?? at.insured,
    done: changes.done ?? at.done,
    waiting: "waiting" in changes ? changes.waiting : at.waiting,
  });

  /** `follow` is asked once for each distinct choice. */
  function fork(choices: ArrayLike<number>, follow: (choice: number) => number): number {
    const followed = new Map([...new Set(Array.from(choices))].map((choice) => [choice, follow(choice)]));
    const entries = Array.from(choices, (choice) => followed.get(choice)!);
    return followed.size === 1 ? entries[0]! : ~exits.of(entries.join(), () => entries);
  }

  function finish({ bank, insured, done }: Position, policies: number): number {
    const outcome = model.outcomeOf(bank);
    const hands = done.reduce(
      (sum, { ending, stake }) => sum + stake * tables.pays[ending * outcomes + outcome]!,
      0,
    );
    const net = hands + (insured ? tables.insuranceNet(outcome) : 0);
    const reasons = done.map(({ ending }) => tables.reasons[ending * outcomes + outcome]!).sort();
    const deeds =
      (done.some(({ stake }) => stake > 1) ? DID_DOUBLE : 0) |
      (done.length > 1 ? DID_SPLIT : 0) |
      (insured ? DID_INSURE : 0);
    const holeHidden = model.hasHole && !policies && !(insured && tables.isNatural[outcome]);
    return ~exits.of(`${net} ${reasons} ${deeds} ${holeHidden}`, () => ({ net, reasons, deeds, holeHidden }));
  }

  function bankPlays(at: Position): number {
    const { bank, insured, done } = at;
    const policies = done.reduce((bits, { ending }) => bits | tables.policyBit[ending]!, 0);
    const draws =
      bank !== BUST &&
      (policies
        ? tables.drawsUnder[bank]! & policies
        : insured && graph.sizes[bank]! < tables.insuranceCards);
    if (!draws) return finish(at, policies);
    const key = `bank ${doneKey(done)} ${insured} ${policies ? like.bank(bank) : bank}`;
    return state(key, (kind) => bankPlays(moved(at, { bank: childOf(graph, bank, kind) })));
  }

  function handEnds(ending: number, { stake }: PlayedHand, at: Position): number {
    const done = [...at.done, { ending, stake }].sort((a, b) => a.ending - b.ending || a.stake - b.stake);
    const after = moved(at, { done, waiting: undefined });
    return at.waiting ? handPlays(at.waiting, after, 0) : bankPlays(after);
  }

  function make(move: number, hand: PlayedHand, at: Position): number {
    if (move === STAND) return handEnds(tables.endingOf[situationOf(tables, hand)]!, hand, at);
    if (move === SURRENDER) return handEnds(SURRENDERED, hand, at);
    const drawing = move === DOUBLE ? { node: hand.node, origin: hand.origin, stake: hand.stake * 2 } : hand;
    if (move === SPLIT || drawing.stake > HIGHEST_STAKE) return ~LEAVE;
    const others = `${doneKey(at.done)} ${at.waiting && like.deciding(at.up, at.waiting)}`;
    const key = `hand ${like.drawing(at.up, drawing)} ${drawing.stake} ${others} ${at.insured} ${at.up} ${at.bank}`;
    return state(key, (kind) => handPlays(given(drawing, kind), at, 0));
  }

  function split(firstKind: number, secondKind: number, at: Position): number {
    const half = (kind: number): PlayedHand => ({
      node: childOf(graph, EMPTY, kind),
      origin: kind + 1,
      stake: 1,
    });
    const where = `${secondKind} ${at.insured} ${at.up} ${at.bank}`;
    return state(`split ${firstKind} ${where}`, (kind) => {
      const first = given(half(firstKind), kind);
      return state(`half ${like.deciding(at.up, first)} ${where}`, (other) =>
        handPlays(first, moved(at, { waiting: given(half(secondKind), other) }), 0),
      );
    });
  }

  function handPlays(hand: PlayedHand, at: Position, maySplit: number, onSplit?: () => number): number {
    if (hand.node === BUST) return handEnds(BUSTED, hand, at);
    const move = tables.moves[(at.up * tables.situations + situationOf(tables, hand)) * 2 + maySplit]!;
    const follow = (chosen: number): number =>
      chosen === SPLIT && onSplit ? onSplit() : make(chosen, hand, at);
    return move >= 0
      ? follow(move)
      : fork(tables.byCount.subarray(~move * BUCKETS, (~move + 1) * BUCKETS), follow);
  }

  function afterOffer(hand: PlayedHand, dealtKinds: readonly number[], at: Position): number {
    if (tables.peeks[at.up] && tables.isNatural[model.outcomeOf(at.bank)]) return make(STAND, hand, at);
    // Ranks are not known here, so two cards of one kind count as a pair; the general loop then judges the split.
    const maySplit = dealtKinds.length === 2 && model.splitLimit(graph.hands[hand.node]!, 1) > 1;
    return handPlays(
      hand,
      at,
      Number(maySplit),
      followsSplits ? () => split(dealtKinds[0]!, dealtKinds[1]!, at) : undefined,
    );
  }

  function opened(dealtKinds: readonly number[], at: Position): number {
    const hand = dealtKinds.reduce(given, { node: EMPTY, origin: 0, stake: 1 });
    const offer = tables.insurableInPlay[at.up]
      ? INSURANCE
      : tables.offers[at.up * tables.nodes + hand.node]!;
    const from = tables.takenFrom[offer]!;
    if (from >= BUCKETS) return afterOffer(hand, dealtKinds, at);
    return fork(
      Array.from({ length: BUCKETS }, (_, bucket) => Number(bucket >= from)),
      (taken) =>
        taken && offer === EVEN_MONEY
          ? handEnds(PAID_EVEN, hand, at)
          : afterOffer(hand, dealtKinds, moved(at, { insured: taken === 1 })),
    );
  }

  function dealt(passes: number, dealtKinds: readonly number[], at: Position): number {
    const pass = book.deal[passes];
    if (!pass) return opened(dealtKinds, at);
    return state(
      `deal ${passes} ${followsSplits ? dealtKinds : dealtKinds.toSorted()} ${at.up} ${at.bank}`,
      (kind) =>
        pass === "seats"
          ? dealt(passes + 1, [...dealtKinds, kind], at)
          : dealt(
              passes + 1,
              dealtKinds,
              moved(at, { up: pass === "dealer" ? kind : at.up, bank: childOf(graph, at.bank, kind) }),
            ),
    );
  }

  dealt(0, [], { up: 0, bank: EMPTY, insured: false, done: [], waiting: undefined });
  const next: number[] = [];
  // States are found as the list is walked, so those met early in a round, which are the most used, lie together.
  for (const onCard of states.values) for (let kind = 0; kind < kinds; kind++) next.push(onCard(kind));
  const forks = new Int32Array(exits.values.length * BUCKETS);
  for (const [exit, value] of exits.values.entries())
    if (Array.isArray(value)) forks.set(value, exit * BUCKETS);
  return {
    next: Int32Array.from(next),
    forks,
    finishes: exits.values.map((value) => (Array.isArray(value) ? undefined : value)),
  };
}

/** A hand in play: `origin` is its first kind plus one after a split, and 0 before. */
export interface PlayedHand {
  readonly node: number;
  readonly origin: number;
  readonly stake: number;
}

export const situationOf = (tables: SimTables, { node, origin, stake }: PlayedHand): number =>
  tables.situationOf[(origin * 2 + (stake > 1 ? 1 : 0)) * tables.nodes + node]!;

/** Gives one number to hands that the strategy and the rules treat alike whatever is drawn: it keeps the automaton small. */
export class Likeness {
  readonly #tables: SimTables;
  readonly #classes = new Numbering<null>();
  readonly #known = new Map<number, number>();

  constructor(tables: SimTables) {
    this.#tables = tables;
  }

  /** Of a hand about to make a move other than a split. */
  deciding(up: number, hand: PlayedHand): number {
    if (hand.node === BUST) return BUST;
    const tables = this.#tables;
    const situation = situationOf(tables, hand);
    const move = tables.moves[(up * tables.situations + situation) * 2]!;
    const may = (wanted: number): boolean =>
      move >= 0
        ? move === wanted
        : tables.byCount.subarray(~move * BUCKETS, (~move + 1) * BUCKETS).includes(wanted);
    const stood = may(STAND) && tables.endingOf[situation];
    const doubled = may(DOUBLE) && this.drawing(up, { ...hand, stake: 2 });
    return this.#classOf(`${move}:${stood}:${may(HIT) && this.drawing(up, hand)}:${doubled}`);
  }

  /** Of a hand about to take a card. */
  drawing(up: number, hand: PlayedHand): number {
    const { node, origin, stake } = hand;
    const { graph } = this.#tables.model;
    return this.#remember(((up * 16 + origin) * 2 + (stake > 1 ? 1 : 0)) * graph.nodes + node, () =>
      graph.cards
        .map((_, kind) => this.deciding(up, { node: childOf(graph, node, kind), origin, stake }))
        .join(),
    );
  }

  bank(node: number): number {
    if (node === BUST) return BUST;
    const { drawsUnder, outcomeOf, model } = this.#tables;
    return this.#remember(~node, () => {
      const later = drawsUnder[node]
        ? model.graph.cards.map((_, kind) => this.bank(childOf(model.graph, node, kind)))
        : [];
      return `bank ${drawsUnder[node]} ${outcomeOf[node]} ${later}`;
    });
  }

  #classOf(description: string): number {
    return this.#classes.of(description, () => null);
  }

  #remember(key: number, describe: () => string): number {
    if (!this.#known.has(key)) this.#known.set(key, this.#classOf(describe()));
    return this.#known.get(key)!;
  }
}
