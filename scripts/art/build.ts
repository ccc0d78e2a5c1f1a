// Redraws src/cards/courts, which is committed. Run it with `npx tsx scripts/art/build.ts`.
import { writeFileSync } from "node:fs";
import { optimize } from "svgo";
import { frenchCourt } from "./french.ts";
import { spanishCourt } from "./spanish.ts";

// French figures are drawn on a grid 1,300 units wide, so whole numbers are finer than any screen.
const PACKS = [
  { name: "french", ranks: ["J", "Q", "K"], suits: "shdc", draw: frenchCourt, decimals: 0 },
  { name: "spanish", ranks: ["10", "11", "12"], suits: "oceb", draw: spanishCourt, decimals: 2 },
];

for (const { name, ranks, suits, draw, decimals } of PACKS) {
  for (const rank of ranks) {
    for (const suit of suits) {
      const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 140">${draw(rank, suit)}</svg>`;
      const overrides = { convertPathData: { floatPrecision: decimals } };
      const { data } = optimize(svg, { plugins: [{ name: "preset-default", params: { overrides } }] });
      writeFileSync(new URL(`../../src/cards/courts/${name}-${rank}${suit}.svg`, import.meta.url), data);
    }
  }
}
