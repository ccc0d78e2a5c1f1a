import { useEffect, useState } from "preact/hooks";
import { at } from "../../util/data.ts";
import { FigureTable } from "../chart/FigureTable.tsx";
import { netText } from "../i18n/index.ts";
import { labText, percentText } from "../i18n/screens.ts";
import { Pending } from "../ui/Pending.tsx";
import { type Drawing, PlotCanvas, type Trace } from "../ui/PlotCanvas.tsx";
import type { DataTableProps } from "../ui/Tables.tsx";
import { type BankrollPercentiles, PATH_COUNT } from "./bankroll-paths.ts";
import {
  compactText,
  type MeasuredReturn,
  numberText,
  returnCell,
  sideHeadings,
  tickPercentText,
} from "./figures.tsx";
import { labWorker, type SideProgress } from "./lab-run.ts";

const words = labText.plots;
/** The half-width of a shaded band, in standard errors. */
const BAND_ERRORS = 2;
/** Counts rarer than this are mostly noise, and would flatten the rest of the plot. */
const RAREST_PLOTTED = 0.002;
const CHECKPOINTS_PER_ROW = 4;

interface PlotProps {
  title: string;
  help: string;
  drawing: Drawing;
  /** Shows the legend even for a single trace. */
  hasLegend?: boolean;
  /** The same figures as text, for screen readers and for exact values. */
  table: Omit<DataTableProps, "label">;
}

function Plot({ title, help, drawing, hasLegend, table }: PlotProps) {
  return (
    <section class="plot" aria-label={title}>
      <h2>{title}</h2>
      <small>{help}</small>
      <PlotCanvas drawing={drawing} label={`${title}. ${help}`} />
      {(hasLegend || drawing.traces.length > 1) && (
        <ul class="plot-key">
          {drawing.traces.map(({ name, side }) => (
            <li key={name} data-side={side}>
              {name}
            </li>
          ))}
        </ul>
      )}
      <details>
        <summary>{labText.asTable}</summary>
        <FigureTable label={title} {...table} />
      </details>
    </section>
  );
}

const traceLabel = (side: number) => ({ side, name: labText.side(side) });

const isCommon = ({ frequency }: { frequency: number }): boolean => frequency >= RAREST_PLOTTED;

const sortedUnique = (values: number[]): number[] => [...new Set(values)].sort((a, b) => a - b);

function bandedTrace(points: readonly (MeasuredReturn | undefined)[], side: number): Trace {
  const shifted = (errors: number) =>
    points.map((point) => (point ? point.ev + errors * point.standardError : null));
  return { ...traceLabel(side), values: shifted(0), bands: [[shifted(-BAND_ERRORS), shifted(BAND_ERRORS)]] };
}

export function ConvergencePlot({ sides }: { sides: readonly SideProgress[] }) {
  const byRounds = sides.map(
    ({ estimates, result }) => new Map([...estimates, result].map((each) => [each.rounds, each])),
  );
  const rounds = sortedUnique(byRounds.flatMap((estimates) => [...estimates.keys()]));
  if (rounds.length < 2) return null;
  const points = byRounds.map((estimates) => rounds.map((played) => estimates.get(played)));
  return (
    <Plot
      title={words.convergence}
      help={words.convergenceHelp}
      drawing={{
        x: { label: words.rounds, values: rounds, text: compactText },
        traces: points.map(bandedTrace),
        yText: tickPercentText,
      }}
      table={{
        head: [words.rounds, ...sideHeadings(sides, labText.figures.ev)],
        rows: rounds.map((played) => [
          numberText(played),
          ...byRounds.map((estimates) => returnCell(estimates.get(played))),
        ]),
      }}
    />
  );
}

interface CountPlotsProps {
  sides: readonly SideProgress[];
  /** The indexes of the sides to plot. */
  plotted: readonly number[];
  balanced: boolean;
}

export function CountPlots({ sides, plotted, balanced }: CountPlotsProps) {
  const byCounts = plotted.map((side) => ({
    side,
    byCount: new Map(
      at(sides, side).result.byCount.map((each) => [each.count, { ...each, ev: each.advantage }]),
    ),
  }));
  const counts = sortedUnique(
    byCounts.flatMap(({ byCount }) => [...byCount.values()].filter(isCommon).map(({ count }) => count)),
  );
  if (counts.length === 0) return null;
  const label = balanced ? words.trueCount : words.runningCount;
  const x = { label, values: counts, text: netText };
  const heads = sideHeadings(sides, labText.figures.value);
  const head = [label, ...plotted.map((side) => at(heads, side))];
  const hasLegend = sides.length > 1;
  const advantages = byCounts.map(({ byCount, side }) =>
    bandedTrace(
      counts
        .map((count) => byCount.get(count))
        .map((point) => (point && isCommon(point) ? point : undefined)),
      side,
    ),
  );
  const frequencies = byCounts.map(({ byCount, side }) => ({
    ...traceLabel(side),
    values: counts.map((count) => byCount.get(count)?.frequency ?? 0),
  }));
  return (
    <>
      <Plot
        title={words.advantage}
        help={words.advantageHelp}
        hasLegend={hasLegend}
        drawing={{ x, traces: advantages, yText: tickPercentText, discrete: true }}
        table={{
          head,
          rows: counts.map((count) => [
            netText(count),
            ...byCounts.map(({ byCount }) => returnCell(byCount.get(count), 2)),
          ]),
        }}
      />
      <Plot
        title={words.frequency}
        help={words.frequencyHelp}
        hasLegend={hasLegend}
        drawing={{ x, traces: frequencies, yText: tickPercentText, discrete: true }}
        table={{
          head,
          rows: counts.map((count, place) => [
            netText(count),
            ...frequencies.map(({ values }) => percentText(values[place] ?? 0, 2, "never")),
          ]),
        }}
      />
    </>
  );
}

export function BankrollPlot({ sides, bankroll }: { sides: readonly SideProgress[]; bankroll: number }) {
  const [percentiles, setPercentiles] = useState<BankrollPercentiles[] | "failed">();
  useEffect(() => {
    const workers = sides.map(labWorker);
    const close = (): void => {
      for (const worker of workers) worker.close();
    };
    Promise.all(
      sides.map(({ compiled }, side) =>
        at(workers, side).run((api) => api.bankrollPercentiles(compiled, bankroll)),
      ),
    )
      .then(setPercentiles, () => setPercentiles("failed"))
      .finally(close);
    return close;
  }, [sides, bankroll]);
  if (!Array.isArray(percentiles)) {
    return (
      <section class="plot">
        <h2>{words.fan}</h2>
        <Pending failed={percentiles === "failed"} />
      </section>
    );
  }

  const rounds = percentiles[0]?.rounds ?? [];
  const ruined = percentiles.map(
    (each, side) =>
      `${percentiles.length > 1 ? `${labText.sides[side]} ` : ""}${tickPercentText(each.ruined)}`,
  );
  const traces = percentiles.map(({ p5, p25, median, p75, p95 }, side) => ({
    ...traceLabel(side),
    values: median,
    bands: [
      [p5, p95],
      [p25, p75],
    ] as const,
  }));
  const cellsAt = (checkpoint: number) =>
    percentiles.map(({ p5, median, p95 }, side) => (
      <span key={side}>
        {numberText(at(median, checkpoint))}
        <small>{words.range(numberText(at(p5, checkpoint)), numberText(at(p95, checkpoint)))}</small>
      </span>
    ));
  return (
    <Plot
      title={words.fan}
      help={words.fanHelp(PATH_COUNT, ruined.join(", "))}
      drawing={{ x: { label: words.rounds, values: rounds, text: compactText }, traces, yText: numberText }}
      table={{
        head: [words.rounds, ...sideHeadings(percentiles, labText.form.labels.bankroll)],
        rows: rounds.flatMap((played, checkpoint) =>
          checkpoint % CHECKPOINTS_PER_ROW ? [] : [[numberText(played), ...cellsAt(checkpoint)]],
        ),
      }}
    />
  );
}
