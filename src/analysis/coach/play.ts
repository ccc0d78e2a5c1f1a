import { type Card, rankOf } from "../../core/cards.ts";
import { HALF, toNumber } from "../../core/chips.ts";
import { UpcardError } from "../../core/errors.ts";
import { mostInsurance } from "../../core/legality.ts";
import type { MoveName } from "../../core/moves.ts";
import { handAt, type Round } from "../../core/round.ts";
import { type HandValue, handValue } from "../solver/hand.ts";
import type { Model } from "../solver/model.ts";
import { fullStock, without } from "../solver/stock.ts";
import { type Advice, bestOf, type SideBet, type Why } from "./advice.ts";
import { cardsOnShow, chartCards } from "./known-cards.ts";
import { insuranceWhy } from "./offer.ts";
import { sum } from "./unseen.ts";

/** A shoe that lets the bank finish less often than this is about to have its discards shuffled in. */
const ENOUGH_TO_FINISH = 0.999;

function solve(model: Model, round: Round, known: readonly Card[]): HandValue {
  const { cards, box, doubled } = handAt(round, round.turn);
  const stock = new Map(without(fullStock(model), known));
  // The solver deals the hand and the up card itself.
  for (const rank of [...cards, ...round.bank.cards].map(rankOf)) stock.set(rank, (stock.get(rank) ?? 0) + 1);
  const hands = round.hands.filter((hand) => hand.box === box).length;
  return handValue(model, { cards, upCard: round.bank.upCard, stock, hands, doubled });
}

/** Where too few cards are unseen, the discards count as back in the shoe; failing that, it counts as full. */
function solveSeen(model: Model, round: Round, seen: readonly Card[]): HandValue {
  for (const known of [seen, cardsOnShow(round)]) {
    try {
      const value = solve(model, round, known);
      if (sum(value.bank.map(({ chance }) => chance)) >= ENOUGH_TO_FINISH)
        return known === seen ? value : { ...value, exact: false };
    } catch (error) {
      if (!(error instanceof UpcardError)) throw error;
    }
  }
  return { ...solve(model, round, chartCards(round)), exact: false };
}

function whyOf(values: Advice["values"], { bustChance, standing, bank }: HandValue): Why {
  const [best, value] = bestOf(values);
  if (best === "split" || best === "surrender")
    return { kind: best, value, otherwise: bestOf(values, best)[1] };
  return {
    kind: best === "hit" || best === "double" ? best : "stand",
    bust: bustChance,
    win: standing.win,
    lose: standing.lose,
    bankBust: bank.find(({ total }) => total === "bust")?.chance ?? 0,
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
  const solved = seen ? solveSeen(model, round, seen) : solve(model, round, chartCards(round));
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
    why: whyOf(plays, solved),
    staked: hand.stake > 0,
    exact: solved.exact,
  };
  if (!moves.includes("insure") || !solved.insurance) return advice;
  const sideBet = sideBetOf(model, round, solved.insurance);
  const values = { ...plays, insure: value + sideBet.perChip * sideBet.most };
  return { ...advice, best: bestOf(values)[0], values, sideBet };
}
