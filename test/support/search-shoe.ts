import type { Card } from "../../src/core/cards.ts";
import { cardsWith, mustShow } from "../../src/core/hidden.ts";
import type { Round, Step } from "../../src/core/round.ts";
import { apply } from "../../src/core/state-machine.ts";

/** How many of each card the player has not seen. A hole card is one of them. */
export type Unseen = ReadonlyMap<Card, number>;

export function withCards(unseen: Unseen, cards: readonly Card[], change: 1 | -1): Unseen {
  const after = new Map(unseen);
  for (const card of cards) after.set(card, after.get(card) + change);
  return after;
}

const sum = (numbers: number[]) => numbers.reduce((total, each) => total + each, 0);

function chancesOf(counts: [Card, number][]): [Card, number][] {
  const total = sum(counts.map(([, count]) => count));
  return counts.filter(([, count]) => count > 0).map(([card, count]) => [card, count / total]);
}

const isNatural = ({ book, dealer }: Round, hole: Card) => book.score([hole, dealer.upCard], false).natural;

function holeChances(round: Round, unseen: Unseen): [Card, number][] {
  const { hole } = round.dealer;
  return chancesOf(
    [...unseen].filter(([card]) => hole === "down" || isNatural(round, card) === (hole === "found")),
  );
}

/** With a card face down, the next comes from what is left under each card that it might be. */
function drawChances(round: Round, unseen: Unseen): [Card, number][] {
  if (round.dealer.hole === "none" || round.dealer.hole === "shown") return chancesOf([...unseen]);
  const chances = new Map<Card, number>();
  for (const [hole, likelihood] of holeChances(round, unseen)) {
    for (const [card, chance] of chancesOf([...withCards(unseen, [hole], -1)]))
      chances.set(card, (chances.get(card) ?? 0) + likelihood * chance);
  }
  return [...chances];
}

/** The round after a step. A card dealt face down is noted beside its hand, since the player knows it. */
export function after(round: Round, step: Step): Round {
  const next = apply(round, step);
  if (step.type !== "down") return next;
  const hand = next.hands[step.to];
  return {
    ...next,
    hands: next.hands.with(step.to, { ...hand, hidden: { ...hand.hidden, known: step.card } }),
  };
}

/** Every answer that the shoe could give to the round's need; none when it has no card left. */
export function answersTo(round: Round, unseen: Unseen): { step: Step; chance: number }[] {
  const { need } = round;
  if (need.type === "hole") return [{ step: need, chance: 1 }];
  if (need.type === "show" || need.type === "check") {
    const hand = round.hands[need.to];
    const card = hand.hidden.known;
    const isShown = need.type === "show" || mustShow(round.book, hand, cardsWith(hand, card));
    return [{ step: isShown ? { type: "show", to: need.to, card } : need, chance: 1 }];
  }
  if (need.type === "card" || need.type === "down")
    return drawChances(round, unseen).map(([card, chance]) => ({
      step: { ...need, card },
      chance,
    }));
  const holes = holeChances(round, unseen);
  if (need.type === "reveal")
    return holes.map(([card, chance]) => ({ step: { type: "reveal", card }, chance }));
  return holes.map(([card, chance]) => ({ step: { type: "peek", found: isNatural(round, card) }, chance }));
}
