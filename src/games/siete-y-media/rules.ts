import type { Mechanics, Score, Showdown } from "../../core/definition.ts";
import { WILD } from "../../core/game.ts";
import { lose, win } from "../../core/hand.ts";
import { sum } from "../../util/data.ts";
import { byTotals } from "../common/twenty-one.ts";
import type { SieteYMediaRules as Rules } from "./options.ts";

const TARGET = 7.5;
const HALF = 0.5;

/** With other cards, the wild king is the highest of ½ and the whole numbers from 1 to 7 that does not go over. */
const wildValue = (others: number): number =>
  others === 0 ? HALF : Math.max(HALF, Math.floor(TARGET - others));

/** Only a 7½ that outranks the others is a natural. A hand is soft while its wild king could still count for less. */
function score(values: readonly number[], rules: Rules): Score {
  const others = sum(values.filter((value) => value !== WILD));
  const wild = values.includes(WILD) ? wildValue(others) : 0;
  const total = others + wild;
  const natural = rules.bonus === "two-card" && total === TARGET && values.length === 2;
  return { total, soft: wild > HALF, bust: total > TARGET, natural };
}

function showdown(hand: Score, bank: Score, rules: Rules): Showdown {
  if (bank.natural) return lose(hand.natural ? "tie-loses" : "bank-two-cards");
  if (hand.natural) return win("two-cards", [2, 1]);
  const usual = byTotals(hand, bank, true);
  return usual.result === "win" && rules.bonus === "any" && hand.total === TARGET
    ? win("seven-and-a-half", [2, 1])
    : usual;
}

const mayDraw = ({ total }: Score): boolean => total < TARGET;

export const mechanics = (rules: Rules): Mechanics => ({
  pack: "spanish",
  without: ["8", "9"],
  decks: 1,
  deal: ["seats", "hole"],
  faceDown: true,
  value: (rank) => (Number(rank) <= 7 ? Number(rank) : HALF),
  wild: rules.wildKing ? "12o" : undefined,
  score: (values) => score(values, rules),
  moves: ["hit", "hit-down", "raise"],
  maxRaise: rules.maxRaise,
  refuse: (_move, hand) => (mayDraw(hand.score) ? undefined : "at-seven-and-a-half"),
  dealerDraws: (bank) => bank.total < rules.bankStandsOn,
  banker:
    rules.bank === "player"
      ? {
          mayDraw,
          alternates: false,
          family: { passesOn: rules.nextBank, bestOdds: rules.bonus === "none" ? 1 : 2 },
        }
      : undefined,
  showdown: (hand, bank) => showdown(hand.score, bank, rules),
});
