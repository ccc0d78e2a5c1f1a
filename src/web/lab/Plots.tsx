import { at } from "../../util/data.ts";
import { netText } from "../i18n/format.ts";
import { labText } from "../i18n/lab.ts";
import { percentText } from "../i18n/study.ts";
import type { Trace } from "../ui/plot.ts";
import type { Side } from "./lab-run.ts";
import { numberText, shortText, tickPercentText } from "./numbers.ts";
import { Plot } from "./Plot.tsx";
import { returnCell, sideHeads } from "./Statistics.tsx";

const words = labText.plots;
const BAND_ERRORS = 2;
/** Counts rarer than this are mostly noise, and would flatten the rest of the plot. */
const RAREST_PLOTTED = 0.002;

type Point = { ev: number; standardError: number } | undefined;

export const sideOf = (side: number) => ({ side, name: labText.side(side) });

const isCommon = ({ frequency }: { frequency: number }): boolean => frequency >= RAREST_PLOTTED;

const rising = (values: number[]): number[] => [...new Set(values)].sort((a, b) => a - b);

function bandedTrace(points: readonly Point[], side: number): Trace {
  const shifted = (errors: number) =>
    points.map((point) => (point ? point.ev + errors * point.standardError : null));
  return { ...sideOf(side), values: shifted(0), bands: [[shifted(-BAND_ERRORS), shifted(BAND_ERRORS)]] };
}

export function Convergence({ sides }: { sides: readonly Side[] }) {
  const trails = sides.map(
    ({ trail, result }) => new Map([...trail, result].map((each) => [each.rounds, each])),
  );
  const rounds = rising(trails.flatMap((trail) => [...trail.keys()]));
  if (rounds.length < 2) return null;
  const traces = trails.map((trail, side) =>
    bandedTrace(
      rounds.map((played) => trail.get(played)),
      side,
    ),
  );
  return (
    <Plot
      title={words.convergence}
      help={words.convergenceHelp}
      drawing={{
        x: { label: words.rounds, values: rounds, text: shortText },
        traces,
        yText: tickPercentText,
      }}
      table={{
        head: [words.rounds, ...sideHeads(sides, labText.figures.ev)],
        rows: rounds.map((played) => [
          numberText(played),
          ...trails.map((trail) => returnCell(trail.get(played))),
        ]),
      }}
    />
  );
}

interface CountPlotsProps {
  sides: readonly Side[];
  /** The places in `sides` of those to plot. */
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
  const counts = rising(
    byCounts.flatMap(({ byCount }) => [...byCount.values()].filter(isCommon).map(({ count }) => count)),
  );
  if (counts.length === 0) return null;
  const label = balanced ? words.trueCount : words.runningCount;
  const x = { label, values: counts, text: netText };
  const heads = sideHeads(sides, labText.figures.value);
  const head = [label, ...plotted.map((side) => at(heads, side))];
  const keyed = sides.length > 1;
  const advantages = byCounts.map(({ byCount, side }) =>
    bandedTrace(
      counts
        .map((count) => byCount.get(count))
        .map((point) => (point && isCommon(point) ? point : undefined)),
      side,
    ),
  );
  const frequencies = byCounts.map(({ byCount, side }) => ({
    ...sideOf(side),
    values: counts.map((count) => byCount.get(count)?.frequency ?? 0),
  }));
  return (
    <>
      <Plot
        title={words.advantage}
        help={words.advantageHelp}
        keyed={keyed}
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
        keyed={keyed}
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
