import { createCipheriv, createHash } from "node:crypto";
import { describe, expect, test } from "vitest";
import { SPANISH_48 } from "../../src/core/cards.ts";
import { seededShuffle, seedFromText } from "../../src/core/random.ts";

/** Random words from Node's own ChaCha20, which shares no code with the engine's. */
function words(seed, count) {
  const stream = createCipheriv("chacha20", Buffer.from(seed, "hex"), Buffer.alloc(16)).update(
    Buffer.alloc(4 * count),
  );
  return Array.from({ length: count }, (_, index) => stream.readUInt32LE(4 * index));
}

const swapping = (partner) => (items, seed) => {
  const order = [...items];
  words(seed, order.length - 1).forEach((word, place) => {
    const other = partner(word, place, order.length);
    [order[place], order[other]] = [order[other], order[place]];
  });
  return order;
};

const BIASED = {
  "swaps with any place": swapping((word, _, size) => word % size),
  "never leaves a card in place": swapping((word, place, size) => place + 1 + (word % (size - place - 1))),
  "takes a remainder of too few bits": swapping(
    (word, place, size) => place + ((word % 16) % (size - place)),
  ),
  "only cuts": (items, seed) => items.map((_, place) => items[(place + words(seed, 1)[0]) % items.length]),
};

const seeds = Array.from({ length: 12_000 }, (_, index) =>
  createHash("sha256").update(`${index}`).digest("hex"),
);
const upTo = (size) => Array.from({ length: size }, (_, index) => index);

/** How many standard deviations Pearson's chi-square statistic lies above its mean. */
function chiSquareZ(counts, cells, freedom) {
  const expected = [...counts.values()].reduce((a, b) => a + b) / cells;
  let statistic = (cells - counts.size) * expected;
  for (const count of counts.values()) statistic += (count - expected) ** 2 / expected;
  return (statistic - freedom) / Math.sqrt(2 * freedom);
}

function tally(shuffle, size, cellsOf) {
  const counts = new Map();
  for (const seed of seeds) {
    for (const cell of cellsOf(shuffle(upTo(size), seed))) counts.set(cell, (counts.get(cell) ?? 0) + 1);
  }
  return counts;
}

const ordersOfFive = (shuffle) =>
  chiSquareZ(
    tally(shuffle, 5, (order) => [order.join()]),
    120,
    119,
  );
const placesInDeck = (shuffle) =>
  chiSquareZ(
    tally(shuffle, 52, (order) => order.map((card, place) => card * 52 + place)),
    52 * 52,
    52 * 51,
  );

const LIMIT = 4;

describe("the shuffle", () => {
  test("makes every order of five cards equally likely", () => {
    expect(Math.abs(ordersOfFive(seededShuffle))).toBeLessThan(LIMIT);
  });

  test("sends every card of a deck to every place equally often", () => {
    expect(Math.abs(placesInDeck(seededShuffle))).toBeLessThan(LIMIT);
  });

  test.each(Object.entries(BIASED))("is told apart from one that %s", (_, biased) => {
    expect(ordersOfFive(biased) > LIMIT || placesInDeck(biased) > LIMIT).toBe(true);
  });

  test("is Fisher–Yates on the ChaCha20 stream of its seed", () => {
    const plain = swapping((word, place, size) => place + (word % (size - place)));
    const seed = seedFromText("sample");
    expect(seededShuffle(SPANISH_48.cards, seed)).toEqual(plain(SPANISH_48.cards, seed));
    expect(seededShuffle(upTo(416), seed)).toEqual(plain(upTo(416), seed));
  });
});
