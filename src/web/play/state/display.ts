import type { Rulebook } from "../../../core/game.ts";
import type { Round, Step } from "../../../core/round.ts";
import { apply } from "../../../core/state-machine.ts";
import { type RoundRecord, roundFromBets } from "../../../history/record.ts";

/** A round part-way through its record. */
export interface Frame {
  readonly number: number;
  readonly banker: string | null;
  readonly round: Round;
  readonly steps: readonly Step[];
  readonly forced: RoundRecord["forced"];
  /** For each hand, the step that dealt each of its cards: a name that follows the card through a split. */
  readonly cardIds: readonly (readonly number[])[];
}

export const firstFrame = (book: Rulebook, { number, banker, bets, forced }: RoundRecord): Frame => ({
  number,
  banker,
  round: roundFromBets(book, bets),
  steps: [],
  forced,
  cardIds: bets.map(() => []),
});

function idsAfter({ cardIds, round, steps }: Frame, step: Step): Frame["cardIds"] {
  if (step.type === "card")
    return cardIds.map((ids, hand) => (hand === step.to ? [...ids, steps.length] : ids));
  if (step.type !== "move" || step.move !== "split") return cardIds;
  return cardIds.flatMap((ids, hand) => (hand === round.turn ? ids.map((id) => [id]) : [ids]));
}

export const nextFrame = (frame: Frame, step: Step): Frame => ({
  ...frame,
  round: apply(frame.round, step),
  steps: [...frame.steps, step],
  cardIds: idsAfter(frame, step),
});

export const lastFrame = (book: Rulebook, record: RoundRecord): Frame =>
  record.steps.reduce(nextFrame, firstFrame(book, record));

/** Why the table made the move at `place` for its player; nothing if they made it. */
export function whyForced(
  { steps, forced }: Frame,
  place: number,
): "timedOut" | "left" | "closed" | undefined {
  const step = steps[place];
  if (step?.type !== "move" || !step.timedOut) return undefined;
  return forced?.find((move) => move.step === place)?.cause ?? "timedOut";
}
