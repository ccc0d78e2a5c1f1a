import { type Card, rankOf } from "../../core/cards.ts";
import { HALF, toNumber } from "../../core/chips.ts";
import { UpcardError } from "../../core/errors.ts";
import { mostInsurance } from "../../core/legality.ts";
import type { MoveName } from "../../core/moves.ts";
import { handAt, type Round } from "../../core/round.ts";
import { type SolvedHand, solvePosition } from "../solver/hand.ts";
import type { Model } from "../solver/model.ts";
import { fullStock, without } from "../solver/stock.ts";
import { type Advice, bestOf, ranked, type SideBet } from "./advice.ts";
import { cardsOnShow, chartCards } from "./known-cards.ts";
import { insuranceWhy } from "./offer.ts";
import { reasonAgainst } from "./reasons.ts";
import { sum } from "./unseen.ts";

/** A shoe that lets the bank finish less often than this is about to have its discards shuffled in. */
const ENOUGH_TO_FINISH = 0.999;

function solve(model: Model, round: Round, known: readonly Card[]): SolvedHand {
  const { cards, box, doubled } = handAt(round, round.turn);
  const stock = new Map(without(fullStock(model), known));
  // The solver deals the hand and the up card itself.
  for (const rank of [...cards, ...round.bank.cards].map(rankOf)) stock.set(rank, (stock.get(rank) ?? 0) + 1);
  const hands = round.hands.filter((hand) => hand.box === box).length;
  return solvePosition(model, { cards, upCard: round.bank.upCard, stock, hands, doubled });
}

const asEstimate = (solved: SolvedHand): SolvedHand => ({
  ...solved,
  value: { ...solved.value, exact: false },
});

/** Where too few cards are unseen, the discards count as back in the shoe; failing that, it counts as full. */
function solveSeen(model: Model, round: Round, seen: readonly Card[]): SolvedHand {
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
  values: Advice["values"],
  { value, endingAfter }: SolvedHand,
): Pick<Advice, "why" | "whyNot"> {
  const endings = {
    stand: { win: value.standing.win, lose: value.standing.lose },
    ...("hit" in values && { hit: endingAfter("hit") }),
    ...("double" in values && { double: endingAfter("double") }),
  };
  const prospects = { values, endings, bust: value.bustChance };
  const rivals = ranked(values).slice(1);
  return {
    why: reasonAgainst(prospects),
    whyNot: Object.fromEntries(rivals.map(([move]) => [move, reasonAgainst(prospects, move)])),
  };
}

function sideBetOf(model: Model, round: Round, { chance, ev }: { chance: number; ev: number }): SideBet {
  const isLastHand = round.hands[round.turn + 1]?.box !== handAt(round, round.turn).box;
  return {
    perChip: ev,
    most: toNumber(mostInsurance(round)),
    lapsesOn: isLastHand ? ["stand", "surrender"] : [],
    why: insuranceWhy(model, chance),
  };
}

export function advisePlay(
  model: Model,
  round: Round,
  moves: readonly MoveName[],
  seen: readonly Card[] | null,
): Advice {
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
  const [best, value] = bestOf(plays);
  const advice = {
    best,
    values: plays,
    ...reasonsFor(plays, outlook),
    stake: toNumber(hand.stake),
    exact: solved.exact,
  };
  if (!moves.includes("insure") || !solved.insurance) return advice;
  const sideBet = sideBetOf(model, round, solved.insurance);
  const values = { ...plays, insure: value + sideBet.perChip * sideBet.most };
  return { ...advice, best: bestOf(values)[0], values, sideBet };
}
