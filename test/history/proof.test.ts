import { expect, test } from "vitest";
import { verifyHistory } from "../../src/index.ts";
import extraEntropy from "../fixtures/extra-entropy.json" with { type: "json" };
import honest from "../fixtures/history-v1-live.json" with { type: "json" };

function problemsAfter(change) {
  const history = structuredClone(honest);
  change(history);
  return verifyHistory(history).problems.map(({ message }) => message);
}

test("a shoe whose cards match its proof still fails if a stranger added entropy", () => {
  expect(verifyHistory(extraEntropy)).toMatchObject({
    ok: false,
    problems: [{ round: 1, message: expect.stringMatching(/entropy from "Nobody"/) }],
  });
});

// Only the names change, so the seed still gives the cards that were dealt.
test.each([
  ["twice from one bettor", ([first]) => [first, first]],
  ["out of seat order", ([first, second]) => [second, first]],
  ["from someone who did not bet", ([first]) => [first, "Nobody"]],
])("entropy %s fails, in a revealed shoe and in one still in use", (_, rename) => {
  for (const place of [0, 1]) {
    const problems = problemsAfter(({ shoes, rounds }) => {
      const { number, entropy } = shoes[place];
      const names = rename(rounds.find(({ shoe }) => shoe === number).bets.map(({ player }) => player));
      shoes[place].entropy = names.map((player, index) => ({ ...entropy[0], ...entropy[index], player }));
    });
    expect(problems).toEqual([expect.stringMatching(`Shoe ${place + 1} has entropy from`)]);
  }
});

test("a shoe that was shuffled and never dealt from fails", () => {
  const problems = problemsAfter((history) => {
    history.rounds = history.rounds.filter(({ shoe }) => shoe !== 1);
  });
  expect(problems).toEqual([expect.stringMatching(/Shoe 1 was shuffled and thrown away/)]);
});

test("a skipped shoe fails", () => {
  const problems = problemsAfter(({ shoes, rounds }) => {
    shoes[1].number = 3;
    for (const round of rounds) if (round.shoe === 2) round.shoe = 3;
  });
  expect(problems).toEqual(["Shoe 3 does not follow shoe 1."]);
});
