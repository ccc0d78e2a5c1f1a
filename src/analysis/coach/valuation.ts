import { type Card, rankOf } from "../../core/cards.ts";
import { HALF, toNumber } from "../../core/chips.ts";
import { UpcardError } from "../../core/errors.ts";
import { maxInsurance } from "../../core/legality.ts";
import type { MoveName } from "../../core/moves.ts";
import { handAt, type Round } from "../../core/round.ts";
import { fullComposition, without } from "../solver/composition.ts";
import { type Position, type SolvedHand, solvePosition } from "../solver/hand-value.ts";
import type { GameModel } from "../solver/model.ts";
import { bestOf, ranked, type SideBet, type Valuation } from "./advice.ts";
import { cardsOnShow, chartCards } from "./known-cards.ts";
import { insuranceWhy } from "./offer.ts";
import { reasonAgainst } from "./reasons.ts";
import { splitEnding } from "./split-ending.ts";
import { sum } from "./unseen.ts";

/** A shoe that lets the bank finish less often than this is about to have its discards shuffled in. */
const ENOUGH_TO_FINISH = 0.999;

interface Outlook extends SolvedHand {
  readonly position: Position;
}

function solve(model: GameModel, round: Round, known: readonly Card[]): Outlook {
  const { cards, box, doubled } = handAt(round, round.turn);
  const stock = new Map(without(fullComposition(model), known));
  // The solver deals the hand and the up card itself.
  for (const rank of [...cards, ...round.dealer.cards].map(rankOf))
    stock.set(rank, (stock.get(rank) ?? 0) + 1);
  const hands = round.hands.filter((hand) => hand.box === box).length;
  const position = { cards, upCard: round.dealer.upCard, stock, hands, doubled };
  return { ...solvePosition(model, position), position };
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
  { value, endingAfter, position }: Outlook,
): Pick<Valuation, "why" | "whyNot"> {
  const endings = {
    stand: { win: value.standing.win, lose: value.standing.lose },
    ...("hit" in values && { hit: endingAfter("hit") }),
    ...("double" in values && { double: endingAfter("double") }),
    ...("split" in values && { split: splitEnding(model, position) }),
  };
  const prospects = { values, endings, bust: value.bustChance };
  const rivals = ranked(values).slice(1);
  return {
    why: reasonAgainst(prospects),
    whyNot: Object.fromEntries(rivals.map(([move]) => [move, reasonAgainst(prospects, move)])),
  };
}

function sideBetOf(model: GameModel, round: Round, { chance, ev }: { chance: number; ev: number }): SideBet {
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
