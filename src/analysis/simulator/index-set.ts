// Checks the option that says which indices a simulated player knows.
import * as v from "valibot";
import { quote } from "../../util/text.ts";
import type { Chart } from "../chart/chart.ts";
import { layoutOf } from "../chart/layout.ts";
import { type Indices, solveCount } from "../counting/indices.ts";
import type { RampStep } from "../counting/ramp.ts";
import { topIndices } from "../counting/ranking.ts";
import { rankSolved } from "../counting/solve-indices.ts";
import { type CountRule, MAX_COUNT } from "../counting/systems.ts";
import { HAND_MOVES } from "../solver/hand-rules.ts";
import type { GameModel } from "../solver/model.ts";
import { refuse } from "./checks.ts";

const COUNTS = `Expected null, or a whole count from -${MAX_COUNT} to ${MAX_COUNT}`;
const limit = v.nullable(
  v.pipe(v.number(COUNTS), v.integer(COUNTS), v.minValue(-MAX_COUNT, COUNTS), v.maxValue(MAX_COUNT, COUNTS)),
);

/** Other fields, such as the gains of `solveIndices`, are dropped. */
function checkIndices(model: GameModel, given: unknown): Indices {
  const { rows, columns } = layoutOf(model);
  const hands = rows.map(({ hand }) => hand);
  const ups = columns.map(({ name }) => name);
  const index = v.object({
    hand: v.picklist(hands, ({ input }) => `This game's chart has no row ${quote(input)}`),
    vs: v.picklist(ups, ({ input }) => `This game's chart has no column ${quote(input)}`),
    plays: v.pipe(v.array(v.picklist(HAND_MOVES)), v.nonEmpty("Expected at least one move")),
    min: limit,
    max: limit,
  });
  const ordered = v.pipe(
    index,
    v.check(({ min, max }) => min === null || max === null || min <= max, "Expected min to be at most max"),
  );
  const schema = v.object({ indices: v.array(ordered), insureFrom: limit, evenMoneyFrom: limit });
  const { success, output, issues } = v.safeParse(schema, given);
  if (success) return output;
  return refuse(`The index set is wrong at ${v.getDotPath(issues[0]) ?? "its top"}: ${issues[0].message}.`);
}

/** `chart` is not called until the set has been checked, so that a refusal is quick. */
export function indicesToPlay(
  model: GameModel,
  chart: () => Chart,
  rule: CountRule,
  ramp: readonly RampStep[],
  indexSet: unknown,
): Indices {
  if (typeof indexSet === "object" && indexSet !== null) return checkIndices(model, indexSet);
  const top = typeof indexSet === "string" ? /^top:(\d+)$/i.exec(indexSet)?.[1] : undefined;
  if (top === undefined)
    refuse(
      `An index set is "top:" and a whole number, such as "top:18", or your own indices; not ${quote(indexSet)}.`,
    );
  return topIndices(rankSolved(solveCount(model, chart(), rule), ramp), Number(top));
}
