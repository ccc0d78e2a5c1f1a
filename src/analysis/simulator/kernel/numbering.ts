/** Gives equal values one number, in the order first met. */
export class Numbering<Value> {
  readonly values: Value[] = [];
  readonly #numbers = new Map<unknown, number>();

  of(key: unknown, make: () => Value): number {
    if (!this.#numbers.has(key)) this.#numbers.set(key, this.values.push(make()) - 1);
    return this.#numbers.get(key)!;
  }
}
