import { UpcardError } from "../../core/errors.ts";
import { type GameModel, NONE } from "./model.ts";
import { HIT } from "./move-set.ts";

interface Appetite {
  /** The most points that a hand can hold and still draw, and the same for the bank. */
  readonly hand: number;
  readonly bank: number;
}

const appetites = new WeakMap<GameModel, Appetite>();

function measureAppetite(model: GameModel): Appetite {
  const { graph, book } = model;
  const points = graph.hands.map((cards) => cards.reduce((sum, card) => sum + book.value(card), 0));
  const profiles = points.map((_, node) => model.profile(node, NONE, 0));
  const policies = [...new Set(profiles.map(({ policy }) => policy))];
  return {
    hand: Math.max(...points.filter((_, node) => profiles[node]!.moves & HIT)),
    bank: Math.max(...points.filter((_, node) => policies.some((policy) => model.bankDraws(policy, node)))),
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
