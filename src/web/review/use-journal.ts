import { useEffect, useState } from "preact/hooks";
import { journalVersion } from "../storage/journal/journal.ts";

/** Calls `read` again whenever `key` or the journal changes. The previous result is returned until it finishes. */
export function useJournal<Result>(key: string, read: () => Promise<Result>): Result | "loading" | "failed" {
  const [state, setState] = useState<Result | "loading" | "failed">("loading");
  useEffect(() => {
    let isCurrent = true;
    read().then(
      (result) => isCurrent && setState(result),
      () => isCurrent && setState("failed"),
    );
    return () => {
      isCurrent = false;
    };
  }, [key, journalVersion.value]);
  return state;
}
