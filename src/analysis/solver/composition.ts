import { type Card, type Rank, rankOf } from "../../core/cards.ts";
import { UpcardError } from "../../core/errors.ts";
import { quote } from "../../util/text.ts";
import type { GameModel } from "./model.ts";

/** The cards not yet seen, counted by rank. Their order is unknown, and a hole card is among them. */
export type Composition = ReadonlyMap<Rank, number>;

const cardOf = ({ book }: GameModel, rank: Rank): Card => `${rank}${book.pack.suits[0]!}`;

const ranksOf = (model: GameModel, kind: number): Rank[] =>
  model.book.pack.ranks.filter((rank) => model.graph.kindOf(cardOf(model, rank)) === kind);

export const fullComposition = ({ book }: GameModel): Composition =>
  new Map(book.pack.ranks.map((rank) => [rank, book.decks * book.pack.suits.length]));

export function without(stock: Composition, cards: readonly Card[]): Composition {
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

export const countsOf = (model: GameModel, stock: Composition): Float64Array =>
  Float64Array.from(model.graph.cards, (_, kind) =>
    ranksOf(model, kind).reduce((sum, rank) => sum + (stock.get(rank) ?? 0), 0),
  );

/** A count for each kind, lowest first. Each is spread over the kind's ranks as evenly as it will go. */
export function compositionOfCounts(model: GameModel, counts: readonly unknown[]): Composition {
  const { graph, book } = model;
  const full = countsOf(model, fullComposition(model));
  if (counts.length !== graph.kinds) {
    const order = graph.cards.map((card) => book.value(card)).join(", ");
    throw new UpcardError(
      "bad-input",
      `A shoe is ${graph.kinds} counts, of the cards worth ${order}; not ${counts.length}.`,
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
  return model.splitRoom(mixed, 1) > 1 ? [ranks] : ranks.map((rank) => [rank]);
}

export const copiesOf = (stock: Composition, ranks: readonly Rank[]): number =>
  ranks.reduce((sum, rank) => sum + (stock.get(rank) ?? 0), 0);
