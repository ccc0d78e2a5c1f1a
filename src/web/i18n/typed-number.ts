const UNGROUPED = /^[+-]?(\d+[.,]?\d*|[.,]\d+)(e[+-]?\d{1,2})?$/i;
/** Thousands under one mark throughout, then perhaps one or two decimals after another. */
const GROUPED = /^([+-]?[1-9]\d{0,2}([,.\s])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d{1,2}))?$/;
/** A lone mark before three digits, which some languages read as thousands and others as decimals. Nobody writes 1 as 1.000. */
const AMBIGUOUS = /^[+-]?[1-9]\d{0,2}([,.])(?!000)\d{3}$/;

const tidied = (typed: string): string => typed.trim().replace(/^[−–]/, "-");

/** Reads a number too small to have thousands, such as a count: a comma or a point starts the decimals. Returns NaN for any other text. */
export function decimalIn(typed: string): number {
  const text = tidied(typed);
  return UNGROUPED.test(text) ? Number(text.replace(",", ".")) : Number.NaN;
}

/**
 * Reads an amount with either mark for its decimals: `1,000.50`, `1.000,50`, `1 000`, `2,5`. Returns NaN for any other text.
 * `1,500` and `1.500` are thousands where `locale` groups with that mark, and otherwise NaN rather than a guess.
 */
export function amountIn(typed: string, locale: string): number {
  const text = tidied(typed);
  const mark = AMBIGUOUS.exec(text)?.[1];
  if (mark && (0.5).toLocaleString(locale).includes(mark)) return Number.NaN;
  const [, whole, , decimals = "0"] = GROUPED.exec(text) ?? [];
  return whole ? Number(`${whole.replace(/[,.\s]/g, "")}.${decimals}`) : decimalIn(text);
}
