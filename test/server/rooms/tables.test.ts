import { writeFileSync } from "node:fs";
import { join as joinPath } from "node:path";
import { expect, test } from "vitest";
import { replayHistory } from "../../../src/index.ts";
import { runCli } from "../../support/cli.ts";
import {
  api,
  dealOpenRound,
  dealRound,
  finishRound,
  gather,
  inPlay,
  inStep,
  inTurn,
  join,
  soon,
} from "../guests.ts";
import { fakeClock, serveInProcess } from "../in-process.ts";

const names = (table) => table.players.map(({ name }) => name);

test.each(["blackjack", "caribbean21", "seven-and-a-half"])(
  "two play %s, and its history verifies",
  async (game) => {
    const server = await serveInProcess();
    const { code, guests } = await gather(server, ["Ana", "Bo"], { game });
    for (let round = 0; round < 3; round++) {
      await dealRound(guests);
      await finishRound(guests);
    }
    await guests[0].send({ type: "close" });
    await soon(() => guests.map(({ goodbye }) => goodbye?.reason)).toEqual(["closed", "closed"]);
    expect((await api(server, `api/tables/${code}`)).body.error.code).toBe("closed");

    const history = (await api(server, `api/tables/${code}/history`)).body;
    expect(history.rounds).toHaveLength(3);
    expect(history.shoes.map(({ seed }) => seed)).not.toContain(null);
    const file = joinPath(server.data, `${code}.json`);
    writeFileSync(file, JSON.stringify(history));
    expect((await runCli(["verify", file])).status).toBe(0);
  },
);

test.each(["blackjack", "caribbean21", "seven-and-a-half", "spanish21", "free-bet"])(
  "each turn in a snapshot of %s is the one that its steps lead to",
  async (game) => {
    const server = await serveInProcess();
    const { guests } = await gather(server, ["Ana", "Bo"], { game });
    await dealOpenRound(guests);
    await finishRound(guests);
    const tables = guests[0].messages.flatMap(({ type, message }) => (type === "table" ? [message] : []));
    expect(tables.map(({ turn }) => turn !== null)).toEqual(tables.map(inPlay));
    for (const { rules, record, turn } of tables.filter(inPlay)) {
      const rounds = [{ ...record, nets: [] }];
      const [round] = replayHistory({ format: "upcard-history", version: 1, game, rules, rounds });
      const { hand, moves, maxInsurance, maxDouble, maxRaise, freeMoves } = round.turn;
      const { total, soft } = hand ?? round.dealer;
      const place = hand ? round.seats.flatMap(({ hands }) => hands).indexOf(hand) : "bank";
      expect(turn).toEqual({ hand: place, total, soft, moves, maxInsurance, maxDouble, maxRaise, freeMoves });
    }
  },
);

test("Seven and a Half keeps its banker's seat, whatever rules the host chooses", async () => {
  const server = await serveInProcess();
  const { guests } = await gather(server, ["Ana", "Bo"], {
    game: "seven-and-a-half",
    rules: { bank: "house" },
  });
  await guests[0].send({ type: "configure", rules: { cards: 48 } });
  expect(guests[0].table).toMatchObject({ seats: 2, rules: { cards: 48, bank: "player" } });
});

test("new rules go over those in force, and a preset starts afresh", async () => {
  const server = await serveInProcess();
  const [ana] = (await gather(server, ["Ana"], { preset: "european" })).guests;
  await ana.send({ type: "configure", rules: { surrender: true } });
  expect(ana.table.rules).toMatchObject({ peek: "none", surrender: true });
  await ana.send({ type: "configure", preset: "single-deck", rules: { charlie: 6 } });
  expect(ana.table.rules).toMatchObject({ decks: 1, surrender: false, charlie: 6 });
});

test("a snapshot gives each bet's result once the round is settled", async () => {
  const server = await serveInProcess();
  const { code, guests } = await gather(server, ["Ana", "Bo"]);
  await dealOpenRound(guests);
  expect(guests[0].table.nets).toBeNull();
  await finishRound(guests);
  const { rounds } = (await api(server, `api/tables/${code}/history`)).body;
  expect(guests[0].table.nets).toEqual(rounds.at(-1).nets);
});

test("seven bets sent at once all count, and an eighth person watches", async () => {
  const server = await serveInProcess();
  const { guests } = await gather(server, [..."ABCDEFGH"]);
  await dealRound(guests.slice(0, 7));
  expect(guests[0].table.record.bets).toHaveLength(7);
  expect(guests[0].table.spectators).toEqual(["H"]);
  expect(await guests[7].send({ type: "sit" })).toMatchObject({ code: "seats-taken" });
});

test("at a high least bet newcomers can bet at once, and the ledger accounts for their chips", async () => {
  const server = await serveInProcess();
  const { code, guests } = await gather(server, ["Ana"], {
    game: "caribbean21",
    limits: { min: 2000, max: 5000 },
  });
  expect(await guests[0].bet(2000)).toHaveProperty("version");
  const { table } = await join(server, code, { name: "Bo" });
  expect([inPlay(table), table.players.map(({ purse }) => purse)]).toEqual([true, [18_000, 20_000]]);
  await finishRound(guests);
  expect(await runCli(["audit", "--data", server.data], { env: { DATABASE_URL: undefined } })).toMatchObject({
    status: 0,
  });
});

test("a repeated message counts once, on a later connection too", async () => {
  const server = await serveInProcess();
  const { code, guests } = await gather(server, ["Ana", "Bo"]);
  const bet = { id: "same", type: "bet", round: 1, bet: 10 };
  const [first, second] = await Promise.all([guests[0].send(bet), guests[0].send(bet)]);
  expect(second).toEqual(first);
  await guests[0].bet(null);
  const again = await join(server, code, { token: guests[0].welcome.token });
  expect(await again.send(bet)).toEqual({ id: "same", version: first.version + 1 });
  expect(again.table.bets).toEqual([]);
  await soon(() => guests[0].goodbye?.reason).toBe("replaced");
});

test("nobody moves for another seat", async () => {
  const server = await serveInProcess();
  const { guests } = await gather(server, ["Ana", "Bo"]);
  await dealOpenRound(guests);
  const other = guests.find((guest) => guest !== inTurn(guests));
  const move = { type: "move", decision: other.table.decision, move: "stand" };
  expect(await other.send(move)).toMatchObject({ code: "illegal-move" });
  expect(await other.send({ ...move, player: other.table.inTurn })).toMatchObject({ code: "bad-input" });
});

test("bets, refills and changes wait for the round to end", async () => {
  const server = await serveInProcess();
  const { guests } = await gather(server, ["Ana"]);
  await dealOpenRound(guests);
  const late = { type: "bet", round: guests[0].table.record.number, bet: 10 };
  for (const command of [late, { type: "refill" }, { type: "configure", clockSeconds: 30 }]) {
    expect(await guests[0].send(command)).toMatchObject({ code: "in-play" });
  }
});

test("a dropped player returns to the same hand and clock, and the clock runs out on them", async () => {
  const skipSeconds = fakeClock();
  const server = await serveInProcess();
  const { code, guests } = await gather(server, ["Ana", "Bo"], { clockSeconds: 5 });
  await dealOpenRound(guests);
  const dropped = inTurn(guests);
  const other = guests.find((guest) => guest !== dropped);
  const { record, countdown, players, inTurn: name } = dropped.table;
  await dropped.drop();
  await soon(() => other.table.away).toEqual([name]);
  const back = await join(server, code.toLowerCase(), { token: dropped.welcome.token });
  expect(back.table).toMatchObject({ record, countdown, players, away: [] });
  await skipSeconds((countdown.deadline - Date.now()) / 1000);
  await soon(() => back.table.record.steps.some(({ timedOut }) => timedOut)).toBe(true);
  expect(back.table.now).toBeGreaterThanOrEqual(countdown.deadline);
});

test("someone who leaves mid-round stalls nobody, and hosting passes on", async () => {
  const server = await serveInProcess();
  const { guests } = await gather(server, ["Ana", "Bo"]);
  const [ana, bo] = guests;
  await dealOpenRound(guests);
  await ana.send({ type: "leave" });
  await soon(() => [ana.goodbye?.reason, bo.table.host]).toEqual(["left", "Bo"]);
  await finishRound([bo]);
  expect([inPlay(bo.table), names(bo.table)]).toEqual([false, ["Bo"]]);
});

test("only the host changes the table, removes a player or closes it", async () => {
  const server = await serveInProcess();
  const { code, guests } = await gather(server, ["Ana", "Bo"]);
  const [ana, bo] = guests;
  const change = { type: "configure", rules: { decks: 2 }, clockSeconds: 30, listed: true };
  for (const command of [change, { type: "remove", player: "Ana" }, { type: "close" }]) {
    expect(await bo.send(command)).toMatchObject({ code: "not-host" });
  }
  const listed = async () => (await api(server, "api/tables")).body.tables.map((table) => table.code);
  expect(await listed()).not.toContain(code);
  await ana.send(change);
  await inStep(guests);
  expect(bo.table).toMatchObject({ rules: { decks: 2 }, clockSeconds: 30 });
  expect(await listed()).toContain(code);

  await ana.send({ type: "remove", player: "Bo" });
  await soon(() => bo.goodbye?.reason).toBe("removed");
  expect(names(ana.table)).toEqual(["Ana"]);
  await expect(join(server, code, { token: bo.welcome.token })).rejects.toThrow(/^removed: /);
});

test.each([
  [{ name: " ANA " }, "name-taken"],
  [{ name: "A\u200bna" }, "name-taken"],
  [{ name: "x".repeat(17) }, "bad-input"],
  [{ token: "guess" }, "bad-token"],
  [{ name: "Bo", token: "too short" }, "bad-token"],
  [{ name: "Ana", token: "x".repeat(32) }, "name-taken"],
  [{}, "bad-input"],
])("a join with %j is refused as %s", async (request, refusal) => {
  const server = await serveInProcess();
  const { code } = await gather(server, ["Ana"]);
  await expect(join(server, code, request)).rejects.toThrow(new RegExp(`^${refusal}: `));
});
