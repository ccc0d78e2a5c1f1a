/** The CPU time of `work`, user and system, on every thread: the garbage collector's helpers count too. */
export function cpuSeconds(work: () => void): number {
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1e6;
}

/** The heap that survives a full collection. */
export function liveMegabytes(): number {
  if (!globalThis.gc) throw new Error("Memory is measured under --expose-gc: use npm run bench.");
  globalThis.gc();
  return process.memoryUsage().heapUsed / 1e6;
}

export function median(samples: readonly number[]): number {
  const sorted = samples.toSorted((a, b) => a - b);
  const middle = sorted.slice(Math.floor((sorted.length - 1) / 2), Math.floor(sorted.length / 2) + 1);
  return middle.reduce((sum, sample) => sum + sample, 0) / middle.length;
}

/** By wall clock. */
export async function secondsFor(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}
