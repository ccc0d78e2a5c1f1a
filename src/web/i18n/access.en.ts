import type { MoveName } from "../../core/moves.ts";

const keys: Record<MoveName | "clear", string> = {
  hit: "H",
  stand: "S",
  double: "D",
  split: "P",
  surrender: "R",
  insure: "I",
  "even-money": "E",
  decline: "N",
  clear: "C",
};

export const en = {
  keys,
  controls: "Bets and moves",
  total: (score: string) => `Total: ${score}`,
  turnsOver: (bank: string, card: string) => `${bank} turns over the ${card}`,
};

export type AccessText = typeof en;
