import UPlot from "uplot";

type Values = readonly (number | null)[];

/** A line with shaded bands round it. The second side's is dashed as well as differently coloured. */
export interface Trace {
  readonly name: string;
  readonly side: number;
  readonly values: Values;
  readonly bands?: readonly (readonly [low: Values, high: Values])[];
}

export interface Drawing {
  readonly x: { readonly label: string; readonly values: readonly number[]; text(value: number): string };
  readonly traces: readonly Trace[];
  yText(value: number): string;
  /** Counts are whole, so each is marked with a dot. */
  readonly discrete?: boolean;
}

const FONT = "12px Inter, system-ui, sans-serif";
const WHOLE_STEPS = [1, 2, 5, 10, 20];

export const plotData = ({ x, traces }: Drawing): UPlot.AlignedData => [
  [...x.values],
  ...traces.flatMap(({ values, bands = [] }) => [...bands.flat(), values].map((each) => [...each])),
];

export function plotOptions({
  x,
  traces,
  yText,
  discrete,
}: Drawing): Omit<UPlot.Options, "width" | "height"> {
  const style = getComputedStyle(document.querySelector(".lab") ?? document.body);
  const colour = (name: string): string => style.getPropertyValue(`--${name}`).trim();
  const series: UPlot.Series[] = [{}];
  const bands: UPlot.Band[] = [];
  for (const trace of traces) {
    const stroke = colour(`side-${trace.side}`);
    for (const _ of trace.bands ?? []) {
      const edge = { stroke: "transparent", points: { show: false }, spanGaps: true };
      series.push({ ...edge }, { ...edge });
      bands.push({ series: [series.length - 1, series.length - 2], fill: `${stroke}2e` });
    }
    const points = { show: Boolean(discrete), size: 6, fill: trace.side ? colour("panel") : stroke };
    series.push({ stroke, width: 2, dash: trace.side ? [8, 6] : [], spanGaps: true, points });
  }
  const axis = (text: (value: number) => string): UPlot.Axis => ({
    stroke: colour("muted"),
    font: FONT,
    labelFont: FONT,
    grid: { stroke: colour("line"), width: 1 },
    ticks: { show: false },
    values: (_, splits) => splits.map((split) => text(split)),
  });
  return {
    series,
    bands,
    padding: [14, 28, 6, 0],
    legend: { show: false },
    cursor: { show: false },
    scales: { x: { time: false } },
    axes: [
      {
        ...axis(x.text),
        label: x.label,
        size: 26,
        labelSize: 18,
        ...(discrete && { incrs: WHOLE_STEPS, space: 30 }),
      },
      { ...axis(yText), size: 62 },
    ],
    hooks: { drawAxes: [(plot) => markZero(plot, colour("muted"))] },
  };
}

function markZero(plot: UPlot, colour: string): void {
  const { left, top, width, height } = plot.bbox;
  const y = plot.valToPos(0, "y", true);
  if (!(y >= top && y <= top + height)) return;
  plot.ctx.save();
  plot.ctx.fillStyle = colour;
  plot.ctx.fillRect(left, Math.round(y), width, UPlot.pxRatio);
  plot.ctx.restore();
}
