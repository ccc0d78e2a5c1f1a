// Values a draw and a stand for a bank that faces several seats, over all their stakes. Each hidden card is weighed
// by `holdingsOf` and by the copies left, afresh after each card that the bank might draw. The seats are weighed
// apart, so the small effect of one hidden card on another is left out.
import type { Card } from "../../core/cards.ts";
import { toNumber } from "../../core/chips.ts";
import { isOut, outcomeAgainst, riding } from "../../core/hand.ts";
import { BUST, childOf, EMPTY } from "../../core/hand-graph.ts";
import type { Round } from "../../core/round.ts";
import { at, emptyMemo, sum } from "../../util/data.ts";
import { denominationCounts } from "../solver/composition.ts";
import { type GameModel, NONE, OPENING_STAKE } from "../solver/model.ts";
import { TIE } from "./advice.ts";
import { cardsOnShow } from "./known-cards.ts";
import { holdingsOf } from "./read-seats.ts";

interface BankTables {
  readonly fullShoe: Float64Array;
  /** By a seat's node, and then by the class of the bank's score: what the bank nets on each chip. */
  readonly nets: (Float64Array | undefined)[];
}

const bankTables = new WeakMap<GameModel, BankTables>();

function tablesOf(model: GameModel): BankTables {
  const tables = bankTables.get(model) ?? {
    fullShoe: denominationCounts(model),
    nets: emptyMemo<Float64Array>(model.graph.nodes),
  };
  bankTables.set(model, tables);
  return tables;
}

function netsAgainst(model: GameModel, node: number): Float64Array {
  const { nets } = tablesOf(model);
  if (nets[node]) return nets[node];
  const hand = model.hand(node, NONE, OPENING_STAKE);
  nets[node] = Float64Array.from(
    model.graph.distinctScores,
    (bank) => -outcomeAgainst(model.book, hand, bank).net / riding(hand),
  );
  return nets[node];
}

/** A hand that is still in. Its holdings are in parallel lists, because the search reads them at every turn. */
interface OpenHand {
  readonly stake: number;
  readonly hidden: readonly number[];
  readonly likelihoods: readonly number[];
  readonly nets: readonly Float64Array[];
}

export interface BankValues {
  /** The bank's expected net from the hands still in, in chips. */
  readonly hit: number;
  readonly stand: number;
  /** The chance that one more card busts the bank. */
  readonly bust: number;
  /** The share of the stakes that the bank can expect to collect as it stands. */
  readonly beaten: number;
  readonly stake: number;
}

const nodeOf = ({ graph }: GameModel, cards: readonly Card[]): number =>
  cards.reduce((node, card) => childOf(graph, node, graph.denominationOf(card)), EMPTY);

function openHands(model: GameModel, round: Round, unseen: Float64Array): OpenHand[] {
  const open: OpenHand[] = [];
  round.hands.forEach((hand, index) => {
    if (isOut(hand)) return;
    const holdings = hand.hidden
      ? holdingsOf(model, round, index, unseen)
      : [{ hidden: NONE, node: nodeOf(model, hand.cards), likelihood: 1 }];
    open.push({
      stake: toNumber(hand.stake) || 1,
      hidden: holdings.map(({ hidden }) => hidden),
      likelihoods: holdings.map(({ likelihood }) => likelihood),
      nets: holdings.map(({ node }) => netsAgainst(model, node)),
    });
  });
  return open;
}

/** Searches the bank's draws. `unseen` changes as it goes, and is put back. */
class BankSearch {
  readonly #model: GameModel;
  readonly #open: readonly OpenHand[];
  readonly #unseen: Float64Array;
  readonly #bestValues = new Map<number, number>();
  /** By the class of the score. What a bust costs hardly depends on the cards that make it, so it is found once. */
  readonly #bustValues: number[] = [];
  /** The bank can collect no more than this. */
  readonly stake: number;

  constructor(model: GameModel, open: readonly OpenHand[], unseen: Float64Array) {
    this.#model = model;
    this.#open = open;
    this.#unseen = unseen;
    this.stake = sum(open.map(({ stake }) => stake));
  }

  #weightOf({ hidden, likelihoods }: OpenHand, holding: number): number {
    const card = hidden[holding]!;
    return card === NONE ? 1 : likelihoods[holding]! * this.#unseen[card]!;
  }

  /** With `winsOnly`, it is the chips that the bank collects, leaving out those that it pays. */
  standValue(score: number, winsOnly = false): number {
    let value = 0;
    for (const hand of this.#open) {
      let net = 0;
      let total = 0;
      for (let holding = 0; holding < hand.nets.length; holding++) {
        const weight = this.#weightOf(hand, holding);
        const perChip = hand.nets[holding]![score]!;
        if (perChip > 0 || !winsOnly) net += weight * perChip;
        total += weight;
      }
      if (total > 0) value += (hand.stake * net) / total;
    }
    return value;
  }

  /** By denomination: the chance of the next card, which is an unseen one that no seat holds. */
  drawChances(): number[] {
    const left: number[] = [];
    for (let drawn = 0; drawn < this.#unseen.length; drawn++) left.push(this.#unseen[drawn]!);
    for (const hand of this.#open) {
      const { hidden } = hand;
      let total = 0;
      for (let holding = 0; holding < hidden.length; holding++) total += this.#weightOf(hand, holding);
      if (total === 0 || hidden[0] === NONE) continue;
      for (let holding = 0; holding < hidden.length; holding++) {
        const card = hidden[holding]!;
        left[card] = Math.max(0, left[card]! - this.#weightOf(hand, holding) / total);
      }
    }
    let cards = 0;
    for (let drawn = 0; drawn < left.length; drawn++) cards += left[drawn]!;
    for (let drawn = 0; drawn < left.length && cards > 0; drawn++) left[drawn]! /= cards;
    return left;
  }

  /** Gives up as soon as a draw cannot be worth more than `toBeat`, and then returns no more than that. */
  hitValue(node: number, toBeat = Number.NEGATIVE_INFINITY): number {
    const { graph } = this.#model;
    const chances = this.drawChances();
    let value = this.stake;
    // The high cards come first, since a bust lowers the bound at no cost.
    for (let drawn = chances.length - 1; drawn >= 0 && value > toBeat; drawn--) {
      const chance = chances[drawn]!;
      if (chance === 0) continue;
      const child = childOf(graph, node, drawn);
      this.#unseen[drawn]!--;
      const after =
        child === BUST
          ? this.#bustValue(graph.nextScore[node * graph.denominations + drawn]!)
          : this.#bestValue(child);
      this.#unseen[drawn]!++;
      value -= chance * (this.stake - after);
    }
    return value;
  }

  /** Whether no card could leave the bank worse off against any hand, and some card could leave it better off. */
  isFreeToDraw(node: number, score: number): boolean {
    const { graph } = this.#model;
    let gains = false;
    for (let drawn = 0; drawn < graph.denominations; drawn++) {
      if (this.#unseen[drawn] === 0) continue;
      const after = graph.nextScore[node * graph.denominations + drawn]!;
      for (const { nets } of this.#open) {
        for (const net of nets) {
          if (net[after]! < net[score]!) return false;
          gains ||= net[after]! > net[score]!;
        }
      }
    }
    return gains;
  }

  #bustValue(score: number): number {
    this.#bustValues[score] ??= this.standValue(score);
    return this.#bustValues[score];
  }

  #bestValue(node: number): number {
    const known = this.#bestValues.get(node);
    if (known !== undefined) return known;
    const { graph, book } = this.#model;
    const stand = this.standValue(graph.scoreOf[node]!);
    const value = book.banker?.mayDraw(graph.scores[node]!)
      ? Math.max(stand, this.hitValue(node, stand))
      : stand;
    this.#bestValues.set(node, value);
    return value;
  }
}

function searchAt(model: GameModel, round: Round) {
  const { graph } = model;
  const unseen = tablesOf(model).fullShoe.slice();
  for (const card of cardsOnShow(round)) unseen[graph.denominationOf(card)]!--;
  const node = nodeOf(model, round.dealer.cards);
  const search = new BankSearch(model, openHands(model, round, unseen), unseen);
  return { search, node, score: at(graph.scoreOf, node) };
}

export function bankValues(model: GameModel, round: Round): BankValues {
  const { search, node, score } = searchAt(model, round);
  return {
    hit: search.hitValue(node),
    stand: search.standValue(score),
    bust: sum(search.drawChances().filter((_, drawn) => childOf(model.graph, node, drawn) === BUST)),
    beaten: search.standValue(score, true) / search.stake,
    stake: search.stake,
  };
}

/** The better of `bankValues`, found without valuing a draw in full where that is plain. */
export function bankDraws(model: GameModel, round: Round): boolean {
  const { search, node, score } = searchAt(model, round);
  const stand = search.standValue(score);
  return search.isFreeToDraw(node, score) || search.hitValue(node, stand) > stand + TIE;
}
