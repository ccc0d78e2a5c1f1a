import type { ComponentChildren } from "preact";
import {
  type Bar,
  barShape,
  groupByOption,
  type SheetTable,
  splitFigure,
} from "../../analysis/par-sheet/layout.ts";
import { FigureTable } from "../chart/FigureTable.tsx";
import { studyText } from "../i18n/screens.ts";

const SheetSection = ({ table, children }: { table: SheetTable; children: ComponentChildren }) => (
  <section>
    <h2>{table.heading}</h2>
    {children}
    {table.notes.length > 0 && <small>{table.notes.join(" ")}</small>}
  </section>
);

function Figure({ text = "" }: { text: string | undefined }) {
  const [value, error] = splitFigure(text);
  return (
    <>
      <span>{value}</span> {error && <small>{error}</small>}
    </>
  );
}

export const Figures = ({ table }: { table: SheetTable }) => (
  <SheetSection table={table}>
    <dl class="panel sheet-figures">
      {table.rows.map(([name, figure]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>
            <Figure text={figure} />
          </dd>
        </div>
      ))}
    </dl>
  </SheetSection>
);

/** The table is also the plot: each chance has a bar. */
export const Distribution = ({ table, bars }: { table: SheetTable; bars: readonly Bar[] }) => (
  <SheetSection table={table}>
    <FigureTable
      class="sheet-results"
      label={table.heading}
      head={table.head ?? []}
      rows={table.rows.map(([net, chance], row) => {
        const { kind, width } = barShape(bars, row);
        return [
          net,
          <div key={net}>
            <svg aria-hidden="true">
              <rect data-kind={kind} width={width} height="100%" />
            </svg>
            <Figure text={chance} />
          </div>,
        ];
      })}
    />
  </SheetSection>
);

/** Without their percent signs, the columns fit a phone. */
export const DealerTotals = ({ table }: { table: SheetTable }) => (
  <SheetSection table={{ ...table, notes: [studyText.parSheet.inPercent, ...table.notes] }}>
    <FigureTable
      class="sheet-dealer"
      label={table.heading}
      head={table.head ?? []}
      rows={table.rows.map((cells) => cells.map((cell) => cell.replace(/\s?%/, "")))}
    />
  </SheetSection>
);

/** Five columns of words do not fit a phone, so each option heads a group of rows. */
export const OptionWorths = ({ table, busy }: { table: SheetTable; busy: boolean }) => (
  <SheetSection table={table}>
    <div class="figure-table">
      <table class="sheet-options" aria-label={table.heading} aria-busy={busy}>
        <thead>
          <tr>
            {table.head?.slice(2).map((name) => (
              <th key={name} scope="col">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        {groupByOption(table).map(({ option, now, changes }) => (
          <tbody key={option}>
            <tr>
              <th scope="rowgroup" colSpan={3}>
                {option} <small>{studyText.parSheet.now(now)}</small>
              </th>
            </tr>
            {changes.map(([value, worth, ev]) => (
              <tr key={value}>
                <th scope="row">{value}</th>
                <td>{worth}</td>
                <td>{ev}</td>
              </tr>
            ))}
          </tbody>
        ))}
      </table>
    </div>
  </SheetSection>
);
