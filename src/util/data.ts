/** A shallow copy of an immutable value. Only the code that made the copy may assign to its fields. */
export type Mutable<T> = { -readonly [Field in keyof T]: T[Field] };

/**
 * On Node 20, copying the table, the round and the shoe with a spread makes a round take about 60% longer. Their copiers
 * list the fields instead, and satisfy this type, so a field that is left out, even an optional one, does not compile.
 */
export type EveryField<T> = Record<keyof T, unknown>;

/** Does what `{ ...base, ...fields }` does, several times faster on Node 20. It is for the engine's hot paths. */
export const withFields = <Base extends object, Fields extends object>(
  base: Base,
  fields: Fields,
): Base & Fields => Object.assign({}, base, fields);

/** Does what `[...items, item]` does, without the spare room that a spread allocates. It is for the engine's hot paths. */
export function appended<T>(items: readonly T[], item: T): T[] {
  const longer = new Array<T>(items.length + 1);
  for (let index = 0; index < items.length; index++) longer[index] = items[index] as T;
  longer[items.length] = item;
  return longer;
}

/** Returns `items[index]`, and throws if there is none. Use it where the index is known to be in range. */
export function at<T>(items: ArrayLike<T>, index: number): T {
  const item = items[index];
  if (item === undefined) throw new RangeError(`Nothing at index ${index}`);
  return item;
}

export const wholeNumbers = (from: number, to: number): number[] =>
  Array.from({ length: to - from + 1 }, (_, index) => from + index);

export const isRecord = (value: unknown): value is Readonly<Record<string, unknown>> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** A deep copy through JSON. Unlike with `structuredClone`, an object that occurs twice becomes two objects. */
export const jsonCopy = <Data>(data: Data): Data => JSON.parse(JSON.stringify(data));

/** A value in which nothing can be assigned to, at any depth. */
export type Frozen<T> = { readonly [Field in keyof T]: Frozen<T[Field]> };

export function deepFreeze<Data>(data: Data): Frozen<Data> {
  if (typeof data === "object" && data !== null) Object.values(Object.freeze(data)).forEach(deepFreeze);
  return data as Frozen<Data>;
}

export function sum(numbers: Iterable<number>): number {
  let total = 0;
  for (const each of numbers) total += each;
  return total;
}

/** A memo array at its full length, because a read past an array's end makes V8 deoptimise the reader. */
export const emptyMemo = <Item>(length: number): (Item | undefined)[] => new Array(length).fill(undefined);

/** Gives values with equal keys one number, in the order in which they are first met. */
export class Interner<Value> {
  readonly values: Value[] = [];
  readonly #numbers = new Map<unknown, number>();

  numberOf(key: unknown, make: () => Value): number {
    const known = this.#numbers.get(key);
    if (known !== undefined) return known;
    const number = this.values.push(make()) - 1;
    this.#numbers.set(key, number);
    return number;
  }
}

/** The number of ways to choose `k` of `n` things. */
export const binomial = (n: number, k: number): number => (k === 0 ? 1 : (binomial(n - 1, k - 1) * n) / k);
