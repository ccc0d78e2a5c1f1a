import "uplot/dist/uPlot.min.css";
import { useEffect, useRef } from "preact/hooks";
import UPlot from "uplot";
import { useSize } from "./use-size.ts";

type Values = readonly (number | null)[];

/** A line, with any shaded bands around it. */
export interface Trace {
  readonly name: string;
  /** Picks the colour `--side-0` or `--side-1`. Side 1 is also dashed, so that colour is not the only cue. */
  readonly side?: number;
  /** Replaces the style that `side` gives. The dashes are in CSS pixels. */
  readonly style?: { readonly stroke: string; readonly width: number; readonly dash: readonly number[] };
  readonly values: Values;
  readonly bands?: readonly (readonly [low: Values, high: Values])[];
}

export interface Drawing {
  readonly x: { readonly label: string; readonly values: readonly number[]; text(value: number): string };
  readonly traces: readonly Trace[];
  yText(value: number): string;
  /** Whether x takes only whole values. Each point is then marked with a dot. */
  readonly discrete?: boolean;
}

const FONT = "12px Inter, system-ui, sans-serif";
const WHOLE_STEPS = [1, 2, 5, 10, 20];

const plotData = ({ x, traces }: Drawing): UPlot.AlignedData => [
  [...x.values],
  ...traces.flatMap(({ values, bands = [] }) => [...bands.flat(), values].map((each) => [...each])),
];

function plotOptions({ x, traces, yText, discrete }: Drawing, frame: Element) {
  const css = getComputedStyle(frame);
  const colour = (name: string): string => css.getPropertyValue(`--${name}`).trim();
  const series: UPlot.Series[] = [{}];
  const bands: UPlot.Band[] = [];
  for (const trace of traces) {
    const stroke = colour(`side-${trace.side ?? 0}`);
    for (const _ of trace.bands ?? []) {
      const edge = { stroke: "transparent", points: { show: false }, spanGaps: true };
      series.push({ ...edge }, { ...edge });
      bands.push({ series: [series.length - 1, series.length - 2], fill: `${stroke}2e` });
    }
    const points = { show: Boolean(discrete), size: 6, fill: trace.side ? colour("panel") : stroke };
    const style = trace.style && { ...trace.style, dash: trace.style.dash.map((px) => px * UPlot.pxRatio) };
    series.push({ stroke, width: 2, dash: trace.side ? [8, 6] : [], ...style, spanGaps: true, points });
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
  } satisfies Partial<UPlot.Options>;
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

/** Draws with uPlot. New values redraw the plot, and a new size or set of traces rebuilds it. */
export function PlotCanvas({ drawing, label }: { drawing: Drawing; label: string }) {
  const [frame, size] = useSize<HTMLDivElement>();
  const plot = useRef<UPlot>(null);
  const { width = 0, height = 0 } = size ?? {};
  useEffect(() => {
    if (!frame.current || width === 0) return undefined;
    const options = { ...plotOptions(drawing, frame.current), width, height };
    plot.current = new UPlot(options, plotData(drawing), frame.current);
    return () => {
      plot.current?.destroy();
      plot.current = null;
    };
  }, [width, height, drawing.traces.map(({ name }) => name).join(), drawing.x.label]);
  useEffect(() => plot.current?.setData(plotData(drawing)), [drawing]);
  return <div ref={frame} class="plot-frame" role="img" aria-label={label} />;
}
