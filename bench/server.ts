// npm run bench -- server [seconds] [load] [saturation] [cluster] [history] [--players N] [--rate N]
import { fork } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { root } from "../scripts/lib/run.mjs";
import { PATHS, startCluster } from "../test/support/cluster.ts";
import { type ServerProcess, startProcess } from "../test/support/server.ts";
import { median } from "./lib/measure.ts";
import { type Figure, report } from "./lib/report.ts";
import { ROUNDS_A_TABLE, storeHistory } from "./lib/server-history.ts";
import { flatOut, type Load, offer, type Party } from "./lib/server-load.ts";
import { echoParty, seatParty } from "./lib/server-party.ts";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { players: { type: "string", default: "1000" }, rate: { type: "string", default: "500" } },
});
const seconds = Number(positionals.find((word) => /^\d/.test(word)) ?? 15);
const players = Number(values.players);
const rate = Number(values.rate);

const SEATS = 7;
const GAMES = ["blackjack", "caribbean21"];
const SLOWEST_MS = 50;
const WARM_UP_SECONDS = Math.min(3, seconds);
const STEP_SECONDS = Math.min(3, seconds);
const MOST_STEPS = 10;
const STORED_TABLES = 50;
const TURNS = 5;

/** Seats everyone, a few tables at a time, and warms up before running `work`. */
async function withParties<Result>(
  seat: (size: number, index: number) => Promise<Party>,
  work: (parties: Party[]) => Promise<Result>,
): Promise<Result> {
  const sizes = Array.from({ length: Math.ceil(players / SEATS) }, (_, index) =>
    Math.min(SEATS, players - index * SEATS),
  );
  const waiting = sizes.entries();
  const parties: Party[] = [];
  const seatNext = async () => {
    for (const [index, size] of waiting) parties.push(await seat(size, index));
  };
  await Promise.all(Array.from({ length: 8 }, seatNext));
  await offer(parties, rate, WARM_UP_SECONDS);
  return work(parties).finally(() => {
    for (const party of parties) party.close();
  });
}

const gameAt = (index: number) => GAMES[index % GAMES.length] as string;
const steadyLoad = (parties: Party[]) => offer(parties, rate, seconds);

/** A folder inside the project, because the temporary folder may be in memory, where a flush costs nothing. */
function dataFolder(): string {
  const folder = mkdtempSync(join(root, "node_modules/.upcard-bench-"));
  process.once("exit", () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

async function onSqlite<Result>(
  data: string,
  work: (parties: Party[], server: ServerProcess) => Promise<Result>,
) {
  const server = await startProcess({ data });
  const seat = (size: number, index: number) =>
    seatParty(server.url, () => server.url.slice(0, -1), gameAt(index), size);
  return withParties(seat, (parties) => work(parties, server)).finally(server.kill);
}

/** Peak resident memory. Linux only. */
const peakMegabytes = ({ pid }: ServerProcess): number =>
  (Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1]) * 1024) / 1e6;

const loadFigures = (name: string, { perSecond, p50, p99 }: Load): Figure[] => [
  { name: `${name}, commands a second`, value: perSecond, atLeast: rate * 0.98 },
  { name: `${name}, median ms`, value: p50 },
  { name: `${name}, 99th percentile ms`, value: p99, atMost: SLOWEST_MS },
];

async function load(): Promise<Figure[]> {
  const echoServer = fork(fileURLToPath(new URL("lib/server-echo.mjs", import.meta.url)), { execArgv: [] });
  const [{ port }] = await once(echoServer, "message");
  const echo = await withParties((size) => echoParty(`ws://127.0.0.1:${port}`, size), steadyLoad);
  echoServer.kill();
  return onSqlite(dataFolder(), async (parties, server) => {
    const upcard = await steadyLoad(parties);
    return [
      { name: "Players", value: players },
      { name: "Tables", value: parties.length },
      ...loadFigures("Bare echo", echo),
      ...loadFigures("SQLite", upcard),
      { name: "SQLite ÷ echo, median", value: upcard.p50 / echo.p50 },
      { name: "SQLite ÷ echo, 99th percentile", value: upcard.p99 / echo.p99 },
      { name: "SQLite, server's peak MB", value: peakMegabytes(server), atMost: 300 },
    ];
  });
}

function saturation(): Promise<Figure[]> {
  return onSqlite(dataFolder(), async (parties) => {
    const most = await flatOut(parties, STEP_SECONDS);
    let held = 0;
    for (let step = MOST_STEPS; step > 0 && held === 0; step--) {
      const tried = (most * step) / MOST_STEPS;
      if ((await offer(parties, tried, STEP_SECONDS)).p99 <= SLOWEST_MS) held = tried;
    }
    return [
      { name: "Flat out, commands a second", value: most },
      { name: `Highest rate with the 99th percentile within ${SLOWEST_MS} ms`, value: held },
    ];
  });
}

/** Sockets go straight to each process: a proxy would compete for the same cores. */
async function cluster(): Promise<Figure[]> {
  const { processAt, url, stop } = await startCluster();
  const urlOf = (path: string) => processAt(path).url.slice(0, -1) + path;
  return withParties(
    (size, index) => seatParty(url, urlOf, gameAt(index), size),
    async (parties) => [
      ...loadFigures("Two processes", await steadyLoad(parties)),
      ...PATHS.map((path) => ({
        name: `Process ${path}, peak MB`,
        value: peakMegabytes(processAt(path)),
        atMost: 300,
      })),
    ],
  ).finally(stop);
}

async function startUpMs(data: string): Promise<number> {
  const before = performance.now();
  const server = await startProcess({ data });
  const ms = performance.now() - before;
  await server.kill();
  return ms;
}

/** The median for each subject. The two are measured alternately, so a busy machine slows both alike. */
async function alternately<Subject>(
  small: Subject,
  large: Subject,
  measure: (subject: Subject) => Promise<number>,
) {
  const single: number[] = [];
  const tenfold: number[] = [];
  for (let turn = 0; turn < TURNS; turn++) {
    single.push(await measure(small));
    tenfold.push(await measure(large));
  }
  return { single: median(single), tenfold: median(tenfold) };
}

async function history(): Promise<Figure[]> {
  const [small, large] = [dataFolder(), dataFolder()];
  await storeHistory(small, STORED_TABLES);
  await storeHistory(large, STORED_TABLES * 10);
  const startUp = await alternately(small, large, startUpMs);
  const medianMs = async (parties: Party[]) => (await offer(parties, rate, seconds / TURNS)).p50;
  const moves = await onSqlite(small, (few) => onSqlite(large, (many) => alternately(few, many, medianMs)));
  const rounds = (tables: number) => `${(tables * ROUNDS_A_TABLE).toLocaleString("en")} stored rounds`;
  return Object.entries({ "start-up": startUp, "median command": moves }).flatMap(
    ([name, { single, tenfold }]) => [
      { name: `${rounds(STORED_TABLES)}, ${name} ms`, value: single },
      { name: `${rounds(STORED_TABLES * 10)}, ${name} ms`, value: tenfold },
      // A quarter is allowed for noise. Work that grew with the history would show as a multiple.
      { name: `Ten times the history ÷ once, ${name}`, value: tenfold / single, atMost: 1.25 },
    ],
  );
}

const PARTS = new Map(Object.entries({ load, saturation, cluster, history }));
const named = positionals.filter((word) => !/^\d/.test(word));
if (named.some((name) => !PARTS.has(name)) || ![seconds, players, rate].every((number) => number > 0)) {
  console.error(
    `Usage: npm run bench -- server [seconds] [${[...PARTS.keys()].join("] [")}] [--players N] [--rate N]`,
  );
  process.exit(2);
}

const figures: Figure[] = [];
for (const [name, measure] of PARTS) {
  if (named.length > 0 && !named.includes(name)) continue;
  console.error(`Measuring ${name}.`);
  figures.push(...(await measure()));
}
report(figures);
