import { expect, test } from "vitest";
import { rulebook } from "../../../src/games/index.ts";
import { writeHistory } from "../../../src/history/history.ts";
import { liveSnapshot } from "../../../src/server/actor/state.ts";
import { reduceLive } from "../../../src/table/live/reduce.ts";
import { newLiveState } from "../../../src/table/live/state.ts";
import { DEFAULT_LIMITS } from "../../../src/table/state.ts";
import { nextCommand } from "../../support/live.ts";
import { Witness } from "./witness.ts";

const ROUNDS = 5;

/** Some rounds of an honest table, and a witness that saw them. */
function play(secret = "1") {
  const book = rulebook("caribbean21");
  const witness = new Witness();
  const rounds = [];
  let state = newLiveState({ book, limits: DEFAULT_LIMITS, clockSeconds: 20 }, secret.repeat(64));
  let version = 0;
  const send = (command) => {
    const after = reduceLive(state, command, 0);
    state = after.state;
    rounds.push(...after.events.flatMap((event) => (event.type === "settled" ? [event.record] : [])));
    witness.saw(
      liveSnapshot("WITNES", ++version, { live: state, host: null, listed: false, members: [] }, []),
      0,
    );
  };
  send({ type: "sit", player: "Ana" });
  while (rounds.length < ROUNDS) {
    const table = witness.latest;
    const command = nextCommand(table, "Ana", "id");
    send({ ...command, player: "Ana", entropy: undefined });
    witness.acknowledged("Ana", command, table, version);
    if (command.type === "bet") send({ type: "deal", round: command.round });
  }
  return { witness, history: writeHistory(book, rounds) };
}

test("the witness accepts an honest table", () => {
  const { witness, history } = play();
  witness.checkHistory(history, ROUNDS);
  expect([witness.problems, witness.unchecked]).toEqual([[], []]);
});

test.each([
  ["a lost round", (history) => history.rounds.splice(2, 1), "Round 3 is not in the history"],
  ["other cards", (history) => Object.assign(history, play("2").history), "is not as it was shown"],
  [
    "a lost move",
    (history) =>
      Object.assign(
        history.rounds[0].steps.find(({ move }) => move),
        { timedOut: true },
      ),
    "has lost Ana's",
  ],
  ["a chip from nowhere", (history) => history.rounds[1].bets[0].purse++, "Round 2: Ana holds"],
])("the witness notices %s", (_, tamper, complaint) => {
  const { witness, history } = play();
  tamper(history);
  witness.checkHistory(history, ROUNDS);
  expect(witness.problems.join("\n")).toContain(complaint);
});

test("the witness notices a table that goes back, and a clock that was not restarted", () => {
  const { witness } = play();
  witness.expectRebuild();
  const countdown = { deadline: Date.now() + 5000, ms: 20_000 };
  witness.saw(
    { ...witness.latest, version: 1, now: Date.now() + 1, inTurn: "Ana", countdown },
    witness.version,
  );
  expect(witness.problems).toEqual([
    expect.stringContaining("went back"),
    expect.stringContaining("fresh clock"),
  ]);
});
