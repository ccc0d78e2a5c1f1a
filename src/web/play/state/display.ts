import { minus, toNumber } from "../../../core/chips.ts";
import type { Rulebook } from "../../../core/game.ts";
import { totalStaked } from "../../../core/legality.ts";
import type { Round, Step } from "../../../core/round.ts";
import { isOver } from "../../../core/round.ts";
import { apply } from "../../../core/state-machine.ts";
import { type RoundRecord, roundFromBets } from "../../../history/record.ts";
import type { PlayerView, Snapshot } from "../../../table/view.ts";
import type { TableConnection } from "./connection.ts";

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

/** What is on the screen. While `dealing`, `table` lags behind, so that no purse gives a result away early. */
export interface DisplayState {
  readonly book: Rulebook;
  readonly table: Snapshot;
  readonly frame: Frame | null;
  readonly dealing: boolean;
  /** This round began with a shuffle worth a mention. */
  readonly shuffled: boolean;
}

export const isSettled = ({ frame, dealing }: DisplayState): boolean =>
  !dealing && frame !== null && isOver(frame.round);
export const isBetweenRounds = (display: DisplayState): boolean =>
  display.frame === null || isSettled(display);
export const isMyMove = ({ dealing, table }: DisplayState, connection: TableConnection): boolean =>
  !dealing && table.inTurn !== null && connection.controls(table.inTurn);

export function purseOnShow({ frame, dealing }: DisplayState, player: PlayerView): number {
  const box = dealing && frame?.round.boxes.find((each) => each.player === player.name);
  return box && frame ? toNumber(minus(box.purse, totalStaked(frame.round, player.name))) : player.purse;
}
