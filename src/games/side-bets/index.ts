// The side bets of the games that are dealt as Blackjack. Each function gives the place of a line in its pay table.
import { FRENCH, isRed, rankOf, suitOf } from "../../core/cards.ts";
import type { SideBet, SideBetCards } from "../../core/definition.ts";
import { games as english } from "../../locales/en/games.ts";
import { at } from "../../util/data.ts";
import { pointsOf, scoreWithSoftAce } from "../common/twenty-one.ts";

/** The place of the first condition that holds. */
function firstOf(...conditions: readonly boolean[]): number | undefined {
  const place = conditions.indexOf(true);
  return place < 0 ? undefined : place;
}

function perfectPairs({ cards: [first, second] }: SideBetCards): number | undefined {
  if (rankOf(first) !== rankOf(second)) return undefined;
  return firstOf(first === second, isRed(first) === isRed(second), true);
}

function threeCardPoker({ cards, upCard }: SideBetCards): number | undefined {
  const three = [...cards, upCard];
  const [low = 0, middle = 0, high = 0] = three
    .map((card) => FRENCH.ranks.indexOf(rankOf(card)))
    .sort((a, b) => a - b);
  const isFlush = cards.every((card) => suitOf(card) === suitOf(upCard));
  const isAceHigh = low === 0 && high === FRENCH.ranks.length - 1;
  const isStraight = high === middle + 1 && (middle === low + 1 || isAceHigh);
  return firstOf(low === high && isFlush, isStraight && isFlush, low === high, isStraight, isFlush);
}

function luckyLadies({ cards, dealerNatural }: SideBetCards): number | undefined {
  if (scoreWithSoftAce(cards.map((card) => pointsOf(rankOf(card)))).total !== 20) return undefined;
  const [first, second] = cards;
  const areLadies = first === "Qh" && second === "Qh";
  return firstOf(
    areLadies && dealerNatural,
    areLadies,
    first === second,
    suitOf(first) === suitOf(second),
    true,
  );
}

const matchDealer = ({ cards, upCard }: SideBetCards): number[] =>
  cards.filter((card) => rankOf(card) === rankOf(upCard)).map((card) => (card === upCard ? 0 : 1));

function sideBet(
  name: keyof typeof english.sideBets,
  odds: readonly number[],
  line: SideBet["line"],
): SideBet {
  const { title, lines } = english.sideBets[name];
  return { title, lines: odds.map((pays, place) => ({ name: at(lines, place), pays })), line };
}

export const sideBets = {
  "perfect-pairs": sideBet("perfect-pairs", [25, 12, 6], perfectPairs),
  "21+3": sideBet("21+3", [100, 40, 30, 10, 5], threeCardPoker),
  "lucky-ladies": sideBet("lucky-ladies", [1000, 125, 19, 9, 4], luckyLadies),
  "match-dealer": sideBet("match-dealer", [9, 4], matchDealer),
};
