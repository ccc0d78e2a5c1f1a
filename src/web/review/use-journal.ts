import { useEffect, useState } from "preact/hooks";
import { journalVersion } from "../storage/journal/journal.ts";

/** Reads again when `question` or the journal changes, showing the last answer meanwhile. */
export function useJournal<Answer>(
  question: string,
  read: () => Promise<Answer>,
): Answer | "loading" | "failed" {
  const [answer, setAnswer] = useState<Answer | "loading" | "failed">("loading");
  useEffect(() => {
    let wanted = true;
    read().then(
      (result) => wanted && setAnswer(result),
      () => wanted && setAnswer("failed"),
    );
    return () => {
      wanted = false;
    };
  }, [question, journalVersion.value]);
  return answer;
}
