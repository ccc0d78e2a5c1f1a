import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFailed, onTestFinished, test } from "vitest";
import { PATHS, startCluster } from "../../support/cluster.ts";
import { eventually, gatherCrowd } from "./crowd.ts";
import { expectAuditToPass, faultDelays, withProgress } from "./plan.ts";

type Scene = Awaited<ReturnType<typeof busyCluster>>;

async function busyCluster() {
  const cluster = await startCluster();
  onTestFailed(() =>
    console.error(PATHS.map((path) => `${path}\n${cluster.processAt(path).output()}`).join("\n")),
  );
  onTestFinished(cluster.stop);
  const crowd = await gatherCrowd(() => cluster.url);
  await crowd.playOn();
  return { cluster, crowd };
}

/** After each fault play must go on, in processes that are still up, with all that anyone was told. */
async function runFaults(usual: number, fault: (scene: Scene, ms: number) => Promise<void>) {
  const { cluster, crowd } = await busyCluster();
  const audit = () => expectAuditToPass([], cluster.env);
  const faults = faultDelays(usual);
  for (const ms of withProgress(faults)) {
    await fault({ cluster, crowd }, ms);
    await Promise.all([audit(), crowd.playOn().then(crowd.checkHistories)]);
    expect(PATHS.filter((path) => !cluster.processAt(path).isRunning())).toEqual([]);
  }
  const totals = { faults: faults.length, ...(await crowd.finish()) };
  await audit();
  console.log(totals);
  return totals;
}

/** A process that has tables, and those tables. */
function owner({ crowd }: Scene, choice: number) {
  const { path } = crowd.tables[choice % crowd.tables.length].players[0];
  return { path, tables: crowd.tables.filter(({ players }) => players[0].path === path) };
}

test("when one of two processes is killed, the other rebuilds its tables", async () => {
  const { resumed } = await runFaults(2, async (scene, ms) => {
    const { cluster, crowd } = scene;
    const { path, tables } = owner(scene, ms);
    await crowd.amidPlay(ms, tables);
    await cluster.processAt(path).kill();
    cluster.unroute(path);
    for (const { witness } of tables) witness.expectRebuild();
    await crowd.playOn();
    expect(tables.flatMap(({ players }) => players.map((player) => player.path))).not.toContain(path);
    await cluster.start(path);
  });
  expect(resumed).toBeGreaterThan(0);
});

test("a former owner that wakes from a pause can write nothing", async () => {
  await runFaults(1, async (scene, ms) => {
    const { cluster, crowd } = scene;
    const { path, tables } = owner(scene, ms);
    await crowd.amidPlay(ms, tables);
    cluster.processAt(path).signal("SIGSTOP");
    cluster.unroute(path);
    // Its last messages arrive, and their answers wait in its sockets.
    await sleep(100);
    const players = tables.flatMap((table) => table.players);
    for (const { witness } of tables) witness.expectRebuild();
    const goodbyesBefore = players.map(({ goodbyes }) => goodbyes.length);
    for (const player of players) player.sendStray();
    await Promise.all(players.map((player) => player.connect()));
    await crowd.playOn();
    expect(players.map((player) => player.path)).not.toContain(path);

    cluster.processAt(path).signal("SIGCONT");
    await eventually(() =>
      expect(players.filter(({ goodbyes }, index) => goodbyes.length === goodbyesBefore[index]).length).toBe(
        0,
      ),
    );
    cluster.route(path);
  });
});

test("Redis comes back empty, and every table can still be found", async () => {
  await runFaults(2, async ({ cluster, crowd }, ms) => {
    await crowd.amidPlay(ms);
    await cluster.redis.restart();
    // Connections outlive Redis, so only a new one shows that a table can be reached.
    await Promise.all(crowd.tables.map(({ players }) => players[ms % players.length].connect()));
  });
});

test("Postgres restarts, after a crash or a clean stop", async () => {
  let crash = false;
  const { resumed } = await runFaults(2, async ({ cluster, crowd }, ms) => {
    crash = !crash;
    await crowd.amidPlay(ms);
    await cluster.postgres.restart({ crash });
  });
  expect(resumed).toBeGreaterThan(0);
});
