import { expect, test } from "vitest";
import { SimShoe } from "../../../src/analysis/simulator/kernel/shoe.ts";
import { prepareSim } from "../../../src/analysis/simulator/options.ts";
import { seedFromText } from "../../../src/core/random.ts";

const PACK = 40;

test("every shoe is a whole pack, and each card is as likely in each place, shuffled ahead or drawn late", () => {
  const shoe = new SimShoe(prepareSim("seven-and-a-half").compiled);
  expect(shoe.shuffled).toBeLessThan(PACK);
  shoe.startStream(seedFromText("fair"), "");
  const shoes = 40_000;
  const times = new Int32Array(PACK * PACK);
  const pairs = new Int32Array(PACK * PACK);
  let whole = 0;
  for (let each = 0; each < shoes; each++) {
    shoe.shuffle();
    shoe.startRound();
    const cards = Array.from({ length: PACK }, () => shoe.draw() >> 4);
    whole += Number(new Set(cards).size === PACK);
    for (const [place, card] of cards.entries()) times[place * PACK + card]++;
    // These two come from one draw of the generator.
    pairs[cards[0] * PACK + cards[1]]++;
  }
  expect(whole).toBe(shoes);
  const deviations = (counts) => {
    const mean = counts.reduce((sum, count) => sum + count) / counts.length;
    const chiSquared = counts.reduce((sum, count) => sum + (count - mean) ** 2 / mean, 0);
    return Math.abs(chiSquared - counts.length) / Math.sqrt(2 * counts.length);
  };
  expect(deviations([...times])).toBeLessThan(4);
  expect(deviations([...pairs].filter((_, pair) => pair % (PACK + 1) !== 0))).toBeLessThan(4);
});
