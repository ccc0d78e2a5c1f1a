// Values a hand by dynamic programming over the hand graph: a hand is worth its best move, and a draw is worth the
// mean of the hands that it leads to. Values count only the deals that get past the peek, so no step has to
// condition on it. Divide by `pastPeek` once, at the end, for the value given that the peek found nothing.
import type { Card } from "../../core/cards.ts";
import { BUST, type HandGraph } from "../../core/hand-graph.ts";
import { DOUBLE, type HandRules, HIT, type OutPayoffs, STAND, SURRENDER } from "./hand-rules.ts";
import { type HandSlots, NO_SLOT } from "./hand-slots.ts";
import { type GameModel, NONE } from "./model.ts";
import type { OtherCards } from "./removed-sets.ts";
import type { Subgame } from "./subgame.ts";
import { NO_CARDS, type PlayerHands } from "./tagged-hands.ts";

/** A way to play against one up card, such as a chart's column. It picks one of the `legal` moves. */
export type FixedStrategy = (hand: number, stake: number, legal: number) => number;

/** A hand that began with `first`, while `extra` cards of the denomination `other` lie in the seat's other hands. */
interface SplitOrigin {
  readonly first: number;
  readonly other: number;
  readonly extra: number;
}

export const UNSPLIT: SplitOrigin = { first: NONE, other: 0, extra: 0 };

/** A later move must gain more than this to replace an earlier one, so that rounding never decides a tie. */
const TIE_MARGIN = 1e-13;

/** The values and best moves at one stake, by slot. A choice of 0 marks a hand that is not yet valued. */
class Memo {
  readonly stake: number;
  readonly slots: HandSlots;
  readonly bust: OutPayoffs;
  values: Float64Array;
  choices: Uint8Array;

  constructor(model: GameModel, first: number, stake: number) {
    this.stake = stake;
    this.slots = model.handSlots(first, stake);
    this.bust = model.bustPayoffs(stake);
    const { length } = this.slots.rules;
    // One buffer for both, because buffers are slow to allocate.
    const buffer = new ArrayBuffer(length * 9);
    this.values = new Float64Array(buffer, 0, length);
    this.choices = new Uint8Array(buffer, length * 8);
  }

  grow(): void {
    const { values, choices } = this;
    this.values = new Float64Array(this.slots.rules.length * 4);
    this.choices = new Uint8Array(this.slots.rules.length * 4);
    this.values.set(values);
    this.choices.set(choices);
  }
}

/** Values a hand and all that it can become without a further split, per unit of the chips riding on it at the time. */
export class HandEvaluator {
  readonly subgame: Subgame;
  readonly first: number;
  readonly #model: GameModel;
  readonly #graph: HandGraph;
  readonly #hands: PlayerHands;
  readonly #others: OtherCards;
  readonly #strategy: FixedStrategy | undefined;
  readonly #counts: Float64Array;
  readonly #total: number;
  readonly #table: number;
  /** Whether a peek can end the round. */
  readonly #mayFindNatural: boolean;
  /** No hand holds more than the shoe has of this denomination or a higher one, as one might of a count of 2.5. */
  readonly #plentifulFrom: number;
  readonly #memos: (Memo | undefined)[] = [];

  /** Without a `strategy`, each hand makes its best move. */
  constructor(subgame: Subgame, origin: SplitOrigin, strategy?: FixedStrategy) {
    this.subgame = subgame;
    this.first = origin.first;
    this.#model = subgame.model;
    this.#graph = subgame.model.graph;
    this.#hands = subgame.model.hands;
    this.#others = subgame.model.dealerPlays.removedSets.otherCards(origin.other, origin.extra);
    this.#strategy = strategy;
    this.#counts = subgame.counts.slice();
    this.#counts[origin.other]! -= origin.extra;
    this.#total = subgame.total - origin.extra;
    this.#table = subgame.upCards.table;
    this.#mayFindNatural = subgame.upCards.ruledOut !== 0;
    const { mostHeld } = this.#graph;
    this.#plentifulFrom =
      1 +
      this.#counts.findLastIndex((count, each) => count < mostHeld[each]! && (count < 1 || count % 1 !== 0));
  }

  handRules(hand: number, stake: number): HandRules {
    return this.#model.handRules(hand, this.first, stake);
  }

  /** The legal moves, without the split. */
  moves(hand: number, stake: number): number {
    return this.handRules(hand, stake).moves[this.#table]!;
  }

  value(hand: number, stake: number): number {
    const memo = this.#memoOf(stake);
    const slot = this.#valuedSlot(hand, memo);
    return memo.values[slot]!;
  }

  choice(hand: number, stake: number): number {
    if (this.#strategy) {
      const moves = this.moves(hand, stake);
      return moves === STAND ? STAND : this.#strategy(hand, stake, moves);
    }
    const memo = this.#memoOf(stake);
    const slot = this.#valuedSlot(hand, memo);
    return memo.choices[slot]!;
  }

  /** `known` are cards of the seat's other hands, whose suits change the chances of a tag, though not the choices. */
  moveValue(hand: number, stake: number, move: number, known = NO_CARDS): number {
    if (move === HIT) return this.drawValue(hand, stake, known);
    if (move === DOUBLE)
      return 2 * this.drawValue(hand, this.#model.stakeAfterDouble(hand, this.first, stake), known);
    const rules = this.handRules(hand, stake);
    const node = this.#hands.nodeOf[hand]!;
    if (move === STAND) return this.standValue(rules, node);
    const natural = this.holeNaturalChance(node);
    const { usual, againstNatural } = rules.surrender;
    return usual * (1 - natural) + (this.subgame.upCards.peeks ? 0 : againstNatural * natural);
  }

  standValue(rules: HandRules, node: number): number {
    return this.subgame.standValue(rules, node, this.#others, this.pastPeek(node));
  }

  /** The chance that the next card has this denomination, before the peek is taken into account. */
  chance(node: number, denomination: number): number {
    const left = this.#left(node, denomination);
    return left > 0 ? left / this.#unseen(node) : 0;
  }

  /** The chance that the hole card makes a natural. */
  holeNaturalChance(node: number): number {
    const { naturalHoles } = this.subgame;
    let chance = 0;
    for (let index = 0; index < naturalHoles.length; index++)
      chance += this.chance(node, naturalHoles[index]!);
    return chance;
  }

  /** The chance that the next card has this denomination and that the hole card makes a natural. */
  chanceWithNatural(node: number, denomination: number): number {
    let naturals = 0;
    for (const hole of this.subgame.naturalHoles)
      naturals += Math.max(0, this.#left(node, hole) - (denomination === hole ? 1 : 0));
    return (this.chance(node, denomination) * naturals) / Math.max(1, this.#unseen(node) - 1);
  }

  /** The chance that the peek finds nothing. */
  pastPeek(node: number): number {
    return this.#mayFindNatural ? 1 - this.holeNaturalChance(node) : 1;
  }

  /** The chance that the next card has this denomination and that the peek finds nothing. */
  chancePastPeek(node: number, denomination: number): number {
    const found = this.subgame.upCards.peeks ? this.chanceWithNatural(node, denomination) : 0;
    return this.chance(node, denomination) - found;
  }

  /** The value of taking one card and playing on. With no card left to take, the round is void. */
  drawValue(hand: number, stake: number, known = NO_CARDS): number {
    return this.#drawValue(hand, this.#memoOf(stake), known);
  }

  /** The value of the hand with one more card of this denomination, which does not bust it. */
  valueAfter(hand: number, drawn: number, stake: number, known: readonly Card[]): number {
    let mean = 0;
    this.#hands.forEachChild(hand, drawn, known, (child, share) => {
      const isAsValued = known.length === 0 || this.#hands.branches[child] === undefined;
      mean +=
        share *
        (isAsValued
          ? this.value(child, stake)
          : this.moveValue(child, stake, this.choice(child, stake), known));
    });
    return mean;
  }

  #memoOf(stake: number): Memo {
    while (this.#memos.length <= stake) this.#memos.push(undefined);
    this.#memos[stake] ??= new Memo(this.#model, this.first, stake);
    return this.#memos[stake];
  }

  #left(node: number, denomination: number): number {
    return this.#counts[denomination]! - this.#graph.held[node * this.#graph.denominations + denomination]!;
  }

  #unseen(node: number): number {
    return this.#total - this.#graph.sizes[node]!;
  }

  #drawValue(hand: number, memo: Memo, known: readonly Card[]): number {
    const { denominations, next, held, sizes, bustsFrom } = this.#graph;
    const counts = this.#counts;
    const node = this.#hands.nodeOf[hand]!;
    const unseen = this.#total - sizes[node]!;
    if (unseen < (this.#model.hasHole ? 2 : 1)) return 0;
    const hasBranches = this.#hands.branches[hand] !== undefined;
    const { slotOf } = memo.slots;
    const start = node * denominations;
    // The denominations after these all bust the hand, and are counted as what is left over.
    const listed = Math.max(bustsFrom[node]!, this.#plentifulFrom);
    let sum = 0;
    let busts = 0;
    let unlisted = unseen;
    for (let drawn = 0; drawn < listed; drawn++) {
      const left = counts[drawn]! - held[start + drawn]!;
      unlisted -= left;
      if (left <= 0) continue;
      const child = next[start + drawn]!;
      if (child === BUST) busts += left;
      else if (hasBranches) sum += left * this.valueAfter(hand, drawn, memo.stake, known);
      else {
        // This is `#valuedSlot`, written out because most of the solver's steps pass here.
        let slot = slotOf[child]!;
        if (slot >= memo.choices.length || memo.choices[slot] === 0) slot = this.#decide(child, memo);
        sum += left * memo.values[slot]!;
      }
    }
    if (listed < denominations) busts += unlisted;
    const { naturalHoles, upCards } = this.subgame;
    const { usual, againstNatural } = memo.bust;
    sum += usual * busts;
    // Some busts go with a natural, where the hole card is any card but the one drawn. A peek ends those deals first.
    for (let index = 0; index < naturalHoles.length; index++) {
      const hole = naturalHoles[index]!;
      const naturals = Math.max(0, counts[hole]! - held[start + hole]!);
      const withNatural =
        (naturals * (next[start + hole] === BUST ? busts - 1 : busts)) / Math.max(1, unseen - 1);
      sum += ((upCards.peeks ? 0 : againstNatural) - usual) * withNatural;
    }
    return sum / unseen;
  }

  /** It may replace the memo's arrays. */
  #valuedSlot(hand: number, memo: Memo): number {
    const slot = memo.slots.slotOf[hand]!;
    return slot < memo.choices.length && memo.choices[slot] !== 0 ? slot : this.#decide(hand, memo);
  }

  #decide(hand: number, memo: Memo): number {
    const { stake, slots } = memo;
    let slot = slots.slotOf[hand]!;
    if (slot === NO_SLOT) slot = slots.add(hand, this.handRules(hand, stake));
    if (slot >= memo.choices.length) memo.grow();
    const rules = slots.rules[slot]!;
    const moves = rules.moves[this.#table]!;
    const considered = this.#strategy && moves !== STAND ? this.#strategy(hand, stake, moves) : moves;
    let best =
      considered & STAND ? this.standValue(rules, this.#hands.nodeOf[hand]!) : Number.NEGATIVE_INFINITY;
    let choice = STAND;
    let value = 0;
    for (let move = HIT; move <= considered && move <= SURRENDER; move *= 2) {
      if ((considered & move) === 0) continue;
      if (move === SURRENDER) value = this.moveValue(hand, stake, move);
      else {
        const after = move === HIT ? stake : this.#model.stakeAfterDouble(hand, this.first, stake);
        // The hit was valued just before, so a double that draws to the same hands is worth twice that value.
        if (move === HIT || after !== stake || (considered & HIT) === 0)
          value = this.#drawValue(hand, after === stake ? memo : this.#memoOf(after), NO_CARDS);
        if (move === DOUBLE) value *= 2;
      }
      if (value > best + TIE_MARGIN) {
        best = value;
        choice = move;
      }
    }
    memo.values[slot] = best;
    memo.choices[slot] = choice;
    return slot;
  }
}
