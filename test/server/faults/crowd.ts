import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, vi } from "vitest";
import { verifyHistory } from "../../../src/history/history.ts";
import { historyOf, openTable } from "../../support/live.ts";
import { Player } from "./player.ts";
import { Witness } from "./witness.ts";

const LINEUPS = [
  { game: "blackjack", names: ["Ana", "Ben", "Cy"] },
  { game: "caribbean21", names: ["Ana", "Ben", "Cy"] },
  { game: "seven-and-a-half", names: ["Ana", "Ben"] },
];
/** Computers move at a human pace, so these tables are slower, and there is one of each. */
const WITH_COMPUTERS = [
  {
    game: "siete-y-media",
    rules: { bank: "player", nextBank: "rotate" },
    names: ["Ana", "Ben"],
    computers: ["sound"],
  },
  { game: "blackjack", names: ["Ana"], computers: ["careless"] },
];
/** Long enough that no clock runs out: a table that stalls must not be rescued by it. */
const CLOCK_SECONDS = 120;

export const eventually = (check: () => unknown) => vi.waitFor(check, { timeout: 60_000, interval: 10 });

export interface Table {
  readonly code: string;
  readonly witness: Witness;
  readonly players: Player[];
}

async function seatLineup(url: () => string, { names, computers = [], ...rules }): Promise<Table> {
  const { code, token } = await openTable(url(), { ...rules, name: names[0], clockSeconds: CLOCK_SECONDS });
  const place = { code, url, witness: new Witness() };
  const players = names.map((name, seat) => new Player(place, name, seat === 0 ? token : undefined));
  onTestFinished(() => {
    for (const player of players) player.quit();
  });
  for (const player of players) await player.connect();
  for (const style of computers) players[0].send({ id: style, type: "add-computer", style });
  await eventually(() => expect(place.witness.latest?.players).toHaveLength(names.length + computers.length));
  return { code, witness: place.witness, players };
}

const settledRounds = ({ witness: { latest } }: Table): number =>
  latest ? latest.nextRound - (latest.inTurn === null ? 1 : 2) : 0;

/** One answer holds 1,000 rounds at most, and a quick table plays more than that while a slow one plays a few. */
async function historySince(url: string, code: string, round: number) {
  let history = await historyOf(url, code);
  while (history.rounds[0]?.number > round) {
    const { rounds, shoes } = await historyOf(url, code, `?to=${history.shoes[0].number - 1}`);
    expect(shoes).not.toEqual([]);
    history = { ...history, rounds: [...rounds, ...history.rounds], shoes: [...shoes, ...history.shoes] };
  }
  return history;
}

/** Tables of several games, whose people play flat out. */
export async function gatherCrowd(url: () => string) {
  const tables: Table[] = [];
  for (const lineup of [...LINEUPS, ...LINEUPS, ...WITH_COMPUTERS])
    tables.push(await seatLineup(url, lineup));
  const players = tables.flatMap((table) => table.players);
  for (const player of players) player.play();
  const total = (count: (witness: Witness) => number) =>
    tables.reduce((sum, { witness }) => sum + count(witness), 0);
  const expectNoProblems = () =>
    expect(tables.flatMap(({ code, witness }) => witness.problems.map((text) => `${code}: ${text}`))).toEqual(
      [],
    );

  /** Waits until everyone is connected, and each table has dealt and settled a new round. */
  async function playOn(among = tables): Promise<void> {
    const goals = among.map((table) => settledRounds(table) + 2);
    const stalled = () =>
      among
        .filter(
          (table, index) =>
            settledRounds(table) < goals[index] || !table.players.every((each) => each.isConnected),
        )
        .map(({ code, witness, players }) => ({
          code,
          problems: witness.problems,
          players: players.map(({ isConnected, pending, lastError }) => [
            isConnected,
            pending?.command,
            lastError,
          ]),
        }));
    await eventually(() => expect(stalled(), JSON.stringify(stalled())).toEqual([]));
  }

  async function checkHistories(): Promise<void> {
    for (const table of tables) {
      const settled = settledRounds(table);
      table.witness.checkHistory(
        await historySince(url(), table.code, table.witness.checkedRounds + 1),
        settled,
      );
    }
    expectNoProblems();
  }

  /** Returns after `ms`, at a moment when one of these tables is in a round and has a command unanswered. */
  async function amidPlay(ms: number, among = tables): Promise<void> {
    await sleep(ms);
    const isBusy = ({ players }: Table) =>
      players.some(({ isConnected, pending }) => isConnected && pending?.command.type === "move");
    await eventually(() => expect(among.some(isBusy)).toBe(true));
  }

  /** Plays out the bets that are down, then closes each table, so that every claim and every shoe is checked. */
  async function finish() {
    await Promise.all(tables.map(closeTable));
    await checkHistories();
    for (const { code, witness } of tables) {
      expect(witness.unchecked).toEqual([]);
      expect(verifyHistory(await historyOf(url(), code))).toMatchObject({
        ok: true,
        shuffles: { unrevealed: 0 },
      });
    }
    return {
      acknowledged: total(({ acks }) => acks),
      rounds: total(({ checkedRounds }) => checkedRounds),
      resumed: total(({ resumed }) => resumed),
    };
  }

  return { tables, playOn, checkHistories, amidPlay, finish };
}

export type Crowd = Awaited<ReturnType<typeof gatherCrowd>>;

async function closeTable({ witness, players }: Table): Promise<void> {
  // Bets sent by now are for this round at the latest.
  const lastRound = (witness.latest?.nextRound ?? 0) + 1;
  for (const player of players) player.lastRound = lastRound;
  await eventually(() => expect(witness.latest).toMatchObject({ nextRound: lastRound + 1, inTurn: null }));
  players.find(({ name }) => name === witness.latest?.host)?.send({ id: "close", type: "close" });
  await eventually(() =>
    expect(players.map(({ goodbyes }) => goodbyes.at(-1)?.reason)).toEqual(players.map(() => "closed")),
  );
}
