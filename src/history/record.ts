import { chips, NO_CHIPS } from "../core/chips.ts";
import type { Rulebook } from "../core/game.ts";
import { checkBetCount } from "../core/game.ts";
import type { Box, Round, Step } from "../core/round.ts";
import { apply, startRound } from "../core/state-machine.ts";
import { withFields } from "../util/data.ts";

export interface BetRecord {
  readonly seat: number;
  readonly player: string;
  readonly bet: number;
  /** The player's purse before the bets. It decides which moves were on offer. */
  readonly purse: number;
}

/** A move that a live table made before its time had run out, because its player left or the table was closed. */
export interface ForcedMove {
  /** Its place in `steps`, where it is marked `timedOut` like every move that a player did not choose. */
  readonly step: number;
  readonly cause: "left" | "closed";
}

/** All that is public about a round, in chips: enough to play it again. */
export interface RoundRecord {
  /** Rounds and shoes count from 1 at each table. */
  readonly number: number;
  readonly shoe: number;
  /** The player who held the bank; `null` for the house. */
  readonly banker: string | null;
  readonly bets: readonly BetRecord[];
  readonly steps: readonly Step[];
  /** Kept apart from the steps: a cached page's shuffle check would take a step's unknown field for tampering. */
  readonly forced?: readonly ForcedMove[];
}

export interface SettledRecord extends RoundRecord {
  /** One for each of `bets`. */
  readonly nets: readonly number[];
}

/** A record's fields are stored in this order: `nets` comes before `forced`. */
export function withNets(record: RoundRecord, nets: readonly number[]): SettledRecord {
  if (!record.forced) return withFields(record, { nets });
  const { forced, ...rest } = record;
  return { ...rest, nets, forced };
}

const boxFor = ({ seat, player, bet, purse }: BetRecord): Box => ({
  seat,
  player,
  bet: chips(bet),
  purse: chips(purse),
  insurance: NO_CHIPS,
});

export const roundFromBets = (book: Rulebook, bets: readonly BetRecord[]): Round =>
  startRound(book, bets.map(boxFor));

/** The round after the first `steps` of its record. Too many bets, or an illegal step, throw. */
export function replay(book: Rulebook, record: RoundRecord, steps = record.steps.length): Round {
  checkBetCount(book, record.bets.length);
  return record.steps.slice(0, steps).reduce(apply, roundFromBets(book, record.bets));
}

/** Who makes the moves of a seat, or of the bank; `null` for the house. */
export const playerAt = ({ bets, banker }: RoundRecord, by: number | "bank"): string | null =>
  by === "bank" ? banker : (bets.find(({ seat }) => seat === by)?.player ?? null);
