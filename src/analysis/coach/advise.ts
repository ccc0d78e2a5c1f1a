import type { Card } from "../../core/cards.ts";
import type { Round } from "../../core/round.ts";
import { modelFor } from "../models.ts";
import type { Advice } from "./advice.ts";
import { adviseBanker } from "./banker.ts";
import { chartCards } from "./known-cards.ts";
import { adviseOffer } from "./offer.ts";
import { advisePlay } from "./play.ts";

/**
 * Advice on the open decision; `null` if there is none. `seen` is every card shown since the shuffle, this
 * round's included, or `null` to advise from a full shoe. Neither it nor a round holds a hidden card.
 */
export function advise(round: Round, seen: readonly Card[] | null): Advice | null {
  const { need, book, phase } = round;
  if (need.type !== "move") return null;
  const model = modelFor(book);
  if (need.by === "bank") return adviseBanker(model, round);
  return phase === "offers"
    ? adviseOffer(model, round, need.moves, seen ?? chartCards(round))
    : advisePlay(model, round, need.moves, seen);
}
