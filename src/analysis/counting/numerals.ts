export const withPlainMinus = (text: string): string => text.replaceAll("−", "-");

/** NaN unless the word is a plain decimal numeral. */
export const numberIn = (word: string): number =>
  /^[+-]?(\d+|\d*\.\d+)$/.test(word) ? Number(word) : Number.NaN;

export const isHundredths = (value: number): boolean =>
  Math.abs(value * 100 - Math.round(value * 100)) < 1e-9;
