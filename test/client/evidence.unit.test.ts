import { expect, test } from "vitest";
import { checkShoe, recordSnapshot } from "../../src/client/evidence.ts";
import extraEntropy from "../fixtures/extra-entropy.json" with { type: "json" };
import history from "../fixtures/history-v1-live.json" with { type: "json" };

const [retired, inUse] = history.shoes;
const promised = ({ number, commitment }) => ({ number, commitment, sent: [], rounds: [] });

test("a shoe that was promised, and dealt while this device was away, is checked", () => {
  expect(checkShoe(promised(retired), history, "Ana")).toMatchObject({ seed: retired.seed, fault: null });
  const other = promised({ number: 1, commitment: inUse.commitment });
  expect(checkShoe(other, history, "Ana").fault).toEqual({ kind: "commitment" });
});

test("a shoe that was never shuffled has no finding, unless it was seen in use", () => {
  const next = promised({ ...inUse, number: 3 });
  expect(checkShoe(next, history, "Ana")).toBeUndefined();
  expect(checkShoe({ ...next, proof: "digest" }, history, "Ana").fault).toEqual({ kind: "withheld" });
});

test("a shoe that the history leaves out fails, if a later one was used", () => {
  const without = (shoes) => ({ ...history, shoes, rounds: [] });
  expect(checkShoe(promised(retired), without([inUse]), "Ana").fault).toEqual({ kind: "withheld" });
  expect(checkShoe(promised(retired), without([]), "Ana", true).fault).toEqual({ kind: "withheld" });
});

test("a shoe that was thrown away before its first round fails", () => {
  const finding = checkShoe(promised(retired), { ...history, rounds: [] }, "Ana");
  expect(finding).toMatchObject({ seed: retired.seed, fault: { kind: "withheld" } });
});

test("entropy from someone who did not bet fails, though this device's own went in", () => {
  const [shoe] = extraEntropy.shoes;
  const seen = { ...promised(shoe), sent: [{ round: 1, value: shoe.entropy[0].value }] };
  expect(checkShoe(seen, extraEntropy, "North")).toMatchObject({ mixed: true, fault: { kind: "entropy" } });
});

test("this device's entropy counts only under its own player's name", () => {
  const [first, second] = retired.entropy;
  const seen = { ...promised(retired), sent: [{ round: 1, value: first.value }] };
  expect(checkShoe(seen, history, first.player)).toMatchObject({ mixed: true, fault: null });
  expect(checkShoe(seen, history, second.player)).toMatchObject({ mixed: false, fault: { kind: "entropy" } });
});

test("the purse after a round counts the side bets that are already placed for the next", () => {
  const shoes = [];
  const table = {
    shoe: { number: retired.number },
    nextCommitment: inUse.commitment,
    proof: retired,
    record: history.rounds[0],
    inTurn: null,
    players: [{ name: "Ana", purse: 985 }],
    bets: [{ seat: 0, player: "Ana", bet: 10, sides: { "21+3": 5 } }],
  };
  recordSnapshot(shoes, 0, table, "Ana");
  expect(shoes.flatMap(({ rounds }) => rounds)).toMatchObject([{ after: 1000 }]);
});
