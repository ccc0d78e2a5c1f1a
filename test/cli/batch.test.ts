import { expect, test } from "vitest";
import { upcard } from "../support/in-process.ts";
import { ENCODINGS } from "../support/scratch.ts";

const line = (changes = {}) =>
  JSON.stringify({ game: "blackjack", cards: "K♠ 9 Q 8", moves: "stand", ...changes });

async function results(stdin, ...args) {
  const { status, stdout, stderr } = await upcard(["deal", "--batch", ...args], { stdin });
  expect([status, stderr]).toEqual([0, ""]);
  const answers = stdout
    .split("\n")
    .slice(0, -1)
    .map((answer) => JSON.parse(answer));
  return answers.map(({ error, seats }) => error?.code ?? seats[0].net);
}

test("every line gets one answer, in order", async () => {
  const cases = [
    [line(), 10],
    ["", "bad-input"],
    ["{", "bad-input"],
    ["null", "bad-input"],
    [line({ game: undefined }), "bad-input"],
    [line({ rules: { deks: 1 } }), "bad-input"],
    [line({ bets: [-1] }), "bad-input"],
    [line({ cards: "K 9 Q Z" }), "bad-input"],
    [line({ name: "x".repeat(1_100_000) }), "bad-input"],
    [line({ moves: "split" }), "illegal-move"],
    [line({ cards: "K 9 Q A", moves: "insure:5" }), "illegal-move"],
    [line({ moves: "" }), "missing-move"],
    [line({ moves: "stand stand" }), "spare-move"],
    [line({ moves: "hit" }), "missing-card"],
    [line({ preset: "unknown", expect: {}, rules: null, bets: [25] }), 25],
  ];
  expect(await results(cases.map(([input]) => input).join("\n"))).toEqual(cases.map(([, result]) => result));
});

test("no lines get no answers", async () => {
  expect(await results("")).toEqual([]);
});

test("a game on the command line serves lines that name none", async () => {
  expect(await results(line({ game: undefined }), "blackjack")).toEqual([10]);
});

test.each(Object.entries(ENCODINGS))("reads %s with Windows line ends", async (_name, encode) => {
  expect(await results(encode(`${line()}\r\n`.repeat(2000)))).toEqual(Array(2000).fill(10));
});
