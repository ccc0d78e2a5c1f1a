import type { Round, Step } from "../../core/round.ts";

export const STEP_MS = 260;

/** How long a step has the eye before the next is shown. The bank's own cards come slower: they decide it. */
export function pauseAfter(step: Step, round: Round): number {
  if (step.type === "move") return step.move === "split" || step.timedOut ? STEP_MS : 0;
  if (step.type === "peek" || step.type === "reshuffle") return STEP_MS * 2.5;
  const bankIsPlaying = round.phase === "bank" || step.type === "reveal";
  return bankIsPlaying ? STEP_MS * 2 : STEP_MS;
}
