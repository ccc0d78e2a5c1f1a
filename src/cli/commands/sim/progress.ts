import type { SimControls, SimProgress } from "../../../analysis/simulator/run.ts";
import { percent, plusOrMinus } from "../../shared/figures.ts";
import { counted, type Terminal } from "../../shared/terminal.ts";

/** A terminal's status line is rewritten at a steady rate. A log gets a new line, at intervals that double. */
const PROGRESS_INTERVAL_MS = { terminal: 200, firstInLog: 2000, longestInLog: 60_000 };

const TIME_UNITS = [
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
] as const;

function progressText({ result, expectedRounds, secondsLeft }: SimProgress, showsReturn: boolean): string {
  const [unit, length] = TIME_UNITS.find(([, length]) => secondsLeft >= 2 * length) ?? ["second", 1];
  const done = Math.floor((100 * result.rounds) / expectedRounds);
  const left = counted(Math.ceil(secondsLeft / length), unit);
  const soFar = showsReturn ? `: ${percent(result.ev)} ${plusOrMinus(result.standardError)}` : "";
  return `${done}% done, ${left} left${soFar}`;
}

/** A throttled listener that shows progress on stderr. */
function progressListener(
  { hasStatusLine, showStatus, warn }: Terminal,
  showsReturn: boolean,
): (progress: SimProgress) => void {
  let interval = hasStatusLine ? PROGRESS_INTERVAL_MS.terminal : PROGRESS_INTERVAL_MS.firstInLog;
  let due = performance.now() + interval;
  return (progress) => {
    if (performance.now() < due) return;
    if (hasStatusLine) showStatus(progressText(progress, showsReturn));
    else {
      warn(progressText(progress, showsReturn));
      interval = Math.min(2 * interval, PROGRESS_INTERVAL_MS.longestInLog);
    }
    due = performance.now() + interval;
  };
}

/** Runs a simulation with its progress on stderr. Ctrl-C ends it with the result so far. */
export function withProgress<Result>(
  terminal: Terminal,
  run: (controls: SimControls) => Promise<Result>,
  showsReturn = true,
): Promise<Result> {
  const stop = new AbortController();
  terminal.onSignals(["SIGINT", "SIGTERM"], () => stop.abort());
  return run({ signal: stop.signal, onProgress: progressListener(terminal, showsReturn) }).finally(() =>
    terminal.showStatus(""),
  );
}
