import { numberText } from "./numbers.ts";

const GROUPED = /^[1-9]\d{0,2}([,.\s]\d{3})+$/;

/** Reads a number as either language writes it, so that a link means the same in both. NaN if it is none. */
export function decimalIn(typed: string): number {
  const plain = typed.trim().replace("−", "-").replace(",", ".");
  return /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d{1,2})?$/i.test(plain) ? Number(plain) : Number.NaN;
}

/** As `decimalIn`, but a comma or a point before three digits groups thousands. */
export const amountIn = (typed: string): number =>
  GROUPED.test(typed.trim()) ? Number(typed.replace(/\D/g, "")) : decimalIn(typed);

/** Thousands grouped as the page's language does. Anything else is left as it was typed. */
export const regrouped = (typed: string): string =>
  GROUPED.test(typed) ? numberText(amountIn(typed)) : typed;
