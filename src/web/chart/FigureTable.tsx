import "./figure-table.css";
import { useEffect, useState } from "preact/hooks";
import { DataTable, type DataTableProps } from "../ui/Tables.tsx";
import { useSize } from "../ui/use-size.ts";

/** A table of figures. Where it is too wide it scrolls sideways, and then takes the focus, for the arrow keys. */
export function FigureTable(table: DataTableProps) {
  const [frame] = useSize<HTMLDivElement>();
  const [scrolls, setScrolls] = useState(false);
  // Measuring after the paint costs nothing. During a render, it would lay the page out an extra time.
  useEffect(() =>
    setScrolls(frame.current !== null && frame.current.scrollWidth > frame.current.clientWidth),
  );
  return (
    <div ref={frame} class="figure-table" tabIndex={scrolls ? 0 : undefined}>
      <DataTable {...table} />
    </div>
  );
}
