/** An exact amount: a safe integer of hundredths of a chip. */
export type Chips = number & { readonly unit: "hundredths" };

/** What is won for what is staked: `[3, 2]` is 3:2. */
export type Odds = readonly [won: number, staked: number];

export const NO_CHIPS = 0 as Chips;
export const HALF: Odds = [1, 2];

/** In whole chips. Low enough that a bet redoubled on every card is still exact. */
export const LARGEST_BET = 1_000_000;
export const LARGEST_PURSE = 1_000_000_000_000;

export const isExactAmount = (amount: number): boolean =>
  Number.isSafeInteger(Math.round(amount * 100)) && Math.round(amount * 100) / 100 === amount;

export function chips(amount: number): Chips {
  if (!isExactAmount(amount)) throw new RangeError(`${amount} is not a whole number of hundredths`);
  return Math.round(amount * 100) as Chips;
}

/** The amount as people and JSON write it: 750 hundredths are 7.5. */
export const toNumber = (amount: Chips): number => amount / 100;

export const plus = (a: Chips, b: Chips): Chips => (a + b) as Chips;
export const minus = (a: Chips, b: Chips): Chips => (a - b) as Chips;
export const negate = (amount: Chips): Chips => (0 - amount) as Chips;
export const minChips = (a: Chips, b: Chips): Chips => (a < b ? a : b);

/** The only multiplication of money. It throws rather than rounds. */
export function times(amount: Chips, odds: Odds): Chips {
  const product = (amount * odds[0]) / odds[1];
  if (!Number.isSafeInteger(product)) throw new RangeError(`${odds.join(":")} on ${amount} is not exact`);
  return product as Chips;
}
