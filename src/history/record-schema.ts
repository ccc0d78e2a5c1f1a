// These schemas are kept apart from record.ts, so that workers which only replay rounds do not load valibot.
import * as v from "valibot";
import {
  amountSchema,
  betSchema,
  cardSchema,
  countSchema,
  moveSchema,
  nameSchema,
  sideStakesSchema,
  unsignedAmountSchema,
} from "../core/schema.ts";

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
  v.object({ type: v.picklist(["down", "check"]), to: countSchema }),
  v.object({ type: v.literal("show"), to: countSchema, card: cardSchema }),
  v.object({ type: v.literal("reshuffle") }),
  v.object({ type: v.literal("void") }),
]);

export const recordSchema = v.object({
  number: countSchema,
  shoe: countSchema,
  banker: v.nullable(nameSchema),
  bankPurse: v.exactOptional(amountSchema),
  bets: v.pipe(
    v.array(
      v.object({
        seat: countSchema,
        player: nameSchema,
        bet: betSchema,
        sides: v.exactOptional(sideStakesSchema),
        purse: amountSchema,
      }),
    ),
    v.nonEmpty(),
  ),
  steps: v.array(stepSchema),
  forced: v.exactOptional(v.array(v.object({ step: countSchema, cause: v.picklist(["left", "closed"]) }))),
  transfers: v.exactOptional(
    v.array(
      v.object({
        type: v.picklist(["deposit", "withdraw"]),
        player: nameSchema,
        amount: unsignedAmountSchema,
        step: countSchema,
      }),
    ),
  ),
});

export const settledRecordSchema = v.object({ ...recordSchema.entries, nets: v.array(amountSchema) });
