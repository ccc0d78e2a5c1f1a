import { expect, test } from "vitest";
import { solveHand } from "../../src/analysis/api.ts";
import { upcard } from "./in-process.ts";

const handJson = async (...args) => JSON.parse((await upcard(["hand", ...args, "--json"])).stdout);

test("--json gives the best move, and the value of the legal moves alone", async () => {
  const { best, ev } = await handJson("blackjack", "10h,6♠", "--vs", "q");
  expect(best).toBe("hit");
  expect(ev).toEqual({
    stand: expect.closeTo(-0.540954439019, 8),
    hit: expect.closeTo(-0.534675562453, 8),
    double: expect.closeTo(-1.069351124905, 8),
  });
});

test("--seen takes cards out of the shoe", async () => {
  expect((await handJson("blackjack", "T 6", "--vs", "T", "--seen", "4 4 5 5 5")).best).toBe("stand");
});

test("--after-split leaves a split ace no move but to stand", async () => {
  const { ev } = await handJson("blackjack", "A 5", "--vs", "6", "--after-split");
  expect(Object.keys(ev)).toEqual(["stand"]);
});

test.each([
  ["caribbean21", { cards: "T 4", vs: "9" }, "split"],
  ["seven-and-a-half", { cards: "5" }, "stand"],
])("%s answers as the library does", async (game, query, best) => {
  const answer = await handJson(game, query.cards, ...(query.vs ? ["--vs", query.vs] : []));
  expect(answer).toMatchObject({ best, ev: solveHand(game, query).ev });
});

test("people see the best move first, and the price of insurance", async () => {
  const { stdout } = await upcard(["hand", "blackjack", "T 6", "--vs", "A"]);
  expect(stdout.split("\n")[0]).toMatch(/hit +[-−]51\.5\d*% +best/);
  expect(stdout).toContain("Insurance wins");
});

test.each([
  [["blackjack"], "cards"],
  [["blackjack", "T 6"], "up card"],
  [["blackjack", "T 6 K", "--vs", "5"], "bust"],
  [["blackjack", "T Z", "--vs", "5"], "Unknown card"],
  [["blackjack", "A A", "--vs", "A", "--seen", "A A", "--rule", "decks=1"], "holds only 4"],
  [["seven-and-a-half", "5", "--vs", "3"], "shows no card"],
])("hand %j exits 2 with one line", async (args, cause) => {
  const { status, stdout, stderr } = await upcard(["hand", ...args, "--json"]);
  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
  expect(stderr.trimEnd().split("\n")).toEqual([expect.stringContaining(cause)]);
});
