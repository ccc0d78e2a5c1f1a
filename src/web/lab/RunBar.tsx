import { labText } from "../text/lab.ts";
import { Button } from "../ui/Button.tsx";
import { isBusy, type RunState, type Side } from "./lab-run.ts";
import { durationText, shortText } from "./numbers.ts";

const words = labText.run;

const sumOver = (sides: readonly Side[], pick: (side: Side) => number): number =>
  sides.reduce((sum, side) => sum + pick(side), 0);

function statusText({ status, sides, seconds, problem }: RunState): string {
  if (problem) return problem;
  if (sides.length === 0) return status === "stopped" ? words.stoppedEarly : words.preparing;
  const rounds = shortText(sumOver(sides, ({ result }) => result.rounds));
  if (status === "done") return words.done(rounds, durationText(seconds));
  if (status === "stopped") return words.stopped(rounds);
  return words.running(rounds, durationText(Math.max(...sides.map(({ secondsLeft }) => secondsLeft))));
}

interface RunBarProps {
  state: RunState | undefined;
  onRun(): void;
  onStop(): void;
}

export function RunBar({ state, onRun, onStop }: RunBarProps) {
  const busy = state !== undefined && isBusy(state);
  const sides = state?.sides ?? [];
  const share = sumOver(sides, ({ result }) => result.rounds) / sumOver(sides, (side) => side.expectedRounds);
  return (
    <div class="page-foot" data-status={state?.status}>
      <div>
        <p role="status" aria-busy={busy} data-problem={state?.problem ? true : undefined}>
          {state && statusText(state)}
        </p>
        {busy && <progress aria-label={words.progress} value={share || 0} />}
      </div>
      <Button tone={busy ? "plain" : "primary"} onClick={busy ? onStop : onRun}>
        {busy ? words.stop : words.start}
      </Button>
    </div>
  );
}
