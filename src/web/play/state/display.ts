import type { Card } from "../../../core/cards.ts";
import { minus, toNumber } from "../../../core/chips.ts";
import type { Rulebook } from "../../../core/game.ts";
import { dealtPlace, type OwnCard, ownPlaces, withOwnCards } from "../../../core/hidden.ts";
import { totalStaked } from "../../../core/legality.ts";
import { isOver, type Round, type Step } from "../../../core/round.ts";
import { apply } from "../../../core/state-machine.ts";
import { type RoundRecord, roundFromBets } from "../../../history/record.ts";
import type { PlayerView, Snapshot } from "../../../table/view.ts";
import type { TableConnection } from "./connection.ts";
import { peopleAt } from "./table-settings.ts";

/** A round as it stands after some of its record's steps. */
export interface Frame {
  readonly number: number;
  readonly banker: string | null;
  readonly round: Round;
  readonly steps: readonly Step[];
  readonly forced: RoundRecord["forced"];
  /** For each hand, an id for each card: the index of the step that dealt it. A card keeps its id through a split. */
  readonly cardIds: readonly (readonly number[])[];
  /** A banker's own face-down card, which only `withOwnView` sets. */
  readonly bankCard?: Card | undefined;
}

export const firstFrame = (book: Rulebook, record: RoundRecord): Frame => ({
  number: record.number,
  banker: record.banker,
  round: roundFromBets(book, record),
  steps: [],
  forced: record.forced,
  cardIds: record.bets.map(() => []),
});

function idsAfter({ cardIds, round, steps }: Frame, step: Step): Frame["cardIds"] {
  if (step.type === "card" || step.type === "down")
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

/** Why the table made the move at step `index` for its player, or undefined if the player made it. */
export function whyForced(
  { steps, forced }: Frame,
  index: number,
): "timedOut" | "left" | "closed" | undefined {
  const step = steps[index];
  if (step?.type !== "move" || !step.timedOut) return undefined;
  return forced?.find((move) => move.step === index)?.cause ?? "timedOut";
}

/** What the table screen shows at this instant. `Playback` advances it. */
export interface DisplayState {
  readonly book: Rulebook;
  /** While `dealing`, this is still the earlier snapshot, so that no purse gives a result away. */
  readonly table: Snapshot;
  readonly frame: Frame | null;
  /** Whether steps are being played back. */
  readonly dealing: boolean;
  /** Whether this round began a new shoe. It is false in a game that shuffles before every round. */
  readonly shuffled: boolean;
}

/** The props that most of the table's components share. */
export interface DisplayProps {
  display: DisplayState;
  connection: TableConnection;
}

export const isSettled = ({ frame, dealing }: DisplayState): boolean =>
  !dealing && frame !== null && isOver(frame.round);

export const isBetweenRounds = (display: DisplayState): boolean =>
  display.frame === null || isSettled(display);

export const isMyMove = ({ dealing, table }: DisplayState, connection: TableConnection): boolean =>
  !dealing && table.inTurn !== null && connection.controls(table.inTurn);

/** Whether several people share this device. They are then addressed by name, rather than as "you". */
export const isSharedDevice = ({ live, snapshot }: TableConnection): boolean =>
  !live && peopleAt(snapshot.peek()).length > 1;

/** The face-down cards of a round that this device may show now. */
export function ownCardsIn(
  { number, banker, round }: Pick<Frame, "number" | "banker" | "round">,
  connection: TableConnection,
): OwnCard[] {
  const players = new Set([...round.boxes.map(({ player }) => player), ...(banker === null ? [] : [banker])]);
  return [...players]
    .filter((player) => connection.controls(player))
    .flatMap((player) =>
      ownPlaces(round, banker, player).flatMap((to) => {
        const card = connection.hiddenCard(number, dealtPlace(round, to), player);
        return card ? [{ to, card }] : [];
      }),
    );
}

/** The frame as this device sees it: with its own face-down cards. It is only to be read. */
export function withOwnView(frame: Frame, connection: TableConnection): Frame {
  const own = ownCardsIn(frame, connection);
  if (own.length === 0) return frame;
  return {
    ...frame,
    round: withOwnCards(frame.round, own),
    bankCard: own.find(({ to }) => to === "bank")?.card,
  };
}

/** While cards are being dealt, the purse is worked out from the frame, since the snapshot lags behind. */
export function displayedPurse({ frame, dealing }: DisplayState, player: PlayerView): number {
  const box = dealing && frame?.round.boxes.find((each) => each.player === player.name);
  return box && frame ? toNumber(minus(box.purse, totalStaked(frame.round, player.name))) : player.purse;
}
