import { type Card, type Rank, rankOf } from "../../core/cards.ts";
import { UpcardError } from "../../core/errors.ts";
import { quote } from "../../util/text.ts";
import { type GameModel, HIT, NONE } from "./model.ts";

/** The cards not yet seen, counted by rank. Their order is unknown, and a hole card is among them. */
export type Composition = ReadonlyMap<Rank, number>;

const cardOf = ({ book }: GameModel, rank: Rank): Card => `${rank}${book.pack.suits[0]!}`;

const ranksOf = (model: GameModel, kind: number): Rank[] =>
  model.book.pack.ranks.filter((rank) => model.graph.denominationOf(cardOf(model, rank)) === kind);

export const fullComposition = ({ book }: GameModel): Composition =>
  new Map(book.pack.ranks.map((rank) => [rank, book.decks * book.pack.suits.length]));

export function withoutCards(stock: Composition, cards: readonly Card[]): Composition {
  const left = new Map(stock);
  for (const rank of cards.map(rankOf)) {
    const copies = left.get(rank) ?? 0;
    if (copies < 1) {
      throw new UpcardError(
        "bad-input",
        `Too many copies of ${rank}: the shoe holds only ${stock.get(rank) ?? 0}.`,
      );
    }
    left.set(rank, copies - 1);
  }
  return left;
}

export const denominationCounts = (model: GameModel, stock: Composition): Float64Array =>
  Float64Array.from(model.graph.cards, (_, kind) =>
    ranksOf(model, kind).reduce((sum, rank) => sum + (stock.get(rank) ?? 0), 0),
  );

/** A count for each kind, lowest first. Each is spread over the kind's ranks as evenly as it will go. */
export function compositionOfCounts(model: GameModel, counts: readonly unknown[]): Composition {
  const { graph, book } = model;
  const full = denominationCounts(model, fullComposition(model));
  if (counts.length !== graph.denominations) {
    const order = graph.cards.map((card) => book.value(card)).join(", ");
    throw new UpcardError(
      "bad-input",
      `A shoe is ${graph.denominations} counts, of the cards worth ${order}; not ${counts.length}.`,
    );
  }
  return new Map(
    counts.flatMap((count, kind) => {
      const ranks = ranksOf(model, kind);
      if (typeof count !== "number" || !Number.isInteger(count) || count < 0 || count > full[kind]!) {
        throw new UpcardError(
          "bad-input",
          `The count of ${ranks.join("/")} must be a whole number from 0 to ${full[kind]}, which a full shoe holds under these rules; not ${quote(count)}.`,
        );
      }
      return ranks.map((rank, place): [Rank, number] => [
        rank,
        Math.ceil((count - place) / ranks.length) + 0,
      ]);
    }),
  );
}

/** The ranks of a kind, in the groups within which two cards may be split: all together, or each alone. */
export function pairGroups(model: GameModel, kind: number): Rank[][] {
  const ranks = ranksOf(model, kind);
  const mixed = [ranks[0]!, ranks.at(-1)!].map((rank) => cardOf(model, rank));
  return model.splitLimit(mixed, 1) > 1 ? [ranks] : ranks.map((rank) => [rank]);
}

export const copiesOf = (stock: Composition, ranks: readonly Rank[]): number =>
  ranks.reduce((sum, rank) => sum + (stock.get(rank) ?? 0), 0);

interface Appetite {
  /** The most points that a hand can hold and still draw, and the same for the bank. */
  readonly hand: number;
  readonly bank: number;
}

const appetites = new WeakMap<GameModel, Appetite>();

function measureAppetite(model: GameModel): Appetite {
  const { graph, book } = model;
  const points = graph.hands.map((cards) => cards.reduce((sum, card) => sum + book.value(card), 0));
  const profiles = points.map((_, node) => model.handRules(node, NONE, 0));
  const policies = [...new Set(profiles.map(({ policy }) => policy))];
  return {
    hand: Math.max(...points.filter((_, node) => profiles[node]!.moves & HIT)),
    bank: Math.max(...points.filter((_, node) => policies.some((policy) => model.dealerDraws(policy, node)))),
  };
}

/**
 * Whether a round of up to `hands` hands might ask for a card when none is left. It may say so of a shoe that
 * is just enough, never the reverse. `counts` includes the cards already dealt to this hand and the bank.
 */
export function couldRunDry(model: GameModel, counts: Float64Array, hands: number): boolean {
  const { graph, book } = model;
  const appetite = appetites.get(model) ?? measureAppetite(model);
  appetites.set(model, appetite);
  const values = graph.cards.map((card) => book.value(card));
  const points = counts.reduce((sum, count, kind) => sum + count * values[kind]!, 0);
  const cards = counts.reduce((sum, count) => sum + count, 0);
  if (cards < model.openingCards * 2 || points <= appetite.bank) {
    throw new UpcardError(
      "bad-input",
      `Too few cards to play a round: the shoe holds ${cards}, worth ${points} points.`,
    );
  }
  const highest = values[counts.findLastIndex((count) => count > 0)]!;
  return points <= hands * (appetite.hand + highest) + appetite.bank;
}
