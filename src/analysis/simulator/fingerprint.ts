import { seedFromText } from "../../core/random.ts";
import { rulebook } from "../../games/index.ts";
import { at } from "../../util/data.ts";
import { basicStrategyFor } from "../chart/basic-strategy.ts";
import { assembleChart, type Chart, type ChartCell, columnOf, firstLegal, layoutOf } from "../chart/chart.ts";
import { MOVE_SETS, visitDecisions } from "../chart/decisions.ts";
import { takesEvenMoney } from "../chart/value.ts";
import { fullComposition } from "../solver/composition.ts";
import type { GameModel } from "../solver/model.ts";
import { BIT_OF, HIT, modelFor, STAND } from "../solver/model.ts";
import { dealsByUpCard } from "../solver/subgame.ts";
import type { SimSpec } from "./kernel/spec.ts";
import type { SimSetup } from "./result.ts";

/** Saved results hold this hash, so the fields and their order are fixed. */
export const fingerprintOf = ({ game, rules, seats, seed, counting, chart, evenMoney }: SimSpec): string =>
  seedFromText(JSON.stringify({ game, rules, seats, seed, counting, chart, evenMoney }));

/** `hitGains` holds what hitting gains over standing, for each set of legal moves that play meets in the row. */
function shortCell(cell: ChartCell, hitGains: ReadonlyMap<number, number>, isPair: boolean): ChartCell {
  const met = [...hitGains.keys()];
  const used = cell.filter(
    (move) => BIT_OF[move] > HIT && met.some((legal) => firstLegal(cell, legal) === BIT_OF[move]),
  );
  if (isPair && used.includes("split")) return used;
  const mayHit = met.filter((legal) => legal & HIT);
  const reached = mayHit.filter((legal) => !firstLegal(used, legal));
  const gain = (reached.length > 0 ? reached : mayHit).reduce(
    (sum, legal) => sum + (hitGains.get(legal) ?? 0),
    0,
  );
  return [...used, gain > 0 ? "hit" : "stand"];
}

const shortCharts = new WeakMap<GameModel, Chart>();

/** The best chart without the fallbacks that only a short purse needs: `Rh` for `Rp`. It is simulated alike. */
function shortChart(model: GameModel): Chart {
  const layout = layoutOf(model);
  const columns = new Map<number, ChartCell[]>();
  for (const deals of dealsByUpCard(model, fullComposition(model))) {
    const column = columnOf(layout, basicStrategyFor(model), deals.subgame.up);
    const hitGains = layout.rows.map(() => new Map<number, number>());
    visitDecisions(layout, deals, column, (rowCase, move, weight, value) => {
      const gains = at(hitGains, Math.floor(rowCase / MOVE_SETS));
      const legal = rowCase % MOVE_SETS;
      gains.set(
        legal,
        (gains.get(legal) ?? 0) + weight * (move === HIT ? value : move === STAND ? -value : 0),
      );
    });
    const isPair = (row: number): boolean => at(layout.rows, row).section === "pairs";
    columns.set(
      deals.subgame.up,
      column.map((cell, row) => shortCell(cell, at(hitGains, row), isPair(row))),
    );
  }
  return assembleChart(
    model,
    layout,
    layout.columns.map(({ up }) => columns.get(up) ?? []),
  );
}

const countingKey = ({ counting }: SimSetup): string =>
  JSON.stringify(counting && { ...counting, indices: counting.indices.length > 0 });

/**
 * Results saved without a `chartGap` were hashed with the short form of the best chart, and hold indices in that
 * form. Whether such a result and a `later` one, under the same rules, both played the best chart and counted alike.
 */
export function differOnlyInFallbacks(earlier: SimSetup, later: SimSetup): boolean {
  if (earlier.chartGap || !later.chartGap || countingKey(earlier) !== countingKey(later)) return false;
  const model = modelFor(rulebook(later.game, { rules: later.rules }));
  const evenMoney = takesEvenMoney(model);
  const played = (setup: SimSetup, chart: Chart): boolean =>
    fingerprintOf({ ...setup, chart, evenMoney }) === setup.fingerprint;
  if (!played(later, basicStrategyFor(model))) return false;
  const short = shortCharts.get(model) ?? shortChart(model);
  shortCharts.set(model, short);
  return played(earlier, short);
}
