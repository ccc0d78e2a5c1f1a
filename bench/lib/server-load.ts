import { setTimeout as sleep } from "node:timers/promises";

/** One table's players, who have at most one command in flight. */
export interface Party {
  /** Resolves when the command is acknowledged, and the next one can be chosen. */
  act(onAcknowledged: () => void): Promise<void>;
  close(): void;
}

export interface Load {
  /** Commands acknowledged a second, within the time allowed. */
  readonly perSecond: number;
  readonly p50: number;
  readonly p99: number;
}

const percentile = (sorted: readonly number[], share: number): number =>
  sorted[Math.ceil(sorted.length * share) - 1] ?? Number.NaN;

/**
 * An open loop: commands fall due at a fixed rate, whatever the server does, at each table in turn. A command is
 * timed from when it fell due, even if its table was still waiting, which avoids coordinated omission.
 */
export async function offer(parties: readonly Party[], perSecond: number, seconds: number): Promise<Load> {
  const queues = parties.map(() => Promise.resolve());
  const latencies: number[] = [];
  const count = Math.round(perSecond * seconds);
  const start = performance.now();
  let inTime = 0;

  for (let offered = 0; offered < count; await sleep(1)) {
    const now = performance.now();
    for (const due = Math.min(count, ((now - start) / 1000) * perSecond); offered < due; offered++) {
      const place = offered % parties.length;
      const record = () => {
        const end = performance.now();
        latencies.push(end - now);
        if (end - start <= seconds * 1000) inTime++;
      };
      queues[place] = Promise.resolve(queues[place]).then(() => parties[place]?.act(record));
    }
  }
  await Promise.all(queues);
  latencies.sort((a, b) => a - b);
  return { perSecond: inTime / seconds, p50: percentile(latencies, 0.5), p99: percentile(latencies, 0.99) };
}

/** Commands a second when every table sends its next as soon as it can. */
export async function flatOut(parties: readonly Party[], seconds: number): Promise<number> {
  const start = performance.now();
  let count = 0;
  await Promise.all(
    parties.map(async (party) => {
      while (performance.now() - start < seconds * 1000) await party.act(() => count++);
    }),
  );
  return count / ((performance.now() - start) / 1000);
}
