import type { SimProgress } from "../../analysis/sim/run.ts";
import { percent } from "../shared/figures.ts";
import { counted } from "../shared/output.ts";
import { error } from "./report.ts";

/** In milliseconds. A terminal's line is rewritten; a log gains a line, less and less often. */
const TERMINAL_PAUSE = 200;
const FIRST_LOG_PAUSE = 2000;
const LONGEST_LOG_PAUSE = 60_000;

const SPANS = [
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
] as const;

function timeText(seconds: number): string {
  const [name, length] = SPANS.find(([, length]) => seconds >= 2 * length) ?? ["second", 1];
  return counted(Math.ceil(seconds / length), name);
}

const progressText = ({ result, expectedRounds, secondsLeft }: SimProgress): string =>
  `${Math.floor((100 * result.rounds) / expectedRounds)}% done, ${timeText(secondsLeft)} left: ` +
  `${percent(result.ev)} ${error(result.standardError)}`;

export function progressLine(): { show(progress: SimProgress): void; clear(): void } {
  const { stderr } = process;
  const isTerminal = stderr.isTTY && process.env.TERM !== "dumb";
  let pause = isTerminal ? TERMINAL_PAUSE : FIRST_LOG_PAUSE;
  let due = performance.now() + pause;
  return {
    show(progress) {
      if (performance.now() < due) return;
      const text = progressText(progress);
      stderr.write(isTerminal ? `\r\x1b[K${text.slice(0, (stderr.columns || 80) - 1)}` : `${text}\n`);
      if (!isTerminal) pause = Math.min(2 * pause, LONGEST_LOG_PAUSE);
      due = performance.now() + pause;
    },
    clear() {
      if (isTerminal) stderr.write("\r\x1b[K");
    },
  };
}
