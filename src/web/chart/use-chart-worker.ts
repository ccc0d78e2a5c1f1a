import type { Remote } from "comlink";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { OptionWorth } from "../../analysis/solver/queries.ts";
import type { Rulebook } from "../../core/game.ts";
import { gameAndRulesOf, WorkerClient } from "../platform/background.ts";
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

/** What each change of one option is worth. The list grows as a worker solves them, and the worker then ends. */
export function useOptionWorths(book: Rulebook) {
  const [worths, setWorths] = useState<readonly OptionWorth[]>([]);
  const [status, setStatus] = useState<RequestState<never>["status"]>("working");
  useEffect(() => {
    const worker = new WorkerClient<ChartApi>(startWorker);
    setWorths([]);
    setStatus("working");
    worker
      .run(async (api) => {
        await api.startOptionWorths(gameAndRulesOf(book));
        for (let next = await api.nextOptionWorth(); next; next = await api.nextOptionWorth()) {
          const worth = next;
          setWorths((before) => [...before, worth]);
        }
      })
      .then(
        () => setStatus("ready"),
        () => setStatus("failed"),
      )
      .finally(() => worker.close());
    return () => worker.close();
  }, [book]);
  return { status, worths };
}
