/** An exact amount of money: a whole number of hundredths of a chip. All arithmetic on money is in this file. */
export type Chips = number & { readonly unit: "hundredths" };

/** What is won for what is staked: `[3, 2]` is 3:2. */
export type Odds = readonly [won: number, staked: number];

export const NO_CHIPS = 0 as Chips;
export const HALF: Odds = [1, 2];

/** These limits are in whole chips. They are low enough that a bet redoubled on every card is still a safe integer. */
export const LARGEST_BET = 1_000_000;
export const LARGEST_PURSE = 1_000_000_000_000;

export const isExactAmount = (amount: number): boolean =>
  Number.isSafeInteger(Math.round(amount * 100)) && Math.round(amount * 100) / 100 === amount;

/** Takes the noise of floating-point arithmetic out of a caller's amount: 0.1 + 0.2 is 0.3. Any other value is given back. */
export function denoised(amount: unknown): unknown {
  if (typeof amount !== "number") return amount;
  const rounded = Math.round(amount * 100) / 100 + 0;
  return Math.abs(rounded - amount) < 1e-6 ? rounded : amount;
}

/** Converts an amount as people write it to hundredths: 7.5 becomes 750. */
export function chips(amount: number): Chips {
  if (!isExactAmount(amount)) throw new RangeError(`${amount} is not a whole number of hundredths`);
  return Math.round(amount * 100) as Chips;
}

/** Converts hundredths to the amount as people and JSON write it: 750 becomes 7.5. */
export const toNumber = (amount: Chips): number => amount / 100;

export const plus = (a: Chips, b: Chips): Chips => (a + b) as Chips;
export const minus = (a: Chips, b: Chips): Chips => (a - b) as Chips;
export const negate = (amount: Chips): Chips => (0 - amount) as Chips;
export const minChips = (a: Chips, b: Chips): Chips => (a < b ? a : b);
export const wholeChips = (amount: Chips): Chips => (amount - (amount % 100)) as Chips;

/** Applies odds to an amount. Throws if the result would have to be rounded. */
export function times(amount: Chips, odds: Odds): Chips {
  const product = (amount * odds[0]) / odds[1];
  if (!Number.isSafeInteger(product)) throw new RangeError(`${odds.join(":")} on ${amount} is not exact`);
  return product as Chips;
}
