import { WorkerClient } from "../platform/worker-client.ts";
import type { LabApi } from "./lab.worker.ts";

/** Each worker holds its own tables, so more than this would cost a phone too much memory. */
const MOST_WORKERS = 8;

export const labLane = (): WorkerClient<LabApi> =>
  new WorkerClient(() => new Worker(new URL("./lab.worker.ts", import.meta.url), { type: "module" }));

/** A lane for each core. */
export const labCrew = (): WorkerClient<LabApi>[] =>
  Array.from({ length: Math.min(MOST_WORKERS, navigator.hardwareConcurrency || 2) }, labLane);
