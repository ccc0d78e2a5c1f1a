// Indices as they are stored. The page imports this file, so it must not import the solver.
import * as v from "valibot";
import { HAND_MOVES } from "../solver/hand-rules.ts";

/** The entries of an object schema for `Indices`. Each format sets its own bounds on a count and on the list. */
export function indicesEntries(count: v.GenericSchema<number>, most = Number.POSITIVE_INFINITY) {
  const limit = v.nullable(count);
  const plays = v.array(v.picklist(HAND_MOVES));
  const index = v.object({ hand: v.string(), vs: v.string(), plays, min: limit, max: limit });
  return { indices: v.pipe(v.array(index), v.maxLength(most)), insureFrom: limit, evenMoneyFrom: limit };
}
