import type { Round, Step } from "../../../core/round.ts";
import { STEP_MS } from "../../../table/state.ts";
import type { Pace } from "../../storage/preferences.ts";

/** What each pace multiplies every pause and animation by. */
export const STRETCH: Record<Pace, number> = { relaxed: 1.7, normal: 1, quick: 0.45, instant: 0 };

/** The least that a result stays up, when others can start the next round. */
export const READING_MS = 1800;
/** How many times faster the steps go when the table has moved on. */
export const HURRY = 4;

/** How long a step has the eye before the next is shown. The bank's own cards come slower: they decide it. */
export function pauseAfter(step: Step, round: Round): number {
  // A move that brings no card still takes a moment, so that the turn is seen to pass.
  if (step.type === "move") return step.move === "hit" || step.move === "double" ? 0 : STEP_MS * 1.6;
  if (step.type === "peek" || step.type === "reshuffle") return STEP_MS * 2.5;
  const bankIsPlaying = round.phase === "dealer" || step.type === "reveal";
  return bankIsPlaying ? STEP_MS * 2 : STEP_MS;
}
