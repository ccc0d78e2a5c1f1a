import { expect, test } from "vitest";
import { upcard } from "../support/in-process.ts";

test.each(["spanish21", "caribbean21"])("the crowded card of %s keeps its indices legible", async (game) => {
  const flags = ["--count", "hi-lo", "--top", "18", "--rule", "penetration=0.75", "--format", "svg"];
  const { stdout } = await upcard(["count", game, ...flags]);
  const marks = [...stdout.matchAll(/font-size="([\d.]+)"[^>]*>[^<]*\d[+−]</g)];
  expect(marks.length).toBeGreaterThan(12);
  expect(Math.min(...marks.map(([, size]) => Number(size)))).toBeGreaterThanOrEqual(8);
  expect(stdout).not.toContain("shuffled");
});
