/** A product's number is packed beside others in one integer, and masked on the way out. */
export const PRODUCT_BITS = 11;
export const PRODUCT_MASK = (1 << PRODUCT_BITS) - 1;

/** What `multiplyOut` last computed, by product number. The empty product is number 0. */
export const products = new Float64Array(PRODUCT_MASK + 1).fill(1);

/** Products of falling factorials of the shoe's counts, each one factor longer than an earlier one. */
export class Products {
  /** For each product after the empty one: the earlier product, the kind, and how many of it were drawn before. */
  readonly #recipes: number[] = [];
  readonly #known = new Map<number, number>();

  /** The number of the product for the cards `drawn` of the kinds `from` up to `to`. */
  of(drawn: Uint8Array, from: number, to: number): number {
    let product = 0;
    for (let kind = from; kind < to; kind++) {
      for (let before = 0; before < drawn[kind]!; before++) {
        const recipe = product | (kind << PRODUCT_BITS) | (before << 15);
        if (!this.#known.has(recipe)) this.#known.set(recipe, this.#recipes.push(recipe));
        product = this.#known.get(recipe)!;
      }
    }
    if (product > PRODUCT_MASK) throw new RangeError("The bank has too many final hands for the solver");
    return product;
  }

  /** Each recipe, with its own product in the top bits. In this order, no multiplication waits for the one before it. */
  shortestFirst(): Int32Array {
    const lengths = [0];
    for (const recipe of this.#recipes) lengths.push(lengths[recipe & PRODUCT_MASK]! + 1);
    const order = this.#recipes.map((_, index) => index + 1).sort((a, b) => lengths[a]! - lengths[b]!);
    return Int32Array.from(order, (product) => this.#recipes[product - 1]! | (product << 20));
  }
}

export function multiplyOut(recipes: Int32Array, counts: Float64Array): void {
  for (let index = 0; index < recipes.length; index++) {
    const recipe = recipes[index]!;
    const left = counts[(recipe >> PRODUCT_BITS) & 15]! - ((recipe >> 15) & 31);
    products[(recipe >> 20) & PRODUCT_MASK] = left > 0 ? products[recipe & PRODUCT_MASK]! * left : 0;
  }
}
