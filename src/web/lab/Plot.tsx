import "uplot/dist/uPlot.min.css";
import { useEffect, useRef } from "preact/hooks";
import UPlot from "uplot";
import { labText } from "../i18n/lab.ts";
import { type Drawing, plotData, plotOptions } from "../ui/plot.ts";
import { useSize } from "../ui/use-size.ts";
import { Table, type TableProps } from "./DataTable.tsx";

interface PlotProps {
  title: string;
  help: string;
  drawing: Drawing;
  /** Name the trace even if there is only one. */
  keyed?: boolean;
  /** The same figures, for those who cannot see the plot or want them exactly. */
  table: Omit<TableProps, "label">;
}

export function Plot({ title, help, drawing, keyed, table }: PlotProps) {
  const [frame, size] = useSize<HTMLDivElement>();
  const plot = useRef<UPlot>(null);
  const { width = 0, height = 0 } = size ?? {};
  const names = drawing.traces.map(({ name }) => name);
  useEffect(() => {
    if (!frame.current || width === 0) return undefined;
    plot.current = new UPlot({ ...plotOptions(drawing), width, height }, plotData(drawing), frame.current);
    return () => {
      plot.current?.destroy();
      plot.current = null;
    };
  }, [width, height, names.join(), drawing.x.label]);
  useEffect(() => plot.current?.setData(plotData(drawing)), [drawing]);
  return (
    <section class="plot" aria-label={title}>
      <h2>{title}</h2>
      <small>{help}</small>
      <div ref={frame} class="plot-frame" role="img" aria-label={`${title}. ${help}`} />
      {(keyed || names.length > 1) && (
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
        <Table label={title} {...table} />
      </details>
    </section>
  );
}
