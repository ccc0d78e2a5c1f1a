import type { Remote } from "comlink";
import { useEffect, useMemo, useState } from "preact/hooks";
import { WorkerClient } from "../platform/background.ts";

export interface RequestState<Result> {
  readonly status: "working" | "ready" | "failed";
  /** While a request is running, this is the result of the previous one. */
  readonly result?: Result | undefined;
}

/** Runs `request` in the component's own worker. A change of `input` cancels the request and starts another. */
export function useWorker<Api, Input, Result>(
  startWorker: () => Worker,
  input: Input,
  request: (api: Remote<Api>, input: Input) => Promise<Result>,
): RequestState<Result> {
  const worker = useMemo(() => new WorkerClient<Api>(startWorker), []);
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
