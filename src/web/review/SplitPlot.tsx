import "uplot/dist/uPlot.min.css";
import { useEffect } from "preact/hooks";
import UPlot from "uplot";
import { amountText, netText } from "../i18n/format.ts";
import { reviewText as words } from "../i18n/review.ts";
import type { SeriesPoint } from "../storage/journal/totals.ts";
import { breakdownOf } from "../storage/journal/totals.ts";
import { plotData, plotOptions } from "../ui/plot.ts";
import { useSize } from "../ui/use-size.ts";

export const PARTS = ["edge", "mistakes", "clock", "luck", "net"] as const;
type Part = (typeof PARTS)[number];

/** Each line has a pattern of its own as well as a colour. */
const PENS: Record<Part, { stroke: string; width: number; dash: number[] }> = {
  edge: { stroke: "#f6efdf", width: 2, dash: [2, 4] },
  mistakes: { stroke: "#ffa79e", width: 2, dash: [9, 5] },
  clock: { stroke: "#c9a8f0", width: 2, dash: [9, 3, 2, 3] },
  luck: { stroke: "#7cc8f5", width: 1, dash: [] },
  net: { stroke: "#e8c268", width: 3, dash: [] },
};

export function Swatch({ part }: { part: Part }) {
  const { stroke, width, dash } = PENS[part];
  return (
    <svg width="26" height="8" aria-hidden="true">
      <path d="M0 4h26" stroke={stroke} stroke-width={width} stroke-dasharray={dash.join(" ")} />
    </svg>
  );
}

export function SplitPlot({ points, shown }: { points: readonly SeriesPoint[]; shown: readonly Part[] }) {
  const [frame, size] = useSize<HTMLDivElement>();
  useEffect(() => {
    if (!frame.current || !size?.width) return undefined;
    const parts = points.map(breakdownOf);
    const drawing = {
      x: {
        label: words.rounds,
        values: points.map(({ rounds }) => rounds),
        text: (rounds: number) => (Number.isInteger(rounds) ? amountText(rounds) : ""),
      },
      traces: shown.map((part) => ({ name: part, side: 0, values: parts.map((each) => each[part]) })),
      yText: netText,
    };
    const lines = shown.map((part) => ({
      ...PENS[part],
      dash: PENS[part].dash.map((length) => length * UPlot.pxRatio),
      points: { show: false },
    }));
    const options = { ...plotOptions(drawing), ...size, series: [{}, ...lines] };
    const plot = new UPlot(options, plotData(drawing), frame.current);
    return () => plot.destroy();
  }, [points, shown, size]);
  return <div ref={frame} class="review-plot" role="img" aria-label={words.splitHelp} />;
}
