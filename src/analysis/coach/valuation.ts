// Values the moves of a round's open decision, in chips. A hand in play goes to the solver. An offer before the peek
// and a banker's turn are simple enough to value here, from the counts of the unseen cards.
import type { Card } from "../../core/cards.ts";
import { toNumber } from "../../core/chips.ts";
import { UpcardError } from "../../core/errors.ts";
import { type Hand, outcomeAgainst, riding } from "../../core/hand.ts";
import { doubleCost, freeMoves, isFree, maxInsurance, raiseCost } from "../../core/legality.ts";
import type { MoveName } from "../../core/moves.ts";
import { type Decision, handAt, type Round } from "../../core/round.ts";
import { at, sum } from "../../util/data.ts";
import { denominationCounts, fullComposition, kindOfCard, withoutCards } from "../solver/composition.ts";
import { insuranceValue } from "../solver/game-value.ts";
import { type SolvedHand, solveHandState } from "../solver/hand-value.ts";
import { type GameModel, modelFor } from "../solver/model.ts";
import { bestOf, type InsuranceAdvice, type Rationale, type Valuation } from "./advice.ts";
import { bankValues } from "./family-bank.ts";
import { cardsOnShow, chartCards, checkOwnCard, ownCardsIn } from "./known-cards.ts";
import { handRationales, insuranceRationale } from "./reasons.ts";

/** A shoe that lets the dealer finish less often than this is about to have its discards shuffled in. */
const MIN_FINISH_CHANCE = 0.999;

export function valueDecision(
  round: Round,
  { by, moves }: Decision,
  seen: readonly Card[] | null,
): Valuation {
  const model = modelFor(round.book);
  const isFamily = round.book.banker?.family !== undefined;
  if (by === "bank") return (isFamily ? valueFamilyBank : valueBankerTurn)(model, round);
  if (round.phase === "offers") return valueOffer(model, round, moves, seen ?? chartCards(round));
  checkOwnCard(round);
  const valuation = valuePlay(model, round, moves, seen);
  return isFamily ? { ...valuation, exact: false, assumes: "house-bank" } : valuation;
}

/** A raise multiplies every result alike, so a raised hand is played as one that was not. */
export const stakeNumberOf = (model: GameModel, hand: Hand): number =>
  model.stakeNumber(hand.stake > hand.bet && !hand.doubled ? { ...hand, stake: hand.bet } : hand);

const unseenCounts = (model: GameModel, known: readonly Card[]): Float64Array =>
  denominationCounts(model, withoutCards(fullComposition(model), known));

function solveKnowing(model: GameModel, round: Round, known: readonly Card[]): SolvedHand {
  const hand = handAt(round, round.turn);
  const { cards, box } = hand;
  const composition = new Map(withoutCards(fullComposition(model), known));
  // The solver deals the hand and the up card itself, so they go back into the shoe.
  for (const card of [...cards, ...round.dealer.cards]) {
    const kind = kindOfCard(composition, card);
    composition.set(kind, (composition.get(kind) ?? 0) + 1);
  }
  const hands = round.hands.filter((other) => other.box === box).length;
  return solveHandState(model, {
    cards,
    upCards: round.dealer.cards,
    composition,
    hands,
    stake: stakeNumberOf(model, hand),
  });
}

export const solveFromFullShoe = (model: GameModel, round: Round): SolvedHand =>
  solveKnowing(model, round, chartCards(round));

const asEstimate = (hand: SolvedHand): SolvedHand => ({ ...hand, value: { ...hand.value, exact: false } });

/** If too few cards are unseen, the discards count as back in the shoe. If that fails too, the shoe counts as full. */
function solveFromSeen(model: GameModel, round: Round, seen: readonly Card[]): SolvedHand {
  const own = ownCardsIn(round).map(({ card }) => card);
  for (const known of [seen, cardsOnShow(round)]) {
    try {
      const solved = solveKnowing(model, round, [...known, ...own]);
      if (sum(solved.value.bank.map(({ chance }) => chance)) >= MIN_FINISH_CHANCE)
        return known === seen ? solved : asEstimate(solved);
    } catch (error) {
      if (!(error instanceof UpcardError)) throw error;
    }
  }
  return asEstimate(solveFromFullShoe(model, round));
}

/** What each of the moves that play the hand is worth, at the amounts that the purses allow. */
export function playValues(
  round: Round,
  moves: readonly MoveName[],
  solved: SolvedHand,
): Pick<Valuation, "values" | "smallDouble" | "smallRaise" | "stake"> {
  const hand = handAt(round, round.turn);
  const stake = toNumber(riding(hand));
  const { ev, best: solverBest } = solved.value;
  const perChip: Partial<Record<MoveName, number>> = { ...ev };
  const [, played] = bestOf(perChip, "raise");
  const smallRaise = moves.includes("raise") && {
    forNothing: played * stake,
    most: toNumber(raiseCost(round)),
  };
  if (smallRaise) perChip.raise = played * (1 + smallRaise.most / stake);
  const maySize = moves.includes("double") && round.book.doubleForLess && !isFree(round.book, "double", hand);
  const smallDouble = maySize && {
    forNothing: solved.doubleForNothing() * stake,
    most: toNumber(doubleCost(round)),
  };
  if (smallDouble && ev.double !== undefined) {
    // A short purse doubles for less, and the value lies between those of a double for nothing and a whole one.
    const share = smallDouble.most / stake;
    perChip.double = share * ev.double + ((1 - share) * smallDouble.forNothing) / stake;
  }
  const values = Object.fromEntries(
    Object.entries(perChip)
      .filter(([move]) => moves.includes(move as MoveName))
      .sort(([a], [b]) => Number(b === solverBest) - Number(a === solverBest))
      .map(([move, value]) => [move, value * (stake || 1)]),
  );
  return { values, ...(smallDouble && { smallDouble }), ...(smallRaise && { smallRaise }), stake };
}

function valuePlay(
  model: GameModel,
  round: Round,
  moves: readonly MoveName[],
  seen: readonly Card[] | null,
): Valuation {
  const hand = handAt(round, round.turn);
  const solved = seen ? solveFromSeen(model, round, seen) : solveFromFullShoe(model, round);
  const { exact, insurance } = solved.value;
  const { values, ...amounts } = playValues(round, moves, solved);
  const [best] = bestOf(values);
  const reasons = handRationales(values, solved, {
    hasPlainStakes: hand.free === 0 && freeMoves(round).length === 0,
    hasOnlyBonuses: !round.book.moves.some((move) => move === "double" || move === "surrender"),
    facesPerson: round.book.banker !== undefined,
  });
  const valuation = { best, values, ...reasons, ...amounts, exact };
  if (!moves.includes("insure") || !insurance) return valuation;
  const isLastHand = round.hands[round.turn + 1]?.box !== hand.box;
  const sideBet: InsuranceAdvice = {
    perChip: insurance.ev,
    most: toNumber(maxInsurance(round)),
    lapsesOn: isLastHand ? ["stand", "surrender"] : [],
    why: insuranceRationale(model.book, insurance.chance),
  };
  const insure = sideBet.perChip * sideBet.most;
  const gains = bestOf({ decline: 0, insure })[0] === "insure";
  return { ...valuation, best: gains ? "insure" : best, values: { ...values, insure }, sideBet };
}

/** Insurance or even money before the peek. Both depend only on the hole card, which is any unseen card. */
function valueOffer(
  model: GameModel,
  round: Round,
  moves: readonly MoveName[],
  known: readonly Card[],
): Valuation {
  const { book, dealer } = round;
  const hand = handAt(round, round.turn);
  const stake = toNumber(hand.stake);
  const counts = unseenCounts(model, known);
  const scores = model.graph.cards.map((hole) => book.score([hole, ...dealer.cards], false));
  const chance = sum(counts.filter((_, hole) => at(scores, hole).natural)) / sum(counts);
  function valuation(values: Valuation["values"], why: Rationale): Valuation {
    return { best: bestOf(values)[0], values, why, stake, exact: true };
  }
  if (!moves.includes("even-money")) {
    const insure = toNumber(maxInsurance(round)) * insuranceValue(model, chance);
    // A withdrawal can leave the offer open with nothing but its refusal.
    const values = moves.includes("insure") ? { decline: 0, insure } : { decline: 0 };
    return valuation(values, insuranceRationale(book, chance));
  }
  function netIf(natural: boolean): number {
    const hole = scores.findIndex((score) => score.natural === natural);
    return hole < 0 ? 0 : toNumber(outcomeAgainst(book, hand, at(scores, hole)).net);
  }
  const [matched, paid] = [netIf(true), netIf(false)];
  return valuation(
    { decline: chance * matched + (1 - chance) * paid, "even-money": stake },
    { kind: "even-money", chance, breakEven: (paid - stake) / (paid - matched) },
  );
}

function valueFamilyBank(model: GameModel, round: Round): Valuation {
  const { stand, hit, bust, beaten, stake } = bankValues(model, round);
  const values = { stand, hit };
  const [best] = bestOf(values);
  const why: Rationale = { kind: best === "hit" ? "bank-draws" : "bank-stands", bust, beaten };
  return { best, values, why, stake, exact: false, assumes: "sound-seats" };
}

/** Whether a bank that holds these cards beats the only hand at the table. */
export const isBankAhead = (round: Round, cards: readonly Card[]): boolean =>
  round.book.showdown(handAt(round, 0), round.book.score(cards, false)).result === "lose";

/** A banker sees the hand to beat, so best play is to draw until that hand is beaten. */
function valueBankerTurn(model: GameModel, round: Round): Valuation {
  const { book, dealer } = round;
  const hand = handAt(round, 0);
  const counts = unseenCounts(model, cardsOnShow(round));

  function meanOverNextCard(cards: readonly Card[], valueAfter: (longer: readonly Card[]) => number): number {
    const left = sum(counts);
    let mean = 0;
    for (const [denomination, card] of model.graph.cards.entries()) {
      const copies = at(counts, denomination);
      if (copies === 0) continue;
      counts[denomination] = copies - 1;
      mean += (copies / left) * valueAfter([...cards, card]);
      counts[denomination] = copies;
    }
    return mean;
  }

  function winChance(cards: readonly Card[]): number {
    if (isBankAhead(round, cards)) return 1;
    return book.banker?.mayDraw(book.score(cards, false)) ? meanOverNextCard(cards, winChance) : 0;
  }

  const stake = toNumber(hand.stake) || 1;
  const ahead = isBankAhead(round, dealer.cards);
  const win = meanOverNextCard(dealer.cards, winChance);
  const bust = meanOverNextCard(dealer.cards, (cards) => Number(book.score(cards, false).bust));
  return {
    best: ahead ? "stand" : "hit",
    values: { stand: ahead ? stake : -stake, hit: stake * (2 * win - 1) },
    why: { kind: ahead ? "bank-ahead" : "bank-behind", bust, win },
    stake: toNumber(hand.stake),
    exact: true,
  };
}
