import { cellsUsed } from "../../analysis/chart/captions.ts";
import type { Chart, ChartCell } from "../../analysis/chart/chart.ts";
import type { Exactness } from "../../analysis/solver/caveats.ts";
import { percentText, studyText } from "../i18n/screens.ts";
import { DataTable, DescriptionList } from "../ui/Tables.tsx";

const words = studyText.chart;

export const hasUpCard = ({ columns }: Chart): boolean => columns.length > 1;

const MoveCode = ({ cell }: { cell: ChartCell }) => (
  <span class="code" data-move={cell[0]} role="img" aria-label={words.cell(cell)} title={words.cell(cell)}>
    {words.code(cell)}
  </span>
);

const columnHeadings = (chart: Chart) => [
  <span key="hand" class="unseen">
    {words.hand}
  </span>,
  ...chart.columns.map((column) => (hasUpCard(chart) ? words.label(column) : words.anyCard)),
];

export const ChartTables = ({ chart }: { chart: Chart }) => (
  <>
    <ul class="legend" aria-label={words.legend}>
      {cellsUsed(chart).map((cell) => (
        <li key={words.code(cell)}>
          <span class="code" data-move={cell[0]}>
            {words.code(cell)}
          </span>{" "}
          {words.cell(cell)}
        </li>
      ))}
    </ul>
    <div class="chart-columns">
      {chart.sections.map(({ id, rows }) => (
        <section key={id}>
          <h2>{words.sections[id]}</h2>
          <DataTable
            class="chart"
            label={words.sections[id]}
            head={columnHeadings(chart)}
            rows={rows.map(({ hand, cells }) => [
              words.label(hand),
              ...cells.map((cell, column) => <MoveCode key={column} cell={cell} />),
            ])}
          />
        </section>
      ))}
    </div>
  </>
);

/** Expected values of a whole game, side by side, with any reasons why they are not exact. */
export const GameValues = ({
  values,
  caveats,
}: { values: Record<string, number> } & Pick<Exactness, "caveats">) => (
  <>
    <DescriptionList
      class="chart-values"
      entries={Object.entries(values).map(([name, ev]) => [name, percentText(ev, 3)])}
    />
    {caveats.map(({ code }) => (
      <small key={code}>{studyText.caveats[code]}</small>
    ))}
  </>
);
