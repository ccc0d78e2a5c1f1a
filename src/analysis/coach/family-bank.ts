// Values a draw and a stand for a bank that faces several seats, over all their stakes. Each hidden card is weighed
// by `holdingsOf` and by the copies left, afresh after each card that the bank might draw. The seats are weighed
// apart, so the small effect of one hidden card on another is left out.
import { toNumber } from "../../core/chips.ts";
import { isOut, outcomeAgainst, riding } from "../../core/hand.ts";
import { BUST, childOf, EMPTY } from "../../core/hand-graph.ts";
import type { Round } from "../../core/round.ts";
import { at, emptyMemo, sum } from "../../util/data.ts";
import { denominationCounts } from "../solver/composition.ts";
import { type GameModel, NONE, OPENING_STAKE } from "../solver/model.ts";
import { cardsOnShow } from "./known-cards.ts";
import { type Holding, holdingsOf } from "./read-seats.ts";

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

interface OpenHand {
  readonly stake: number;
  readonly holdings: readonly (Holding & { readonly nets: Float64Array })[];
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

export function bankValues(model: GameModel, round: Round): BankValues {
  const { graph } = model;
  const { denominations } = graph;
  const nodeOf = (cards: Round["dealer"]["cards"]): number =>
    cards.reduce((node, card) => childOf(graph, node, graph.denominationOf(card)), EMPTY);
  const unseen = tablesOf(model).fullShoe.slice();
  for (const card of cardsOnShow(round)) unseen[graph.denominationOf(card)]!--;

  const open: OpenHand[] = [];
  for (const [index, hand] of round.hands.entries()) {
    if (isOut(hand)) continue;
    const holdings = hand.hidden
      ? holdingsOf(model, round, index, unseen)
      : [{ hidden: NONE, node: nodeOf(hand.cards), likelihood: 1 }];
    open.push({
      stake: toNumber(hand.stake) || 1,
      holdings: holdings.map(({ hidden, node, likelihood }) => ({
        hidden,
        node,
        likelihood,
        nets: netsAgainst(model, node),
      })),
    });
  }

  const weightOf = ({ hidden, likelihood }: Holding): number =>
    hidden === NONE ? likelihood : likelihood * unseen[hidden]!;

  function standValue(score: number, worth = (net: number): number => net): number {
    let value = 0;
    for (const { stake, holdings } of open) {
      let [net, total] = [0, 0];
      for (const holding of holdings) {
        const weight = weightOf(holding);
        net += weight * worth(holding.nets[score]!);
        total += weight;
      }
      if (total > 0) value += (stake * net) / total;
    }
    return value;
  }

  /** By denomination: the unseen cards, less those that the seats probably hold. */
  function expectedInShoe(): number[] {
    const left: number[] = [];
    for (const copies of unseen) left.push(copies);
    for (const { holdings } of open) {
      let total = 0;
      for (const holding of holdings) total += weightOf(holding);
      for (const holding of holdings)
        if (holding.hidden !== NONE && total > 0)
          left[holding.hidden] = Math.max(0, left[holding.hidden]! - weightOf(holding) / total);
    }
    return left;
  }

  const bestValues = new Map<number, number>();

  function bestValue(node: number): number {
    const known = bestValues.get(node);
    if (known !== undefined) return known;
    const stand = standValue(graph.scoreOf[node]!);
    const value = model.book.banker?.mayDraw(graph.scores[node]!) ? Math.max(stand, hitValue(node)) : stand;
    bestValues.set(node, value);
    return value;
  }

  function hitValue(node: number): number {
    const left = expectedInShoe();
    let [value, total] = [0, 0];
    for (let drawn = 0; drawn < denominations; drawn++) {
      const copies = left[drawn]!;
      if (copies === 0) continue;
      const child = childOf(graph, node, drawn);
      unseen[drawn]!--;
      value +=
        copies *
        (child === BUST ? standValue(graph.nextScore[node * denominations + drawn]!) : bestValue(child));
      unseen[drawn]!++;
      total += copies;
    }
    return total > 0 ? value / total : 0;
  }

  const node = nodeOf(round.dealer.cards);
  const score = at(graph.scoreOf, node);
  const left = expectedInShoe();
  const stake = sum(open.map((hand) => hand.stake));
  return {
    hit: hitValue(node),
    stand: standValue(score),
    bust: sum(left.filter((_, drawn) => childOf(graph, node, drawn) === BUST)) / sum(left),
    beaten: standValue(score, (net) => Number(net > 0)) / stake,
    stake,
  };
}
