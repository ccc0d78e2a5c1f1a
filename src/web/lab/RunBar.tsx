import { useRef } from "preact/hooks";
import { labText } from "../i18n/lab.ts";
import { Button } from "../ui/Button.tsx";
import { isBusy, type RunState, type Side } from "./lab-run.ts";
import type { Draft } from "./lab-settings.ts";
import { durationText, shortText } from "./numbers.ts";

const words = labText.run;
/** The longest gap between the halves of a double click, as systems usually set it. */
const DOUBLE_PRESS_MS = 500;

const sumOver = (sides: readonly Side[], pick: (side: Side) => number): number =>
  sides.reduce((sum, side) => sum + pick(side), 0);

function roundsText(sides: readonly Side[]): string {
  const [a = "", b] = sides.map(({ result }) => words.rounds(shortText(result.rounds)));
  if (b === undefined) return a;
  return a === b ? words.each(a) : words.apart(a, b);
}

function statusText({ status, sides, seconds, problem }: RunState): string {
  if (problem) return problem;
  if (sides.length === 0) return status === "stopped" ? words.stoppedEarly : words.preparing;
  const rounds = roundsText(sides);
  if (status === "done") return words.done(rounds, durationText(seconds));
  if (status === "stopped") return words.stopped(rounds);
  return words.running(rounds, durationText(Math.max(...sides.map(({ secondsLeft }) => secondsLeft))));
}

interface RunBarProps {
  state: RunState | undefined;
  draft: Draft;
  onRun(): void;
  onStop(): void;
}

export function RunBar({ state, draft, onRun, onStop }: RunBarProps) {
  const busy = state !== undefined && isBusy(state);
  const sides = state?.sides ?? [];
  const share = sumOver(sides, ({ result }) => result.rounds) / sumOver(sides, (side) => side.expectedRounds);
  const lastPress = useRef({ at: Number.NEGATIVE_INFINITY, busy, draft });

  /** Run and Stop take each other's place, so the second half of a double tap would undo the first. */
  function press(): void {
    const last = lastPress.current;
    const at = performance.now();
    if (at - last.at < DOUBLE_PRESS_MS && busy !== last.busy && draft === last.draft) return;
    lastPress.current = { at, busy, draft };
    (busy ? onStop : onRun)();
  }

  return (
    <div class="page-foot" data-status={state?.status}>
      <div>
        <p role="status" aria-busy={busy} data-problem={state?.problem ? true : undefined}>
          {state && statusText(state)}
        </p>
        {busy && <progress aria-label={words.progress} value={share || 0} />}
      </div>
      <Button tone={busy ? "plain" : "primary"} onClick={press}>
        {busy ? words.stop : words.start}
      </Button>
    </div>
  );
}
