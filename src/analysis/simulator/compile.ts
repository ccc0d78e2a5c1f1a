// Compiles a simulation into the plain data that the kernel plays, on this thread or another.
import { cutOf } from "../../core/shoe.ts";
import { linesMet, netPerChip, sideBetNamed } from "../../core/side-bets.ts";
import { insuredOpenings } from "../chart/value.ts";
import { stepAt } from "../counting/ramp.ts";
import { isBalanced, MAX_COUNT, startingCount, tagOfCard } from "../counting/systems.ts";
import { insuranceValue } from "../solver/game-value.ts";
import type { GameModel } from "../solver/model.ts";
import { compileHands } from "./compile-hands.ts";
import {
  BET,
  BUCKETS,
  type CompiledCount,
  type CompiledGame,
  EVEN_MONEY,
  GAINFUL_INSURANCE,
  HOLE,
  INSURANCE,
  NO_OFFER,
  PLACE_SHIFT,
  SEATS,
  UP_CARD,
} from "./kernel/compiled-game.ts";
import type { SimSpec } from "./kernel/spec.ts";

/** A bucket that no count reaches. */
const NEVER = BUCKETS;
const DEAL_CODES = { seats: SEATS, hole: HOLE, dealer: UP_CARD };
const OFFER_CODES = { none: NO_OFFER, insure: INSURANCE, "even-money": EVEN_MONEY };

function compileCount(model: GameModel, { counting, evenMoney }: SimSpec): CompiledCount {
  const bucketOf = (count: number | null | undefined): number => (count ?? NEVER) + MAX_COUNT;
  const steps = Array.from({ length: BUCKETS }, (_, bucket) =>
    stepAt(counting?.ramp ?? [], bucket - MAX_COUNT),
  );
  return {
    isCounting: counting !== null,
    tags: Int32Array.from(model.book.pack.cards, (card) =>
      counting ? Math.round(tagOfCard(model, counting, card) * 100) : 0,
    ),
    isBalanced: !counting || isBalanced(model, counting.tags),
    initial: counting ? Math.round(startingCount(model, counting) * 100) : 0,
    deckEstimate: counting?.deckEstimate ?? 0,
    bets: Int32Array.from(steps, ({ units }) => Math.round(100 * units)),
    hands: Uint8Array.from(steps, ({ hands = 1 }) => hands),
    leaveBelow: bucketOf(counting?.leaveBelow ?? -MAX_COUNT),
    takenFrom: Int32Array.of(
      NEVER,
      bucketOf(counting?.insureFrom),
      counting ? bucketOf(counting.evenMoneyFrom) : evenMoney ? 0 : NEVER,
      bucketOf(counting?.insureFrom ?? -MAX_COUNT),
    ),
  };
}

function compileSideBets({ book }: GameModel, { sides }: SimSpec): Float64Array | undefined {
  if (!sides) return undefined;
  const { cards: pack } = book.pack;
  const nets = new Float64Array(pack.length ** 3 * 2);
  const slotOf = (first: number, second: number, up: number): number =>
    ((first * pack.length + second) * pack.length + up) * 2;
  for (const [name, share] of Object.entries(sides)) {
    const bet = sideBetNamed(book.sideBets, name);
    for (const [first, firstCard] of pack.entries())
      for (const [second, secondCard] of pack.slice(0, first + 1).entries())
        for (const [up, upCard] of pack.entries())
          for (const natural of [0, 1]) {
            const met = linesMet(bet, {
              cards: [firstCard, secondCard],
              upCard,
              dealerNatural: natural === 1,
            });
            nets[slotOf(first, second, up) + natural]! += Math.round(netPerChip(bet, met) * share * BET);
            nets[slotOf(second, first, up) + natural] = nets[slotOf(first, second, up) + natural]!;
          }
  }
  return nets;
}

function compileOffers(model: GameModel) {
  const { graph, hands, book, openingCards } = model;
  const isOpening = (node: number): boolean => graph.sizes[node] === openingCards;
  const openings = hands.nodeOf.findLastIndex(isOpening) + 1;
  const offers = new Uint8Array(model.ups.length * openings);
  hands.nodeOf.forEach((node, hand) => {
    for (const up of isOpening(node) ? model.ups.keys() : []) {
      const offer = book.makesOffers
        ? model.offerTo(hand, up)
        : model.isInsurable(hand, up)
          ? "insure"
          : undefined;
      offers[up * openings + hand] = OFFER_CODES[offer ?? "none"];
    }
  });
  for (const { up, hand } of insuredOpenings(model)) offers[up * openings + hand] = GAINFUL_INSURANCE;
  return { offers, openings, sellsInsuranceInPlay: !book.makesOffers };
}

export function compileGame(model: GameModel, spec: SimSpec): CompiledGame {
  const { graph, book, ups } = model;
  const { pack } = book;
  const upOf = new Int32Array(ups.at(-1)!.node + 1);
  for (const [up, { node }] of ups.entries()) upOf[node] = up;
  return {
    ...compileHands(model, spec),
    ...compileOffers(model),
    seed: spec.seed,
    seats: spec.seats,
    count: compileCount(model, spec),
    pack: pack.cards,
    deck: Uint16Array.from(pack.cards, (card, place) => graph.denominationOf(card) | (place << PLACE_SHIFT)),
    ranks: pack.ranks.length,
    decks: book.decks,
    cut: cutOf(book),
    denominations: graph.denominations,
    deal: Uint8Array.from(book.deal, (to) => DEAL_CODES[to]),
    faceDown: book.faceDown,
    raiseFactor: model.raiseFactor,
    splitsInTurn: book.splitCards === "in-turn",
    upOf,
    findsNatural: Uint8Array.from(ups, ({ peeks, node }) => Number(peeks || graph.scores[node]!.natural)),
    insuranceWin: (insuranceValue(model, 1) * BET) / 2,
    insuranceCards: book.insurance?.decidedBy ?? 0,
    sideNets: compileSideBets(model, spec),
  };
}
