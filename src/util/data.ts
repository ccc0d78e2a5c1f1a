/** Returns `items[index]`, and throws if there is none. For an index that the caller knows to be in range. */
export function at<T>(items: ArrayLike<T>, index: number): T {
  const item = items[index];
  if (item === undefined) throw new RangeError(`Nothing at index ${index}`);
  return item;
}

export const wholeNumbers = (from: number, to: number): number[] =>
  Array.from({ length: to - from + 1 }, (_, index) => from + index);

export const isRecord = (value: unknown): value is Readonly<Record<string, unknown>> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** A deep copy that shares nothing, even within itself, as `structuredClone` would where a step repeats. */
export const jsonCopy = <Data>(data: Data): Data => JSON.parse(JSON.stringify(data));

export function sum(numbers: Iterable<number>): number {
  let total = 0;
  for (const each of numbers) total += each;
  return total;
}
