// How the solver's and the simulator's figures are printed. Only their commands load this file.
import { type Exactness, remarked } from "../../analysis/solver/caveats.ts";
import type { Rulebook } from "../../core/game.ts";
import type { Terminal } from "./terminal.ts";

/** A share of a bet, signed: −0.4029%. */
export function percent(share: number, digits = 4): string {
  const size = Math.abs(share * 100).toFixed(digits);
  return `${Number(size) === 0 ? "" : share < 0 ? "−" : "+"}${size}%`;
}

export const unsignedPercent = (share: number, digits = 2): string => `${(share * 100).toFixed(digits)}%`;
export const plusOrMinus = (error: number, digits = 4): string => `± ${unsignedPercent(error, digits)}`;

export const whoseEdge = (ev: number): string =>
  Math.abs(ev) < 1e-12 ? "nobody's" : ev > 0 ? "the player's" : "the house's";

/** A count or a tag: +2, 0, −1. */
export const signed = (count: number): string => (count > 0 ? `+${count}` : String(count).replace("-", "−"));

export const caveatLines = ({ paint, wrap }: Terminal, { caveats }: Exactness): string[] =>
  caveats.flatMap(({ message }) => wrap(message, "Not exact: ").map((line) => paint("yellow", line)));

export const remarkLines = ({ wrap }: Terminal, book: Rulebook): string[] =>
  remarked(book).remarks.flatMap(({ message }) => wrap(message, "Note: "));
