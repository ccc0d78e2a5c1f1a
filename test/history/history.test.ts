import { describe, expect, test } from "vitest";
import { replayHistory, verifyHistory } from "../../src/index.ts";
import { fixture, refusal } from "../support/engine.ts";

const history = () => JSON.parse(fixture("history-v1.json"));

describe("a version 1 history", () => {
  test("replays and verifies", () => {
    expect(replayHistory(history()).map((round) => round.seats[0].net)).toEqual([-15, -25]);
    expect(verifyHistory(history())).toMatchObject({ ok: true, rounds: 2, problems: [] });
  });

  test.each([
    ["a changed payout", (round) => round.nets.fill(25), "was paid 25"],
    ["a changed card", (round) => Object.assign(round.steps[2], { card: "Qs" }), "its cards give 0"],
    ["a card of another pack", (round) => Object.assign(round.steps[2], { card: "9o" }), "holds 0 of 9o"],
    ["a changed bet", (round) => Object.assign(round.bets[0], { bet: 5 }), "its cards give -5"],
    ["a bet over the purse", (round) => Object.assign(round.bets[0], { purse: 5 }), "more than its purse"],
    [
      "a hole card that the peek would have found",
      (round) => Object.assign(round.steps.at(-1), { card: "As" }),
      "contradicts the peek",
    ],
    ["an illegal move", (round) => Object.assign(round.steps.at(-2), { move: "split" }), "Cannot split"],
    [
      "more bets than seats",
      (round) => Object.assign(round, { bets: new Array(50_000).fill(round.bets[0]) }),
      "1 to 7 bets, not 50000",
    ],
    ["a missing step", (round) => round.steps.pop(), "stop before"],
    ["a repeated round", (round) => Object.assign(round, { number: 1 }), "out of order"],
    [
      "a loss passed off as void",
      (round) => Object.assign(round, { steps: [{ type: "void" }], nets: [0] }),
      "void",
    ],
  ])("fails with %s", (_, forge, cause) => {
    const forged = history();
    forge(forged.rounds[1]);
    const { ok, problems } = verifyHistory(forged);
    expect(ok).toBe(false);
    expect(problems[0].message).toContain(cause);
  });

  test("does not replay with an illegal move, and names the round", () => {
    const forged = history();
    forged.rounds[1].steps.at(-2).move = "split";
    expect(refusal(() => replayHistory(forged))).toMatchObject({
      code: "bad-input",
      message: expect.stringMatching(/round 2 .*Cannot split/),
    });
  });

  test.each([
    [null],
    ["text"],
    [{}],
    [{ ...history(), version: 2 }],
    [{ ...history(), version: 3 }],
    [{ ...history(), rounds: [{}] }],
    [{ ...history(), rules: { decks: 9 } }],
  ])("is told from other data (%#)", (data) =>
    expect(refusal(() => verifyHistory(data))?.code).toBe("bad-input"),
  );
});
