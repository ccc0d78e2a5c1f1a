import { useEffect } from "preact/hooks";
import { liveText } from "../i18n/live.ts";
import { awaitedRounds, catchUp } from "./unsettled-rounds.tsx";

const ASK_EVERY_MS = 5000;
/** After this, a round waits for the next visit. No clock lets one last as long. */
const KEEP_ASKING_MS = 30 * 60 * 1000;

/** Brings in live rounds that ended after the player left, and says how many the review still lacks. */
export function UnsettledRounds() {
  useEffect(() => {
    void catchUp();
    const askAgain = () => document.hidden || catchUp(({ at }) => Date.now() - at < KEEP_ASKING_MS);
    const timer = setInterval(askAgain, ASK_EVERY_MS);
    return () => clearInterval(timer);
  }, []);
  const count = awaitedRounds.value.filter(({ dealt }) => dealt).length;
  return count > 0 ? <p role="status">{liveText.unsettled(count)}</p> : null;
}
