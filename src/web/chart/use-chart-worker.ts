import type { Remote } from "comlink";
import { useEffect, useMemo, useState } from "preact/hooks";
import { WorkerClient } from "../platform/worker-client.ts";
import type { StudyApi } from "./chart.worker.ts";

export interface Study<Result> {
  readonly status: "working" | "ready" | "failed";
  /** While working, the answer to the question before. */
  readonly result?: Result | undefined;
}

const startWorker = (): Worker =>
  new Worker(new URL("./chart.worker.ts", import.meta.url), { type: "module" });

/** Asks a worker of the component's own whenever `question` changes. A new question stops work on the last. */
export function useStudy<Question, Result>(
  question: Question,
  ask: (api: Remote<StudyApi>, question: Question) => Promise<Result>,
): Study<Result> {
  const lane = useMemo(() => new WorkerClient<StudyApi>(startWorker), []);
  const [answer, setAnswer] = useState<Study<Result> & { question: Question }>();
  useEffect(() => () => lane.close(), [lane]);
  useEffect(() => {
    let wanted = true;
    lane
      .run((api) => ask(api, question))
      .then(
        (result) => wanted && setAnswer({ question, status: "ready", result }),
        () => wanted && setAnswer({ question, status: "failed" }),
      );
    return () => {
      wanted = false;
      lane.abandon();
    };
  }, [lane, question, ask]);
  return answer?.question === question ? answer : { status: "working", result: answer?.result };
}
