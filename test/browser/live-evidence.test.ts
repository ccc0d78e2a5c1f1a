import { expect, test } from "vitest";
import { MOST_HISTORY_ROUNDS } from "../../src/table/live/protocol.ts";
import { judge } from "../../src/web/live/evidence.ts";
import history from "../fixtures/history-v1-live.json" with { type: "json" };

const [retired, inUse] = history.shoes;
const promised = ({ number, commitment }) => ({ number, commitment, sent: [], rounds: [] });

/** The history once its first shoe has been cut off, and `length` rounds are left. */
const cutTo = (length) => ({
  ...history,
  shoes: [inUse],
  rounds: Array.from({ length }, (_, place) => ({ ...history.rounds[0], number: place + 9, shoe: 2 })),
});

test("a shoe that was promised, and dealt while this device was away, is checked", () => {
  expect(judge(promised(retired), history, "Ana")).toMatchObject({ seed: retired.seed, fault: null });
  const other = promised({ number: 1, commitment: inUse.commitment });
  expect(judge(other, history, "Ana").fault).toEqual({ kind: "commitment" });
});

test("a shoe that was never shuffled has no finding, unless it was seen in use", () => {
  const next = promised({ ...inUse, number: 3 });
  expect(judge(next, history, "Ana")).toBeUndefined();
  expect(judge({ ...next, proof: "digest" }, history, "Ana").fault).toEqual({ kind: "withheld" });
});

test("a shoe may pass out of a long history, but not out of a short one", () => {
  expect(judge(promised(retired), cutTo(MOST_HISTORY_ROUNDS - 40), "Ana")).toBeUndefined();
  expect(judge(promised(retired), cutTo(40), "Ana").fault).toEqual({ kind: "withheld" });
});
