// What is kept of the practice of each plan: its table, and its score with the errors that are still to be learnt.
import * as v from "valibot";
import { badInput } from "../../core/errors.ts";
import { MOVE_NAMES } from "../../core/moves.ts";
import { betSchema, cardSchema, countSchema, moveSchema } from "../../core/schema.ts";
import { recordSchema } from "../../history/record-schema.ts";
import { restoreState, saveState } from "../../table/save.ts";
import type { TableState } from "../../table/state.ts";
import type { Frozen } from "../../util/data.ts";

export const tableEntry = (plan: string): string => `practice-table:${plan}`;
export const scoreEntry = (plan: string): string => `practice-score:${plan}`;

/** The save is wrapped, since a release without practice refuses to import a bare save of a table that it lacks. */
export const savePracticeTable = (state: TableState) => ({ version: 1, table: saveState(state) });

export function restorePracticeTable(data: unknown): TableState {
  const state = restoreState(v.parse(v.object({ version: v.literal(1), table: v.unknown() }), data).table);
  if (state.players.filter(({ computer }) => !computer).length !== 1)
    throw badInput("This save is of another table.");
  return state;
}

const count = v.pipe(v.number(), v.safeInteger());
const cost = v.pipe(v.number(), v.finite(), v.minValue(0));
const tally = v.object({ asked: countSchema, right: countSchema, cost });
const wager = v.union([v.literal("leave"), v.object({ bet: betSchema, hands: countSchema })]);
const cardValue = v.nullable(v.union([v.number(), v.literal("ace")]));

const decision = {
  /** The round so far, ending at the decision. */
  record: recordSchema,
  /** The player's face-down cards. */
  own: v.array(v.object({ to: v.union([countSchema, v.literal("bank")]), card: cardSchema })),
};

const progress = {
  /** Errors with one key are one question. */
  key: v.string(),
  cost,
  times: countSchema,
  /** The right answers in a row since it was last made. */
  streak: countSchema,
};

const errorSchema = v.variant("kind", [
  v.object({ kind: v.literal("bet"), count, made: wager, wanted: wager, ...progress }),
  v.object({ kind: v.literal("tray"), discards: countSchema, ...progress }),
  v.object({
    kind: v.picklist(["play", "insurance"]),
    count,
    made: v.picklist(MOVE_NAMES),
    wanted: v.picklist(MOVE_NAMES),
    situation: v.object({ total: v.number(), soft: v.boolean(), pairOf: cardValue, against: cardValue }),
    ...decision,
    ...progress,
  }),
]);

const scoreSchema = v.object({
  version: v.literal(1),
  /** Those that were sat out included. */
  rounds: countSchema,
  peeks: countSchema,
  /** The latest round after which the count was given. */
  countedAfter: countSchema,
  tallies: v.object({ bet: tally, play: tally, insurance: tally, count: tally }),
  /** The right moves that were not the chart's. */
  departures: countSchema,
  errors: v.array(errorSchema),
  /** The moves that the worker has yet to grade, oldest first. */
  ungraded: v.array(v.object({ id: v.string(), move: moveSchema, seen: v.array(cardSchema), ...decision })),
});

export type Score = Frozen<v.InferOutput<typeof scoreSchema>>;
export type PlanError = Score["errors"][number];
export type UngradedMove = Score["ungraded"][number];

export const parseScore = (data: unknown): Score => v.parse(scoreSchema, data);

/** Throws if this is an entry of a practice that could not be opened. */
export function checkPracticeEntry(name: string, data: unknown): void {
  if (name.startsWith(tableEntry(""))) restorePracticeTable(data);
  if (name.startsWith(scoreEntry(""))) parseScore(data);
}
