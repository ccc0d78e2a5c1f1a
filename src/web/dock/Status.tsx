import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Snapshot } from "../../table/snapshot.ts";
import { t } from "../text/index.ts";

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

interface StatusProps {
  text: string;
  /** Why the last tap did nothing. It takes the place of `text`. */
  problem?: string | undefined;
  countdown?: Snapshot["countdown"];
  children?: ComponentChildren;
}

export const Status = ({ text, problem, countdown, children }: StatusProps) => (
  <div class="status">
    {countdown && <Countdown {...countdown} />}
    <p role="status" data-problem={problem ? true : undefined}>
      {problem ?? text}
    </p>
    {children}
  </div>
);
