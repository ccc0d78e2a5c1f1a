import { type Card, rankOf } from "../../core/cards.ts";
import { HALF, toNumber } from "../../core/chips.ts";
import { UpcardError } from "../../core/errors.ts";
import { maxInsurance } from "../../core/legality.ts";
import type { MoveName } from "../../core/moves.ts";
import { handAt, type Round } from "../../core/round.ts";
import { at } from "../../util/data.ts";
import { couldRunDry, denominationCounts, fullComposition, withoutCards } from "../solver/composition.ts";
import { insuranceValue } from "../solver/game-value.ts";
import { HandEvaluator, UNSPLIT, type WinLoss, WinLossEvaluator } from "../solver/hand-evaluator.ts";
import { childOf, EMPTY } from "../solver/hand-graph.ts";
import { type HandState, type SolvedHand, solveHandState } from "../solver/hand-value.ts";
import { type GameModel, NONE } from "../solver/model.ts";
import { Subgame } from "../solver/subgame.ts";
import { bestOf, type InsuranceAdvice, type Rationale, rankedMoves, type Valuation } from "./advice.ts";
import { cardsOnShow, chartCards } from "./known-cards.ts";
import { reasonAgainst } from "./reasons.ts";

/** A shoe that lets the bank finish less often than this is about to have its discards shuffled in. */
const ENOUGH_TO_FINISH = 0.999;

interface Outlook extends SolvedHand {
  readonly position: HandState;
}

function solve(model: GameModel, round: Round, known: readonly Card[]): Outlook {
  const { cards, box, doubled } = handAt(round, round.turn);
  const stock = new Map(withoutCards(fullComposition(model), known));
  // The solver deals the hand and the up card itself.
  for (const rank of [...cards, ...round.dealer.cards].map(rankOf))
    stock.set(rank, (stock.get(rank) ?? 0) + 1);
  const hands = round.hands.filter((hand) => hand.box === box).length;
  const position = { cards, upCard: round.dealer.upCard, composition: stock, hands, doubled };
  return { ...solveHandState(model, position), position };
}

const asEstimate = (solved: Outlook): Outlook => ({
  ...solved,
  value: { ...solved.value, exact: false },
});

/** Where too few cards are unseen, the discards count as back in the shoe; failing that, it counts as full. */
function solveSeen(model: GameModel, round: Round, seen: readonly Card[]): Outlook {
  for (const known of [seen, cardsOnShow(round)]) {
    try {
      const solved = solve(model, round, known);
      if (sum(solved.value.bank.map(({ chance }) => chance)) >= ENOUGH_TO_FINISH)
        return known === seen ? solved : asEstimate(solved);
    } catch (error) {
      if (!(error instanceof UpcardError)) throw error;
    }
  }
  return asEstimate(solve(model, round, chartCards(round)));
}

function reasonsFor(
  model: GameModel,
  values: Valuation["values"],
  { value, winLossAfter: endingAfter, position }: Outlook,
): Pick<Valuation, "why" | "whyNot"> {
  const endings = {
    stand: { win: value.standing.win, lose: value.standing.lose },
    ...("hit" in values && { hit: endingAfter("hit") }),
    ...("double" in values && { double: endingAfter("double") }),
    ...("split" in values && { split: splitEnding(model, position) }),
  };
  const prospects = { values, endings, bust: value.bustChance };
  const rivals = rankedMoves(values).slice(1);
  return {
    why: reasonAgainst(prospects),
    whyNot: Object.fromEntries(rivals.map(([move]) => [move, reasonAgainst(prospects, move)])),
  };
}

function sideBetOf(
  model: GameModel,
  round: Round,
  { chance, ev }: { chance: number; ev: number },
): InsuranceAdvice {
  const isLastHand = round.hands[round.turn + 1]?.box !== handAt(round, round.turn).box;
  return {
    perChip: ev,
    most: toNumber(maxInsurance(round)),
    lapsesOn: isLastHand ? ["stand", "surrender"] : [],
    why: insuranceWhy(model, chance),
  };
}

export function advisePlay(
  model: GameModel,
  round: Round,
  moves: readonly MoveName[],
  seen: readonly Card[] | null,
): Valuation {
  const hand = handAt(round, round.turn);
  const stake = toNumber(hand.stake) || 1;
  const outlook = seen ? solveSeen(model, round, seen) : solve(model, round, chartCards(round));
  const solved = outlook.value;
  // A 21 that is held open for insurance may still be surrendered, which the solver never considers.
  const perChip = { surrender: -HALF[0] / HALF[1], ...solved.ev };
  const plays = Object.fromEntries(
    Object.entries(perChip)
      .filter(([move]) => moves.includes(move as MoveName))
      .sort(([a], [b]) => Number(b === solved.best) - Number(a === solved.best))
      .map(([move, value]) => [move, value * stake]),
  );
  const [best] = bestOf(plays);
  const advice = {
    best,
    values: plays,
    ...reasonsFor(model, plays, outlook),
    stake: toNumber(hand.stake),
    exact: solved.exact,
  };
  if (!moves.includes("insure") || !solved.insurance) return advice;
  const sideBet = sideBetOf(model, round, solved.insurance);
  const insure = sideBet.perChip * sideBet.most;
  const gains = bestOf({ decline: 0, insure })[0] === "insure";
  return { ...advice, best: gains ? "insure" : best, values: { ...plays, insure }, sideBet };
}

export function insuranceWhy({ book }: GameModel, chance: number): Rationale {
  const [won, staked] = book.insurance?.pays ?? [0, 1];
  return { kind: "insurance", chance, breakEven: staked / (won + staked) };
}

/** Insurance or even money before the peek, when all turns on the hole card: any one of those unseen. */
export function adviseOffer(
  model: GameModel,
  round: Round,
  moves: readonly MoveName[],
  known: readonly Card[],
): Valuation {
  const { book, dealer } = round;
  const hand = handAt(round, round.turn);
  const counts = unseenCounts(model, known);
  const scores = model.graph.cards.map((hole) => book.score([hole, ...dealer.cards], false));
  const chance = sum(counts.filter((_, kind) => at(scores, kind).natural)) / sum(counts);
  const advice = (values: Valuation["values"], why: Rationale): Valuation => ({
    best: bestOf(values)[0],
    values,
    why,
    stake: toNumber(hand.stake),
    exact: true,
  });
  if (moves.includes("insure")) {
    const insure = toNumber(maxInsurance(round)) * insuranceValue(model, chance);
    return advice({ decline: 0, insure }, insuranceWhy(model, chance));
  }
  const netIf = (natural: boolean): number =>
    toNumber(
      book.showdown(
        hand,
        at(
          scores,
          scores.findIndex((score) => score.natural === natural),
        ),
      ).net,
    );
  const [matched, paid, sure] = [netIf(true), netIf(false), toNumber(hand.stake)];
  return advice(
    { decline: chance * matched + (1 - chance) * paid, "even-money": sure },
    { kind: "even-money", chance, breakEven: (paid - sure) / (paid - matched) },
  );
}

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

/** How a hand of the split ends with best play and no further split, averaged over the two. */
export function splitEnding(model: GameModel, { cards, upCard, composition: stock }: HandState): WinLoss {
  const { graph } = model;
  const up = upCard ? graph.denominationOf(upCard) : NONE;
  const dry = couldRunDry(model, denominationCounts(model, stock), 2);
  function endingFrom(card: Card): WinLoss {
    const shoe = denominationCounts(model, withoutCards(stock, cards.toSpliced(cards.indexOf(card), 1)));
    const matchup = new Subgame(model, up, shoe, dry);
    const first = graph.denominationOf(card);
    const pass = new HandEvaluator(matchup, { ...UNSPLIT, first }, undefined);
    const node = childOf(graph, EMPTY, first);
    const { win, lose } = new WinLossEvaluator(matchup, pass).drawing(node, 0);
    return { win: win / pass.pastPeek(node), lose: lose / pass.pastPeek(node) };
  }
  const unlikeCards = [...new Map(cards.map((card) => [graph.denominationOf(card), card])).values()];
  const endings = unlikeCards.map(endingFrom);
  const mean = (chance: keyof WinLoss): number => sum(endings.map((each) => each[chance])) / endings.length;
  return { win: mean("win"), lose: mean("lose") };
}

/** How many of each kind are not among the `known` cards. */
export const unseenCounts = (model: GameModel, known: readonly Card[]): number[] => [
  ...denominationCounts(model, withoutCards(fullComposition(model), known)),
];

export const sum = (numbers: readonly number[]): number => numbers.reduce((total, each) => total + each, 0);
