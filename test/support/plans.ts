import type { Plan } from "../../src/analysis/counting/plan.ts";
import { COUNT_SYSTEMS } from "../../src/analysis/counting/systems.ts";
import { rulebook } from "../../src/games/index.ts";

export function countNamed(wanted: string) {
  const { name: _name, title: _title, ...rule } = COUNT_SYSTEMS.find(({ name }) => name === wanted);
  return rule;
}

/** Hi-Lo at one deck of Blackjack, with three indices. Each count is worth half a percent. */
export function planWith({ game = "blackjack", rules = { decks: 1 }, ...changes } = {}): Plan {
  return {
    game,
    rules: rulebook(game, { rules }).storedRules,
    system: "Hi-Lo",
    count: countNamed("hi-lo"),
    bankroll: 50_000,
    min: 25,
    bets: [
      { count: 2, bet: 150 },
      { count: 4, bet: 800, hands: 2 },
    ],
    seats: 1,
    roundsPerHour: 100,
    perHour: 60,
    n0: 21_340,
    advantages: Array.from({ length: 21 }, (_, place) => ({
      count: place - 10,
      advantage: (place - 11) / 200,
    })),
    indices: [
      { hand: "hard 16", vs: "T", plays: ["stand"], min: 1, max: null },
      { hand: "hard 13", vs: "2", plays: ["hit"], min: null, max: -1 },
      { hand: "T,T", vs: "6", plays: ["split"], min: 5, max: null },
    ],
    insureFrom: 3,
    evenMoneyFrom: 3,
    ...changes,
  };
}
