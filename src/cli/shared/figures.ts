import type { Exactness } from "../../analysis/solver/caveats.ts";
import { paint, wrap } from "./output.ts";

/** A share of a bet, signed: −0.4029%. */
export function percent(share: number, digits = 4): string {
  const size = Math.abs(share * 100).toFixed(digits);
  return `${Number(size) === 0 ? "" : share < 0 ? "−" : "+"}${size}%`;
}

export const chance = (share: number): string => `${(share * 100).toFixed(1)}%`;

export const caveatLines = ({ caveats }: Exactness): string[] =>
  caveats.flatMap(({ message }) => wrap(message, "Not exact: ").map((line) => paint("yellow", line)));
