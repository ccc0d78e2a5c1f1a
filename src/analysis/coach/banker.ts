import type { Card } from "../../core/cards.ts";
import { toNumber } from "../../core/chips.ts";
import { handAt, type Round } from "../../core/round.ts";
import { at } from "../../util/data.ts";
import type { GameModel } from "../solver/model.ts";
import type { Valuation } from "./advice.ts";
import { cardsOnShow } from "./known-cards.ts";
import { sum, unseenCounts } from "./unseen.ts";

/** A person who holds the bank sees the hand to beat, so best play is to draw until it is beaten. */
export function adviseBanker(model: GameModel, round: Round): Valuation {
  const { book, dealer } = round;
  const hand = handAt(round, 0);
  const counts = unseenCounts(model, cardsOnShow(round));
  const isAhead = (cards: readonly Card[]): boolean =>
    book.showdown(hand, book.score(cards, false)).result === "lose";

  function overNextCard(cards: readonly Card[], worth: (longer: readonly Card[]) => number): number {
    const left = sum(counts);
    return sum(
      model.graph.cards.map((card, kind) => {
        const copies = at(counts, kind);
        if (copies === 0) return 0;
        counts[kind] = copies - 1;
        const share = (copies / left) * worth([...cards, card]);
        counts[kind] = copies;
        return share;
      }),
    );
  }

  function winChance(cards: readonly Card[]): number {
    if (isAhead(cards)) return 1;
    return book.banker?.mayDraw(book.score(cards, false)) ? overNextCard(cards, winChance) : 0;
  }

  const stake = toNumber(hand.stake) || 1;
  const ahead = isAhead(dealer.cards);
  const win = overNextCard(dealer.cards, winChance);
  const bust = overNextCard(dealer.cards, (cards) => Number(book.score(cards, false).bust));
  return {
    best: ahead ? "stand" : "hit",
    values: { stand: ahead ? stake : -stake, hit: stake * (2 * win - 1) },
    why: { kind: ahead ? "bank-ahead" : "bank-behind", bust, win },
    stake: toNumber(hand.stake),
    exact: true,
  };
}
