import type { Remote } from "comlink";
import { useEffect, useState } from "preact/hooks";
import type { OptionWorth } from "../../analysis/solver/queries.ts";
import type { Rulebook } from "../../core/game.ts";
import { gameAndRulesOf, WorkerClient } from "../platform/background.ts";
import { type RequestState, useWorker } from "../ui/use-worker.ts";
import type { ChartApi } from "./chart.worker.ts";

const startWorker = (): Worker =>
  new Worker(new URL("./chart.worker.ts", import.meta.url), { type: "module" });

export const useChartWorker = <Input, Result>(
  input: Input,
  request: (api: Remote<ChartApi>, input: Input) => Promise<Result>,
): RequestState<Result> => useWorker(startWorker, input, request);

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
