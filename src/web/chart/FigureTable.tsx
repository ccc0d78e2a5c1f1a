import "./figure-table.css";
import { DataTable, type DataTableProps } from "../ui/Tables.tsx";
import { useSize } from "../ui/use-size.ts";

/** A table of figures. Where it is too wide it scrolls sideways, and then takes the focus, for the arrow keys. */
export function FigureTable(table: DataTableProps) {
  const [frame] = useSize<HTMLDivElement>();
  const scrolls = frame.current && frame.current.scrollWidth > frame.current.clientWidth;
  return (
    <div ref={frame} class="figure-table" tabIndex={scrolls ? 0 : undefined}>
      <DataTable {...table} />
    </div>
  );
}
