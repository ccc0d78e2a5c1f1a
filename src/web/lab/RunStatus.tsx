import { labText } from "../i18n/screens.ts";
import { compactText, durationText } from "./figures.tsx";
import { isRunning, type LabRunState, type SideProgress } from "./lab-run.ts";

const words = labText.run;

const sumOver = (sides: readonly SideProgress[], pick: (side: SideProgress) => number): number =>
  sides.reduce((sum, side) => sum + pick(side), 0);

function roundsText(sides: readonly SideProgress[]): string {
  const [a = "", b] = sides.map(({ result }) => words.rounds(compactText(result.rounds)));
  if (b === undefined) return a;
  return a === b ? words.each(a) : words.apart(a, b);
}

function statusText({ status, sides, seconds, problem }: LabRunState): string {
  if (problem) return problem;
  if (sides.length === 0) return status === "stopped" ? words.stoppedEarly : words.preparing;
  const rounds = roundsText(sides);
  if (status === "done") return words.done(rounds, durationText(seconds));
  if (status === "stopped") return words.stopped(rounds);
  return words.running(rounds, durationText(Math.max(...sides.map(({ secondsLeft }) => secondsLeft))));
}

export function RunStatus({ state }: { state: LabRunState | undefined }) {
  const busy = state !== undefined && isRunning(state);
  const sides = state?.sides ?? [];
  const share = sumOver(sides, ({ result }) => result.rounds) / sumOver(sides, (side) => side.expectedRounds);
  return (
    <div>
      <p role="status" aria-busy={busy} data-problem={state?.problem ? true : undefined}>
        {state && statusText(state)}
      </p>
      {busy && <progress aria-label={words.progress} value={share || 0} />}
    </div>
  );
}
