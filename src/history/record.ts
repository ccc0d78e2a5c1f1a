import type { Card } from "../core/cards.ts";
import { type Chips, chips } from "../core/chips.ts";
import { badInput } from "../core/errors.ts";
import { checkBetCount, type Rulebook } from "../core/game.ts";
import { ownCardBefore } from "../core/hidden.ts";
import { totalStaked } from "../core/legality.ts";
import { boxFor, type Round, type Step } from "../core/round.ts";
import type { SideStakes } from "../core/side-bets.ts";
import { apply, startRound, withPurseChange } from "../core/state-machine.ts";
import { withFields } from "../util/data.ts";

interface BetRecord {
  readonly seat: number;
  readonly player: string;
  readonly bet: number;
  readonly sides?: SideStakes;
  /** The player's purse before the bets. It decides which moves were on offer. */
  readonly purse: number;
}

/** A move that a live table made before its time had run out, because its player left or the table was closed. */
export interface ForcedMove {
  /** The move's index in `steps`, where it is marked `timedOut` like every move that a player did not choose. */
  readonly step: number;
  readonly cause: "left" | "closed";
}

export const TRANSFER_TYPES = ["deposit", "withdraw", "join", "leave", "refill"] as const;

/** Chips that enter or leave a purse outside of play. The `amount` of a `join` or a `leave` is the whole purse. */
export interface Transfer {
  readonly type: (typeof TRANSFER_TYPES)[number];
  readonly player: string;
  readonly amount: number;
}

export interface RoundTransfer extends Transfer {
  readonly type: "deposit" | "withdraw";
  /** How many steps had been taken. */
  readonly step: number;
}

export const signedAmount = ({ type, amount }: Transfer): Chips =>
  chips(type === "withdraw" || type === "leave" ? -amount : amount);

/** All that is public about a round, which is enough to replay it. Amounts are in chips. */
export interface RoundRecord {
  /** Rounds and shoes count from 1 at each table. */
  readonly number: number;
  readonly shoe: number;
  /** The player who held the bank; `null` for the house. */
  readonly banker: string | null;
  /** The banker's purse before the round, at a family table, where it limits raises. */
  readonly bankPurse?: number;
  readonly bets: readonly BetRecord[];
  readonly steps: readonly Step[];
  /**
   * These are not fields of the steps, because an older page's shuffle check would take a new field there for
   * tampering.
   */
  readonly forced?: readonly ForcedMove[];
  /** Those made while the round was in play, in order. They change which moves a purse allows. */
  readonly transfers?: readonly RoundTransfer[];
}

export interface SettledRecord extends RoundRecord {
  /** What each of `bets` won or lost, with its insurance and side bets. */
  readonly nets: readonly number[];
}

/** Adds the results to a record. In the stored format `nets` comes before `forced`. */
export function withNets(record: RoundRecord, nets: readonly number[]): SettledRecord {
  if (!record.forced) return withFields(record, { nets });
  const { forced, ...rest } = record;
  return { ...rest, nets, forced };
}

export const roundFromBets = (
  book: Rulebook,
  { bets, banker, bankPurse }: Omit<RoundRecord, "number" | "shoe" | "steps">,
): Round =>
  startRound(
    book,
    bets.map((bet) => boxFor(book, bet, chips(bet.purse))),
    banker !== null && bankPurse !== undefined ? { player: banker, purse: chips(bankPurse) } : undefined,
  );

/** Returns the round after the first `steps` steps of its record. Throws on too many bets or an illegal step. */
export function replay(book: Rulebook, record: RoundRecord, steps = record.steps.length): Round {
  checkBetCount(book, record.bets.length);
  let round = roundFromBets(book, record);
  let taken = 0;
  for (const transfer of record.transfers?.filter(
    ({ step }) => step <= steps || steps === record.steps.length,
  ) ?? []) {
    round = record.steps.slice(taken, transfer.step).reduce(apply, round);
    if (transfer.step < taken || transfer.step > steps || round.need.type !== "move")
      throw badInput(`Its ${transfer.type} at step ${transfer.step} is not at a decision.`);
    round = withPurseChange(round, transfer.player, signedAmount(transfer));
    taken = transfer.step;
    if (round.boxes.some(({ player, purse }) => totalStaked(round, player) > purse))
      throw badInput(`Its ${transfer.type} at step ${transfer.step} leaves a purse short of its stakes.`);
  }
  return record.steps.slice(taken, steps).reduce(apply, round);
}

/** The name of the player at a seat, or of the banker; `null` for the house. */
export const playerAt = ({ bets, banker }: RoundRecord, by: number | "bank"): string | null =>
  by === "bank" ? banker : (bets.find(({ seat }) => seat === by)?.player ?? null);

/** The card that was dealt face down at this place among the round's cards, if the record shows it turned up. */
export function cardDealtAt({ steps }: RoundRecord, dealt: number): Card | undefined {
  const step = steps.filter(({ type }) => type === "card" || type === "down" || type === "hole")[dealt];
  if (!step) return undefined;
  return ownCardBefore(steps.slice(steps.indexOf(step) + 1), "to" in step ? step.to : "bank")[0]?.card;
}
