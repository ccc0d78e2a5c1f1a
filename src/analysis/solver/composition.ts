import { type Card, type Rank, rankOf } from "../../core/cards.ts";
import { badInput } from "../../core/errors.ts";
import { sum } from "../../util/data.ts";
import { quote } from "../../util/text.ts";
import type { DealerPlay } from "./dealer-polynomial.ts";
import { DOUBLE, HIT } from "./hand-rules.ts";
import { type GameModel, NONE, OPENING_STAKE } from "./model.ts";

/** What a card is counted under: its rank, or the card itself if it is the game's wild card. */
type CardKind = Rank | Card;

/** The unseen cards, counted by kind. A hole card is among them. */
export type Composition = ReadonlyMap<CardKind, number>;

export const kindOfCard = (composition: Composition, card: Card): CardKind =>
  composition.has(card) ? card : rankOf(card);

/** A card of this rank, for use where the suit does not matter. It is never the wild card. */
export function cardOfRank({ book: { pack, wild } }: GameModel, rank: Rank): Card {
  const card: Card = `${rank}${pack.suits[0]!}`;
  return card === wild ? `${rank}${pack.suits[1]!}` : card;
}

const ranksOf = (model: GameModel, denomination: number): Rank[] =>
  model.book.pack.ranks.filter(
    (rank) => model.graph.denominationOf(cardOfRank(model, rank)) === denomination,
  );

export function kindsOf(model: GameModel, denomination: number): CardKind[] {
  const card = model.graph.cards[denomination]!;
  return card === model.book.wild ? [card] : ranksOf(model, denomination);
}

export function fullComposition({ book: { pack, decks, wild } }: GameModel): Composition {
  const copies = decks * pack.suits.length;
  const full = new Map<CardKind, number>(pack.ranks.map((rank) => [rank, copies]));
  return wild ? full.set(rankOf(wild), copies - decks).set(wild, decks) : full;
}

export function withoutCards(composition: Composition, cards: readonly Card[]): Composition {
  const left = new Map(composition);
  for (const card of cards) {
    const kind = kindOfCard(composition, card);
    const copies = left.get(kind) ?? 0;
    if (copies < 1) {
      const held = composition.get(kind) ?? 0;
      throw badInput(`Too many copies of ${kind}: the shoe holds only ${held}.`);
    }
    left.set(kind, copies - 1);
  }
  return left;
}

export const copiesOf = (composition: Composition, kinds: readonly CardKind[]): number =>
  sum(kinds.map((kind) => composition.get(kind) ?? 0));

/** How many cards of each denomination a composition holds; by default, a full shoe. */
export const denominationCounts = (model: GameModel, composition = fullComposition(model)): Float64Array =>
  Float64Array.from(model.graph.cards, (_, each) => copiesOf(composition, kindsOf(model, each)));

/** Checks a caller's count for each denomination, and spreads each count over its ranks as evenly as possible. */
export function compositionOfCounts(model: GameModel, counts: readonly unknown[]): Composition {
  const { graph, book } = model;
  const full = denominationCounts(model);
  if (counts.length !== graph.denominations) {
    const order = graph.cards.flatMap((card) => (card === book.wild ? [] : book.value(card))).join(", ");
    const wild = book.wild ? `the wild ${book.wild} and then of ` : "";
    throw badInput(
      `A shoe is ${graph.denominations} counts, of ${wild}the cards worth ${order}; not ${counts.length}.`,
    );
  }
  return new Map(
    counts.flatMap((count, denomination) => {
      const ranks = kindsOf(model, denomination);
      const max = full[denomination]!;
      if (typeof count !== "number" || !Number.isInteger(count) || count < 0 || count > max) {
        throw badInput(
          `The count of ${ranks.join("/")} must be a whole number from 0 to ${max}, which a full shoe holds under these rules; not ${quote(count)}.`,
        );
      }
      // Adding 0 turns -0 into 0.
      return ranks.map((rank, index) => [rank, Math.ceil((count - index) / ranks.length) + 0] as const);
    }),
  );
}

/** A denomination's ranks, in the groups within which two cards make a pair: all together, or each rank alone. */
export function pairGroups(model: GameModel, denomination: number): Rank[][] {
  const ranks = ranksOf(model, denomination);
  return model.book.splitBy === "rank" ? ranks.map((rank) => [rank]) : [ranks];
}

/** The most points on which a player's hand can still draw, and the same for the dealer's. */
function drawLimitsOf(model: GameModel) {
  const { graph, book } = model;
  const { points } = graph;
  const [hands, dealers] = [new Set([0]), [0]];
  const plays = new Set<DealerPlay>();
  points.forEach((held, node) => {
    if (graph.sizes[node]! < model.openingCards) return;
    // In the built-in games, no hand draws further for having split or doubled.
    const firsts =
      book.game.isBuiltIn || !book.moves.includes("split")
        ? []
        : graph.hands[node]!.map(graph.denominationOf);
    const mayHaveDoubled =
      !book.game.isBuiltIn && book.moves.includes("double") && graph.sizes[node]! > model.openingCards;
    for (const first of new Set([NONE, ...firsts])) {
      for (const stake of mayHaveDoubled
        ? [OPENING_STAKE, model.doubledStake(OPENING_STAKE, false)]
        : [OPENING_STAKE]) {
        const { moves, dealer } = model.handRules(node, first, stake);
        if (moves.some((legal) => legal & (HIT | DOUBLE))) hands.add(held);
        plays.add(dealer);
      }
    }
  });
  for (const { draws } of plays)
    dealers.push(
      points.reduce((most, held, node) => (model.dealerDraws(draws, node) ? Math.max(most, held) : most)),
    );
  return { hand: Math.max(...hands), dealer: Math.max(...dealers) };
}

const drawLimits = new WeakMap<GameModel, ReturnType<typeof drawLimitsOf>>();

/**
 * Whether a round of up to `hands` hands might need a card when none is left. It can be true of a shoe that is just
 * large enough, but is never false of one that is too small. `counts` includes the hand's and the dealer's cards.
 */
export function couldRunDry(model: GameModel, counts: Float64Array, hands: number): boolean {
  const values = model.graph.cards.map((card) => model.book.value(card));
  const points = sum(counts.map((count, denomination) => count * values[denomination]!));
  const cards = sum(counts);
  const highest = values[counts.findLastIndex((count) => count > 0)]!;
  // Most shoes are so large that the rules need not be asked.
  const mostPoints = model.graph.points.reduce((most, each) => Math.max(most, each));
  if (points > hands * (mostPoints + highest) + mostPoints) return false;
  const limits = drawLimits.get(model) ?? drawLimitsOf(model);
  drawLimits.set(model, limits);
  if (cards < model.openingCards * 2 || points <= limits.dealer) {
    throw badInput(`Too few cards to play a round: the shoe holds ${cards}, worth ${points} points.`);
  }
  return points <= hands * (limits.hand + highest) + limits.dealer;
}
