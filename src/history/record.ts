import * as v from "valibot";
import { chips, NO_CHIPS } from "../core/chips.ts";
import type { Rulebook } from "../core/game.ts";
import { checkBetCount } from "../core/game.ts";
import type { Box, Round, Step } from "../core/round.ts";
import { amountSchema, betSchema, cardSchema, countSchema, moveSchema, nameSchema } from "../core/schema.ts";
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

const sideSchema = v.union([countSchema, v.literal("bank")]);

const stepSchema = v.variant("type", [
  v.object({ type: v.literal("card"), to: sideSchema, card: cardSchema }),
  v.object({ type: v.literal("hole") }),
  v.object({ type: v.literal("peek"), found: v.boolean() }),
  v.object({ type: v.literal("reveal"), card: cardSchema }),
  v.object({
    type: v.literal("move"),
    by: sideSchema,
    move: moveSchema,
    timedOut: v.exactOptional(v.literal(true)),
  }),
  v.object({ type: v.literal("reshuffle") }),
  v.object({ type: v.literal("void") }),
]);

export const recordSchema = v.object({
  number: countSchema,
  shoe: countSchema,
  banker: v.nullable(nameSchema),
  bets: v.pipe(
    v.array(v.object({ seat: countSchema, player: nameSchema, bet: betSchema, purse: amountSchema })),
    v.nonEmpty(),
  ),
  steps: v.array(stepSchema),
  forced: v.exactOptional(v.array(v.object({ step: countSchema, cause: v.picklist(["left", "closed"]) }))),
});

export const settledRecordSchema = v.object({ ...recordSchema.entries, nets: v.array(amountSchema) });
