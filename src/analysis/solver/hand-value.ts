// Values each legal move of one hand in play, with the chances that explain those values.
import { type Card, rankOf } from "../../core/cards.ts";
import { badInput } from "../../core/errors.ts";
import { sum } from "../../util/data.ts";
import { type Exactness, exactness } from "./caveats.ts";
import {
  type Composition,
  copiesOf,
  couldRunDry,
  denominationCounts,
  pairGroups,
  withoutCards,
} from "./composition.ts";
import { insuranceValue } from "./game-value.ts";
import { HandEvaluator, UNSPLIT, type WinLoss, winLossAfterDraw } from "./hand-evaluator.ts";
import { BUST, childOf, EMPTY, nodeOf } from "./hand-graph.ts";
import { BIT_OF, DOUBLE, type GameModel, type HandMove, HIT, movesIn, NONE, SPLIT } from "./model.ts";
import { SplitEvaluator } from "./split-evaluator.ts";
import { Subgame } from "./subgame.ts";

export interface HandState {
  /** After a split, the card that was split comes first. */
  readonly cards: readonly Card[];
  readonly upCard: Card | undefined;
  /** The unseen cards, plus this hand's cards and the up card. */
  readonly composition: Composition;
  /** How many hands the seat has. More than one means that this hand came from a split. */
  readonly hands: number;
  readonly doubled: boolean;
}

interface DealerChance {
  total: number | "bust";
  natural: boolean;
  chance: number;
}

/** Every figure but `insurance` assumes that any peek found nothing. Values are per unit of the present stake. */
export interface HandValue extends Exactness {
  best: HandMove;
  ev: Partial<Record<HandMove, number>>;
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
}

function checkReachable(model: GameModel, state: HandState, node: number, first: number): void {
  const { book, graph, openingCards } = model;
  const { cards, upCard, hands } = state;
  const { title } = book.game.words;
  if (node === BUST) throw badInput(`${cards.map(rankOf).join(" ")} is bust: it has no move left to value.`);
  if (cards.length < openingCards)
    throw badInput(`A hand in ${title} has at least ${openingCards} ${openingCards > 1 ? "cards" : "card"}.`);
  const showsCard = !model.upDenominations.includes(NONE);
  if (upCard && !showsCard) throw badInput(`The bank shows no card before the player acts in ${title}.`);
  if (!upCard && showsCard) throw badInput("The dealer's up card is needed: give it as vs, such as --vs T.");
  if (hands > 1 && model.splitLimit([cards[0]!, cards[0]!], 1) === 1)
    throw badInput("These rules allow no split.");
  const couldBeLastDrawn = (index: number): boolean =>
    (index > 0 || first === NONE) &&
    (model.handRules(nodeOf(graph, cards.toSpliced(index, 1)), first, 0).moves & (HIT | DOUBLE)) !== 0;
  if (cards.length > openingCards && !cards.some((_, index) => couldBeLastDrawn(index)))
    throw badInput(`Under these rules that hand would have stood before it held ${cards.length} cards.`);
}

function standingChances(evaluator: HandEvaluator, node: number, doubled: number) {
  const { subgame } = evaluator;
  const { policy, payoffs } = evaluator.handRules(node, doubled);
  const standing = { win: 0, push: 0, lose: 0 };
  const finishes: DealerChance[] = [];
  subgame.dealerChances(policy, node).forEach((beforePeek, outcome) => {
    const { total, bust, natural } = subgame.model.outcomes[outcome]!;
    if (beforePeek < 1e-14 || (natural && subgame.peekedFor !== NONE)) return;
    const chance = beforePeek / evaluator.pastPeek(node);
    standing[payoffs[outcome]! > 0 ? "win" : payoffs[outcome]! < 0 ? "lose" : "push"] += chance;
    finishes.push({ total: bust ? "bust" : total, natural, chance });
  });
  const order = ({ total, natural }: DealerChance): number =>
    total === "bust" ? Number.MAX_VALUE : total + Number(natural);
  // Where no draw could change the result, the dealer stops at the opening cards, so there is no finish to report.
  const bank = subgame.model.dealerEverDraws(policy) ? finishes.sort((a, b) => order(a) - order(b)) : [];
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
      return winLossAfterDraw(evaluator, childOf(graph, EMPTY, first), 0);
    },
  );
  const mean = (chance: keyof WinLoss): number => sum(halves.map((half) => half[chance])) / halves.length;
  return { win: mean("win"), lose: mean("lose") };
}

export function solveHandState(model: GameModel, state: HandState): SolvedHand {
  const { graph, book } = model;
  const { cards, upCard, composition, hands } = state;
  const node = nodeOf(graph, cards);
  const [firstCard = NONE, secondCard = NONE] = cards.map(graph.denominationOf);
  const first = hands > 1 ? firstCard : NONE;
  checkReachable(model, state, node, first);
  const unseen = withoutCards(composition, upCard ? [...cards, upCard] : cards);
  const doubled = Number(state.doubled);
  const shoe = denominationCounts(model, composition);
  const maxHands = cards.length === 2 ? model.splitLimit(cards, hands) : 1;
  const mayRunDry = couldRunDry(model, shoe, maxHands);
  const subgame = new Subgame(model, upCard ? graph.denominationOf(upCard) : NONE, shoe, mayRunDry);
  const evaluator = new HandEvaluator(subgame, { ...UNSPLIT, first });
  const pastPeek = evaluator.pastPeek(node);
  if (subgame.total === cards.length) throw badInput("Too few cards: none is left for the bank.");
  if (pastPeek === 0)
    throw badInput("Every card left gives the dealer blackjack, so the peek would have ended the round.");

  function moveValue(move: HandMove): number {
    if (move !== "split") return evaluator.moveValue(node, doubled, BIT_OF[move]);
    const group = pairGroups(model, firstCard).find((ranks) => ranks.includes(rankOf(cards[0]!))) ?? [];
    return new SplitEvaluator(subgame).value(firstCard, secondCard, maxHands, copiesOf(unseen, group));
  }

  const { moves, policy } = evaluator.handRules(node, doubled);
  const values = movesIn(moves | (maxHands > 1 ? SPLIT : 0)).map(
    (move) => [move, moveValue(move) / pastPeek] as const,
  );
  const bustChances = graph.cards.map((_, drawn) =>
    childOf(graph, node, drawn) === BUST ? evaluator.chancePastPeek(node, drawn) : 0,
  );
  const natural = subgame.naturalChance(policy, node);
  // Even money is insurance under another name, so any offer counts.
  const sellsInsurance = book.offer ? model.offerTo(node, subgame.up) : upCard && subgame.insurable;
  return {
    value: {
      best: values.reduce((leader, each) => (each[1] > leader[1] + 1e-12 ? each : leader))[0],
      ev: Object.fromEntries(values),
      ...exactness({ "dry-shoe": mayRunDry, "resplit-any": model.splitsAnyTwo && maxHands > 2 }),
      bustChance: sum(bustChances) / pastPeek,
      ...standingChances(evaluator, node, doubled),
      insurance: sellsInsurance ? { chance: natural, ev: insuranceValue(model, natural) } : null,
    },
    winLossAfter: (move) =>
      move === "split"
        ? splitWinLoss(subgame, state)
        : winLossAfterDraw(evaluator, node, move === "double" ? 1 : doubled),
  };
}
