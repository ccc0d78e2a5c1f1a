// Values a hand by dynamic programming over the hand graph: a hand is worth its best move, and a draw is worth the
// mean of the hands that it leads to. Values count only the deals that get past the peek, so no step has to
// condition on it. Divide by `pastPeek` once, at the end, for the value given that the peek found nothing.
import type { Card } from "../../core/cards.ts";
import { BUST, type HandGraph } from "../../core/hand-graph.ts";
import { DOUBLE, type HandRules, HIT, STAND, SURRENDER } from "./hand-rules.ts";
import { type GameModel, NONE } from "./model.ts";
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

/** The values and best moves at one stake, by hand. A choice of 0 marks a hand that is not yet valued. */
interface Memo {
  readonly values: Float64Array;
  readonly choices: Uint8Array;
}

/** Values a hand and all that it can become without a further split, per unit of the chips riding on it at the time. */
export class HandEvaluator {
  readonly subgame: Subgame;
  readonly first: number;
  readonly #model: GameModel;
  readonly #graph: HandGraph;
  readonly #hands: PlayerHands;
  readonly #origin: SplitOrigin;
  readonly #strategy: FixedStrategy | undefined;
  readonly #counts: Float64Array;
  readonly #total: number;
  readonly #memos: Memo[] = [];

  /** Without a `strategy`, each hand makes its best move. */
  constructor(subgame: Subgame, origin: SplitOrigin, strategy?: FixedStrategy) {
    this.subgame = subgame;
    this.first = origin.first;
    this.#model = subgame.model;
    this.#graph = subgame.model.graph;
    this.#hands = subgame.model.hands;
    this.#origin = origin;
    this.#strategy = strategy;
    this.#counts = subgame.counts.slice();
    this.#counts[origin.other]! -= origin.extra;
    this.#total = subgame.total - origin.extra;
  }

  handRules(hand: number, stake: number): HandRules {
    return this.#model.handRules(hand, this.first, stake);
  }

  /** The legal moves, without the split. */
  moves(hand: number, stake: number): number {
    return this.handRules(hand, stake).moves[this.subgame.upCards.table]!;
  }

  value(hand: number, stake: number): number {
    const memo = this.#memoOf(stake);
    if (memo.choices[hand] === 0) this.#decide(hand, stake, memo);
    return memo.values[hand]!;
  }

  choice(hand: number, stake: number): number {
    this.value(hand, stake);
    return this.#memos[stake]!.choices[hand]!;
  }

  /** `known` are cards of the seat's other hands, whose suits change the chances of a tag, though not the choices. */
  moveValue(hand: number, stake: number, move: number, known = NO_CARDS): number {
    if (move === HIT) return this.drawValue(hand, stake, known);
    if (move === DOUBLE)
      return 2 * this.drawValue(hand, this.#model.stakeAfterDouble(hand, this.first, stake), known);
    const rules = this.handRules(hand, stake);
    const node = this.#hands.nodeOf[hand]!;
    if (move === STAND)
      return this.subgame.standValue(
        rules,
        node,
        this.#origin.other,
        this.#origin.extra,
        this.pastPeek(node),
      );
    const natural = this.holeNaturalChance(node);
    const { usual, againstNatural } = rules.surrender;
    return usual * (1 - natural) + (this.subgame.upCards.peeks ? 0 : againstNatural * natural);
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
    return this.subgame.upCards.peeks ? 1 - this.holeNaturalChance(node) : 1;
  }

  /** The chance that the next card has this denomination and that the peek finds nothing. */
  chancePastPeek(node: number, denomination: number): number {
    const found = this.subgame.upCards.peeks ? this.chanceWithNatural(node, denomination) : 0;
    return this.chance(node, denomination) - found;
  }

  /** The value of taking one card and playing on. With no card left to take, the round is void. */
  drawValue(hand: number, stake: number, known = NO_CARDS): number {
    const { denominations, next, held } = this.#graph;
    const node = this.#hands.nodeOf[hand]!;
    const unseen = this.#unseen(node);
    if (unseen < (this.#model.hasHole ? 2 : 1)) return 0;
    const { naturalHoles, peeks } = this.subgame.upCards;
    const hasBranches = this.#hands.branches[hand] !== undefined;
    const memo = this.#memoOf(stake);
    const { values, choices } = memo;
    let sum = 0;
    let busts = 0;
    let naturals = 0;
    let bustingNaturals = 0;
    for (let drawn = 0, link = node * denominations; drawn < denominations; drawn++, link++) {
      const left = this.#counts[drawn]! - held[link]!;
      if (left <= 0) continue;
      const child = next[link]!;
      const asHole = (naturalHoles >> drawn) & 1 ? left : 0;
      naturals += asHole;
      if (child === BUST) {
        busts += left;
        bustingNaturals += asHole;
      } else if (hasBranches) sum += left * this.valueAfter(hand, drawn, stake, known);
      else {
        if (choices[child] === 0) this.#decide(child, stake, memo);
        sum += left * values[child]!;
      }
    }
    // Some busts go with a natural, where the hole card is any card but the one drawn. A peek ends those deals first.
    const withNatural = (busts * naturals - bustingNaturals) / Math.max(1, unseen - 1);
    const { usual, againstNatural } = this.#model.bustPayoffs(stake);
    return (sum + usual * busts + ((peeks ? 0 : againstNatural) - usual) * withNatural) / unseen;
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
    const { count } = this.#hands;
    this.#memos[stake] ??= { values: new Float64Array(count), choices: new Uint8Array(count) };
    return this.#memos[stake];
  }

  #left(node: number, denomination: number): number {
    return this.#counts[denomination]! - this.#graph.held[node * this.#graph.denominations + denomination]!;
  }

  #unseen(node: number): number {
    return this.#total - this.#graph.sizes[node]!;
  }

  #decide(hand: number, stake: number, memo: Memo): void {
    const moves = this.moves(hand, stake);
    const considered = this.#strategy && moves !== STAND ? this.#strategy(hand, stake, moves) : moves;
    let value = 0;
    let best = Number.NEGATIVE_INFINITY;
    for (let move = STAND; move <= SURRENDER; move *= 2) {
      if ((considered & move) === 0) continue;
      // The hit was valued just before, so a double that draws to the same hands is worth twice that value.
      const isSameDraw =
        move === DOUBLE &&
        considered & HIT &&
        stake === this.#model.stakeAfterDouble(hand, this.first, stake);
      value = isSameDraw ? 2 * value : this.moveValue(hand, stake, move);
      if (value > best + TIE_MARGIN) {
        best = value;
        memo.choices[hand] = move;
      }
    }
    memo.values[hand] = best;
  }
}
