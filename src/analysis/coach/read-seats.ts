// What a bank can tell of each seat's hidden card, from the hand's face-up cards, its raise, its draws and its stand.

import type { Card } from "../../core/cards.ts";
import type { Hand } from "../../core/hand.ts";
import { BUST, childOf, EMPTY } from "../../core/hand-graph.ts";
import { cardsWith } from "../../core/hidden.ts";
import { raiseCost } from "../../core/legality.ts";
import { handAt, type Round } from "../../core/round.ts";
import { fullShoe } from "../../core/shoe.ts";
import { at, emptyMemo } from "../../util/data.ts";
import { fullComposition } from "../solver/composition.ts";
import { solveHandState } from "../solver/hand-value.ts";
import { type GameModel, OPENING_STAKE } from "../solver/model.ts";

/** How often a seat is taken to draw where it should stand, or to stand where it should draw. */
const ERROR_RATE = 0.05;
/** How often it is taken to raise on a card that loses on average, and to hold back with one that gains. */
const BLUFF_RATE = 0.1;

/** Where a draw and a stand differ by about this share of the stake or less, a seat is taken to do either. */
const NEAR_TIE = 0.02;

/** How a seat is taken to play a hand. One that may not draw would have been shown. */
interface SoundPlay {
  readonly mayDraw: boolean;
  readonly drawChance: number;
  readonly raiseChance: number;
}

const soundPlays = new WeakMap<GameModel, (SoundPlay | undefined)[]>();

/** The graph spells a hand with one card for each value, of which a shoe may not hold that many copies. */
function cardsAt({ book, graph }: GameModel, node: number): Card[] {
  const shoe = fullShoe(book);
  return at(graph.hands, node).flatMap((card) =>
    shoe.splice(
      shoe.findIndex((other) => book.value(other) === book.value(card)),
      1,
    ),
  );
}

function solveSoundPlay(model: GameModel, node: number): SoundPlay {
  const { hit, stand = 0 } = solveHandState(model, {
    cards: cardsAt(model, node),
    upCards: [],
    composition: fullComposition(model),
    hands: 1,
    stake: OPENING_STAKE,
  }).value.ev;
  const gain = (hit ?? stand) - stand;
  return {
    mayDraw: hit !== undefined,
    drawChance: ERROR_RATE + (1 - 2 * ERROR_RATE) / (1 + Math.exp(-gain / NEAR_TIE)),
    raiseChance: Math.max(hit ?? stand, stand) > 0 ? 1 - BLUFF_RATE : BLUFF_RATE,
  };
}

function soundPlayAt(model: GameModel, node: number): SoundPlay {
  let memo = soundPlays.get(model);
  if (!memo) {
    memo = emptyMemo<SoundPlay>(model.graph.nodes);
    soundPlays.set(model, memo);
  }
  memo[node] ??= solveSoundPlay(model, node);
  return memo[node];
}

/** A hand that a seat may hold. `likelihood` is the chance that a seat with this hand plays as this one did. */
export interface Holding {
  /** The denomination of the hidden card. */
  readonly hidden: number;
  readonly node: number;
  readonly likelihood: number;
}

function holdingWith(model: GameModel, hand: Hand, hidden: number, couldRaise: boolean): Holding | undefined {
  const { graph } = model;
  const cards = cardsWith(hand, at(graph.cards, hidden));
  let node = EMPTY;
  let likelihood = 1;
  for (let index = 0; index < cards.length; index++) {
    node = childOf(graph, node, graph.denominationOf(at(cards, index)));
    if (node === BUST) return undefined;
    const { mayDraw, drawChance, raiseChance } = soundPlayAt(model, node);
    if (!mayDraw) return undefined;
    likelihood *= index < cards.length - 1 ? drawChance : 1 - drawChance;
    const raised = hand.stake > hand.bet;
    if (index === 0 && (raised || couldRaise)) likelihood *= raised ? raiseChance : 1 - raiseChance;
  }
  return { hidden, node, likelihood };
}

/** The hands that this face-down hand may be, now that it has stood. `unseen` counts the cards by denomination. */
export function holdingsOf(model: GameModel, round: Round, turn: number, unseen: Float64Array): Holding[] {
  const hand = handAt(round, turn);
  // Not raising says nothing of a seat whose purse, or the bank's, left no room to.
  const couldRaise = round.book.moves.includes("raise") && raiseCost({ ...round, turn }) > 0;
  const holdings: Holding[] = [];
  for (let hidden = 0; hidden < unseen.length; hidden++) {
    const holding = at(unseen, hidden) > 0 && holdingWith(model, hand, hidden, couldRaise);
    if (holding) holdings.push(holding);
  }
  return holdings;
}
