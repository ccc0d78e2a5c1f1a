import type { Remote } from "comlink";
import { useEffect, useMemo, useState } from "preact/hooks";
import { WorkerClient } from "../platform/background.ts";
import type { ChartApi } from "./chart.worker.ts";

interface RequestState<Result> {
  readonly status: "working" | "ready" | "failed";
  /** While a request is running, this is the result of the previous one. */
  readonly result?: Result | undefined;
}

const startWorker = (): Worker =>
  new Worker(new URL("./chart.worker.ts", import.meta.url), { type: "module" });

/** Runs `request` in the component's own worker. A change of `input` cancels the request and starts another. */
export function useChartWorker<Input, Result>(
  input: Input,
  request: (api: Remote<ChartApi>, input: Input) => Promise<Result>,
): RequestState<Result> {
  const worker = useMemo(() => new WorkerClient<ChartApi>(startWorker), []);
  const [finished, setFinished] = useState<RequestState<Result> & { input: Input }>();
  useEffect(() => () => worker.close(), [worker]);
  useEffect(() => {
    let isCurrent = true;
    worker
      .run((api) => request(api, input))
      .then(
        (result) => isCurrent && setFinished({ input, status: "ready", result }),
        () => isCurrent && setFinished({ input, status: "failed" }),
      );
    return () => {
      isCurrent = false;
      worker.abandon();
    };
  }, [worker, input, request]);
  return finished?.input === input ? finished : { status: "working", result: finished?.result };
}
