import { expect, test } from "vitest";
import { replayHistory, verifyHistory } from "../../src/index.ts";
import { upcard } from "../support/in-process.ts";
import { TestTable } from "./actor/test-table.ts";
import { api, finishRound, gather, inStep } from "./guests.ts";
import { serveInProcess } from "./in-process.ts";

const rules = { "perfect-pairs": true, "21+3": "9,9,9,9,9" };
const sides = { "perfect-pairs": 5, "21+3": 10 };

test("side bets leave the purse at once, outlast a restart, and are refused unless offered and in range", async () => {
  const table = await TestTable.gather(["Ana", "Bo"], { game: "blackjack", rules });
  const bet = (bet, sides) => table.send("Ana", { type: "bet", round: 1, bet, sides });
  for (const wrong of [{ "lucky-ladies": 1 }, { keno: 1 }, { "21+3": 11 }, { "21+3": 0 }])
    expect(await bet(10, wrong), JSON.stringify(wrong)).toBe("bad-bet");
  for (const wrong of [{ "21+3": 1.5 }, { "21+3": -1 }, { "21+3": "5" }, 5])
    expect(await bet(10, wrong), JSON.stringify(wrong)).toBe("bad-input");
  expect(await bet(500, { "perfect-pairs": 500, "21+3": 1 })).toBe("bad-bet");

  expect(await bet(10, sides)).toBe("ack");
  await table.restart();
  await table.join("Ana");
  expect(table.snapshot.bets).toEqual([{ seat: 0, player: "Ana", bet: 10, sides }]);
  expect(table.purseOf("Ana")).toBe(975);
  await bet(10, undefined);
  expect(table.purseOf("Ana")).toBe(990);
});

test.each(["blackjack", "spanish21", "free-bet"])(
  "at %s, the purses, the history and the audit agree on rounds with side bets",
  async (game) => {
    const server = await serveInProcess();
    const { code, guests } = await gather(server, ["Ana", "Bo"], { game, rules });
    const [ana, bo] = guests;
    for (let round = 1; round <= 4; round++) {
      await Promise.all([ana.send({ type: "bet", round, bet: 10, sides }), bo.bet()]);
      await inStep(guests);
      await finishRound(guests);
    }
    const { purse } = ana.table.players[0];
    await ana.send({ type: "close" });

    const history = (await api(server, `api/tables/${code}/history`)).body;
    expect(history.rounds.map(({ bets }) => bets.map((bet) => bet.sides))).toEqual(
      Array(4).fill([sides, undefined]),
    );
    expect(verifyHistory(history).problems).toEqual([]);
    const seats = replayHistory(history).map(({ seats }) => seats[0]);
    const nets = seats.flatMap((seat) => [...seat.hands, ...seat.sides]).map(({ net }) => net);
    expect(nets.reduce((total, net) => total + net, 1000)).toBe(purse);
    const audit = await upcard(["audit", "--data", server.data, "--json"]);
    expect(JSON.parse(audit.stdout)).toMatchObject({ ok: true, rounds: 4 });
  },
);
