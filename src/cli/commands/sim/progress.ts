import type { SimProgress } from "../../../analysis/simulator/run.ts";
import { percent, plusOrMinus } from "../../shared/figures.ts";
import { counted, hasStatusLine, showStatus } from "../../shared/terminal.ts";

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
  `${percent(result.ev)} ${plusOrMinus(result.standardError)}`;

export function progressLine(): { show(progress: SimProgress): void; clear(): void } {
  let pause = hasStatusLine ? TERMINAL_PAUSE : FIRST_LOG_PAUSE;
  let due = performance.now() + pause;
  return {
    show(progress) {
      if (performance.now() < due) return;
      const text = progressText(progress);
      if (hasStatusLine) showStatus(text);
      else {
        process.stderr.write(`${text}\n`);
        pause = Math.min(2 * pause, LONGEST_LOG_PAUSE);
      }
      due = performance.now() + pause;
    },
    clear: () => showStatus(""),
  };
}
