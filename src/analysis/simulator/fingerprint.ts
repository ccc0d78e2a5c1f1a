// The hash by which `merge` tells that two results are parts of one run, and the allowance for its older form.
import { seedFromText } from "../../core/random.ts";
import { isGameId, rulebook } from "../../games/index.ts";
import { at, sum } from "../../util/data.ts";
import { basicStrategyFor, computeChart } from "../chart/basic-strategy.ts";
import { type Chart, type ChartCell, columnOf, firstLegal } from "../chart/chart.ts";
import { dealsInColumn, MOVE_SETS, visitDecisions } from "../chart/decisions.ts";
import { layoutOf } from "../chart/layout.ts";
import { takesEvenMoney } from "../chart/value.ts";
import { BIT_OF, HIT, STAND } from "../solver/hand-rules.ts";
import { type GameModel, modelFor } from "../solver/model.ts";
import type { SimSpec } from "./kernel/spec.ts";
import type { SimSetup } from "./result.ts";

/**
 * Saved results hold this hash, so the fields and their order are fixed. A user's game may change under one name, so
 * its exact value stands for its rules.
 */
export function fingerprintOf(
  { game, rules, seats, seed, counting, chart, evenMoney, sides }: SimSpec,
  bestEv = 0,
): string {
  const value = isGameId(game) ? undefined : bestEv.toFixed(9);
  return seedFromText(JSON.stringify({ game, rules, seats, seed, counting, chart, evenMoney, sides, value }));
}

/** `hitGains` holds what hitting gains over standing, for each set of legal moves that play meets in the row. */
function shortCell(cell: ChartCell, hitGains: ReadonlyMap<number, number>, isPair: boolean): ChartCell {
  const met = [...hitGains.keys()];
  const used = cell.filter(
    (move) => BIT_OF[move] > HIT && met.some((legal) => firstLegal(cell, legal) === BIT_OF[move]),
  );
  if (isPair && used.includes("split")) return used;
  const mayHit = met.filter((legal) => legal & HIT);
  const reached = mayHit.filter((legal) => !firstLegal(used, legal));
  const gain = sum((reached.length > 0 ? reached : mayHit).map((legal) => hitGains.get(legal) ?? 0));
  return [...used, gain > 0 ? "hit" : "stand"];
}

const shortCharts = new WeakMap<GameModel, Chart>();

/** Basic strategy without the fallbacks that only a short purse needs, so `Rh` for `Rp`. Both simulate alike. */
function shortChart(model: GameModel): Chart {
  const layout = layoutOf(model);
  return computeChart(model, (_, against) => {
    const deals = at(dealsInColumn(model, against), 0);
    const column = columnOf(layout, basicStrategyFor(model), against);
    const hitGains = layout.rows.map(() => new Map<number, number>());
    visitDecisions(layout, deals, column, (decision, move, weight, value) => {
      const gains = at(hitGains, Math.floor(decision / MOVE_SETS));
      const legal = decision % MOVE_SETS;
      const gain = move === HIT ? value : move === STAND ? -value : 0;
      gains.set(legal, (gains.get(legal) ?? 0) + weight * gain);
    });
    return column.map((cell, row) =>
      shortCell(cell, at(hitGains, row), at(layout.rows, row).section === "pairs"),
    );
  });
}

const countingKey = ({ counting }: SimSetup): string =>
  JSON.stringify(counting && { ...counting, indices: counting.indices.length > 0 });

/**
 * A result saved without a `chartGap` was hashed with the short form of basic strategy, and holds indices in that
 * form. This tells whether such a result and a `later` one both played basic strategy and counted alike.
 */
export function differOnlyInFallbacks(earlier: SimSetup, later: SimSetup): boolean {
  if (
    !isGameId(later.game) ||
    earlier.chartGap ||
    !later.chartGap ||
    countingKey(earlier) !== countingKey(later)
  )
    return false;
  const model = modelFor(rulebook(later.game, { rules: later.rules }));
  const evenMoney = takesEvenMoney(model);
  const played = (setup: SimSetup, chart: Chart): boolean =>
    fingerprintOf({ ...setup, chart, evenMoney }) === setup.fingerprint;
  if (!played(later, basicStrategyFor(model))) return false;
  const short = shortCharts.get(model) ?? shortChart(model);
  shortCharts.set(model, short);
  return played(earlier, short);
}
