// Values each legal move of one hand in play, with the chances that explain those values.
import { type Card, rankOf } from "../../core/cards.ts";
import { badInput } from "../../core/errors.ts";
import { BUST, childOf } from "../../core/hand-graph.ts";
import { sum } from "../../util/data.ts";
import { quote } from "../../util/text.ts";
import { type Exactness, exactness } from "./caveats.ts";
import {
  type Composition,
  copiesOf,
  couldRunDry,
  denominationCounts,
  pairGroups,
  withoutCards,
} from "./composition.ts";
import { insuranceValue, naturalChance, resplitsTaggedRanks } from "./game-value.ts";
import { HandEvaluator, UNSPLIT } from "./hand-evaluator.ts";
import { BIT_OF, DOUBLE, type HandMove, HIT, movesIn, SPLIT } from "./hand-rules.ts";
import { type GameModel, NONE, OPENING_STAKE } from "./model.ts";
import { SplitEvaluator } from "./split-evaluator.ts";
import { Subgame } from "./subgame.ts";
import { type WinLoss, winLossAfterDraw } from "./win-loss.ts";

export interface HandState {
  /** After a split, the card that was split comes first. */
  readonly cards: readonly Card[];
  readonly upCards: readonly Card[];
  /** The unseen cards, plus this hand's cards and the up cards. */
  readonly composition: Composition;
  /** How many hands the seat has. More than one means that this hand came from a split. */
  readonly hands: number;
  /** The number of the hand's stake in the model. */
  readonly stake: number;
}

interface DealerChance {
  total: number | "bust";
  natural: boolean;
  chance: number;
}

/** Every figure but `insurance` assumes that any peek found nothing. Values are per unit of the chips now on the hand. */
export interface HandValue extends Exactness {
  best: HandMove;
  /** `raise` is the largest raise, with best play after it. */
  ev: Partial<Record<HandMove | "hit-down", number>>;
  /** The chance that one more card busts the hand. */
  bustChance: number;
  /** How standing now would end. */
  standing: { win: number; push: number; lose: number };
  /** How the dealer would finish if this hand stood now; empty if the dealer would not draw against it. */
  bank: DealerChance[];
  /** Before any peek: the chance of the dealer's natural, and the expected net of one chip of insurance. */
  insurance: { chance: number; ev: number } | null;
}

export interface SolvedHand {
  readonly value: HandValue;
  /** How often the hand wins and loses after that move, with best play from there on. */
  winLossAfter(move: "hit" | "double" | "split"): WinLoss;
  /** The value of one card and no other change, after which the hand counts as doubled. */
  doubleForNothing(): number;
}

function checkReachable(model: GameModel, state: HandState, hand: number, first: number, up: number): void {
  const { book, openingCards } = model;
  const { cards, upCards, hands, stake } = state;
  const { title } = book.game.words;
  if (hand === BUST) throw badInput(`${cards.map(rankOf).join(" ")} is bust: it has no move left to value.`);
  if (cards.length < openingCards)
    throw badInput(`A hand in ${title} has at least ${openingCards} ${openingCards > 1 ? "cards" : "card"}.`);
  const shown = model.ups[0]!.denominations.length;
  if (up === NONE && shown === 0)
    throw badInput(
      `The ${book.game.words.dealer.toLowerCase()} shows no card before the player acts in ${title}.`,
    );
  if (up === NONE && shown > 1)
    throw badInput(`The dealer shows two cards in ${title}: give both as vs, such as --vs "T 6".`);
  if (up === NONE && upCards.length > 1)
    throw badInput(`The dealer shows one card, not ${quote(upCards.map(rankOf).join(" "))}.`);
  if (up === NONE) throw badInput("The dealer's up card is needed: give it as vs, such as --vs T.");
  const { table, node: upNode } = model.ups[up]!;
  if (model.graph.scores[upNode]!.natural)
    throw badInput("The dealer shows a natural, which ends the round.");
  if (
    hands > 1 &&
    !model.graph.cards.some((other) =>
      [other, cards[0]!].some((second) => model.maySplit([cards[0]!, second], 1, up)),
    )
  )
    throw badInput("These rules allow no split.");
  const { doubles } = model.stakesOf(stake);
  if (doubles > Math.min(cards.length - openingCards, book.moves.includes("double") ? book.maxDoubles : 0))
    throw badInput(
      `Under these rules a hand of ${cards.length} cards cannot have doubled ${doubles === 1 ? "once" : `${doubles} times`}.`,
    );
  const couldBeLastDrawn = (index: number): boolean =>
    (index > 0 || first === NONE) &&
    (model.handRules(model.hands.numberOf(cards.toSpliced(index, 1)), first, OPENING_STAKE).moves[table]! &
      (HIT | DOUBLE)) !==
      0;
  if (cards.length > openingCards && !cards.some((_, index) => couldBeLastDrawn(index)))
    throw badInput(`Under these rules that hand would have stood before it held ${cards.length} cards.`);
}

function standingChances(evaluator: HandEvaluator, hand: number, stake: number) {
  const { subgame } = evaluator;
  const { graph, hands } = subgame.model;
  const node = hands.nodeOf[hand]!;
  const { dealer, results } = evaluator.handRules(hand, stake);
  const pastPeek = evaluator.pastPeek(node);
  const standing = { win: 0, push: 0, lose: 0 };
  const finishes = new Map<string, DealerChance>();
  subgame.dealerChances(dealer, node, pastPeek).forEach((beforePeek, outcome) => {
    if (beforePeek < 1e-14) return;
    const score = graph.distinctScores[outcome]!;
    const chance = beforePeek / pastPeek;
    standing[results[outcome]! > 0 ? "win" : results[outcome]! < 0 ? "lose" : "push"] += chance;
    // A bust that is paid differently, such as a 22 that pushes, goes by its total.
    const total = outcome === dealer.usualBust ? "bust" : score.total;
    const key = `${total} ${score.natural}`;
    finishes.set(key, { total, natural: score.natural, chance: chance + (finishes.get(key)?.chance ?? 0) });
  });
  const order = ({ total, natural }: DealerChance): number =>
    total === "bust" ? Number.MAX_VALUE : total + Number(natural) / 4;
  // Where no draw could change the result, the dealer stops at the opening cards, so there is no finish to report.
  const takesCards = dealer.draws.includes(1) || subgame.model.book.deal.every((to) => to === "seats");
  const bank = takesCards ? [...finishes.values()].sort((a, b) => order(a) - order(b)) : [];
  return { bank, standing };
}

/** How often one hand of a split wins and loses, with no resplit, averaged over the two hands. */
function splitWinLoss({ model, up }: Subgame, { cards, composition }: HandState): WinLoss {
  const { graph } = model;
  const mayRunDry = couldRunDry(model, denominationCounts(model, composition), 2);
  const halves = [...new Map(cards.map((card, index) => [graph.denominationOf(card), index]))].map(
    ([first, index]) => {
      const shoe = denominationCounts(model, withoutCards(composition, cards.toSpliced(index, 1)));
      const evaluator = new HandEvaluator(new Subgame(model, up, shoe, mayRunDry), { ...UNSPLIT, first });
      return winLossAfterDraw(evaluator, model.hands.numberOf([cards[index]!]), OPENING_STAKE);
    },
  );
  const mean = (chance: keyof WinLoss): number => sum(halves.map((half) => half[chance])) / halves.length;
  return { win: mean("win"), lose: mean("lose") };
}

export function solveHandState(model: GameModel, state: HandState): SolvedHand {
  const { graph, book } = model;
  const { cards, upCards, composition, hands, stake } = state;
  const hand = model.hands.numberOf(cards);
  const [firstCard = NONE] = cards.map(graph.denominationOf);
  const first = hands > 1 ? firstCard : NONE;
  const up = model.upOf(upCards);
  checkReachable(model, state, hand, first, up);
  const node = model.hands.nodeOf[hand]!;
  const unseen = withoutCards(composition, [...cards, ...upCards]);
  const shoe = denominationCounts(model, composition);
  const maxHands = cards.length === 2 ? model.splitLimit(cards, hands, up) : 1;
  const mayRunDry = couldRunDry(model, shoe, maxHands);
  const subgame = new Subgame(model, up, shoe, mayRunDry);
  const evaluator = new HandEvaluator(subgame, { ...UNSPLIT, first });
  const pastPeek = evaluator.pastPeek(node);
  if (subgame.total === cards.length) throw badInput("Too few cards: none is left for the bank.");
  if (pastPeek === 0)
    throw badInput("Every card left gives the dealer blackjack, so the peek would have ended the round.");
  const group = pairGroups(model, firstCard).find((ranks) => ranks.includes(rankOf(cards[0]!))) ?? [];
  const split = {
    cards,
    maxHands,
    copies: copiesOf(unseen, group),
    splitStake: hands > 1 ? stake : undefined,
  };
  const moveValue = (move: HandMove): number =>
    move === "split"
      ? new SplitEvaluator(subgame).evaluate(split).value
      : evaluator.moveValue(hand, stake, BIT_OF[move]);

  const values = movesIn(evaluator.moves(hand, stake) | (maxHands > 1 ? SPLIT : 0)).map(
    (move) => [move, moveValue(move) / pastPeek] as const,
  );
  if (model.mayRaise(hand, stake)) values.push(["raise", model.raiseFactor * evaluator.value(hand, stake)]);
  const ev: HandValue["ev"] = Object.fromEntries(values);
  if (ev.hit !== undefined && book.moves.includes("hit-down")) ev["hit-down"] = ev.hit;
  const bustChances = graph.cards.map((_, drawn) =>
    childOf(graph, node, drawn) === BUST ? evaluator.chancePastPeek(node, drawn) : 0,
  );
  const natural = naturalChance(evaluator, hand, stake);
  // Even money is insurance under another name, so any offer counts.
  const sellsInsurance = book.makesOffers ? model.offerTo(hand, up) : model.isInsurable(hand, up);
  return {
    value: {
      best: values.reduce((leader, each) => (each[1] > leader[1] + 1e-12 ? each : leader))[0],
      ev,
      ...exactness({
        "dry-shoe": mayRunDry,
        "resplit-any": model.splitsAnyTwo && maxHands > 2,
        "resplit-tagged": resplitsTaggedRanks(model, split),
        "player-bank": book.banker?.family !== undefined,
      }),
      bustChance: sum(bustChances) / pastPeek,
      ...standingChances(evaluator, hand, stake),
      insurance: sellsInsurance ? { chance: natural, ev: insuranceValue(model, natural) } : null,
    },
    winLossAfter: (move) =>
      move === "split"
        ? splitWinLoss(subgame, state)
        : winLossAfterDraw(
            evaluator,
            hand,
            move === "double" ? model.stakeAfterDouble(hand, first, stake) : stake,
          ),
    doubleForNothing() {
      const stakes = model.stakesOf(stake);
      return (
        evaluator.drawValue(hand, model.stakeNumber({ ...stakes, doubles: stakes.doubles + 1 })) / pastPeek
      );
    },
  };
}
