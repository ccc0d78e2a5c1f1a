import { type ComponentChildren, createContext } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";
import type { Snapshot } from "../../../table/view.ts";
import { t } from "../../i18n/index.ts";
import { useAnnounced } from "../../platform/accessibility.ts";

const URGENT_SECONDS = 5;
const TICK_MS = 200;

function Countdown({ deadline, ms }: NonNullable<Snapshot["countdown"]>) {
  const [now, setNow] = useState(Date.now());
  useEffect(() => {
    const ticker = setInterval(() => setNow(Date.now()), TICK_MS);
    return () => clearInterval(ticker);
  }, []);
  const left = Math.max(0, Math.min(ms, deadline - now));
  const seconds = Math.ceil(left / 1000);
  return (
    <span
      class="countdown"
      role="timer"
      aria-label={t.status.secondsLeft(seconds)}
      data-urgent={seconds <= URGENT_SECONDS || undefined}
      style={{ "--left": `${(100 * left) / ms}%` }}
    >
      {seconds}
    </span>
  );
}

interface StatusRowProps {
  text: string;
  /** Why the last tap did nothing. It takes the place of `text`. */
  problem?: string | undefined;
  /** Explains the values on the buttons below. */
  caption?: string | undefined;
  countdown?: Snapshot["countdown"];
}

/**
 * What a screen adds to the status row of any dock: a control at each end, and a note or refusal to replace the text.
 */
export const StatusSlots = createContext<
  Partial<Record<"start" | "note" | "refusal" | "end", ComponentChildren>>
>({});

export function StatusRow({ text, problem, caption, countdown }: StatusRowProps) {
  const { start, note, refusal, end } = useContext(StatusSlots);
  useAnnounced(typeof refusal === "string" ? refusal : (problem ?? text));
  return (
    <div class="status">
      {start}
      {countdown && <Countdown {...countdown} />}
      <div class="status-text" data-problem={(refusal ?? problem) ? true : undefined}>
        {refusal ?? problem ?? note ?? text}
        {caption && !problem && <small>{caption}</small>}
      </div>
      {end}
    </div>
  );
}
