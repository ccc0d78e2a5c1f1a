import "./chart.css";
import { cellsUsed, hasRaise } from "../../analysis/chart/captions.ts";
import type { Chart, ChartCell } from "../../analysis/chart/chart.ts";
import { holdsExceptions, type SectionId } from "../../analysis/chart/layout.ts";
import type { Exactness } from "../../analysis/solver/caveats.ts";
import { percentText, studyText } from "../i18n/screens.ts";
import { DataTable, DescriptionList } from "../ui/Tables.tsx";
import { RowName } from "./RowName.tsx";

const words = studyText.chart;

export const hasUpCard = ({ columns }: Chart): boolean => columns.length > 1;

const MoveCode = ({ cell }: { cell: ChartCell }) => {
  const name = cell.length > 0 ? words.cell(cell) : words.blank;
  return (
    <span class="code" data-move={cell[0] ?? "none"} role="img" aria-label={name} title={name}>
      {words.code(cell)}
    </span>
  );
};

const columnHeadings = (chart: Chart) => [
  <span key="hand" class="unseen">
    {words.hand}
  </span>,
  ...chart.columns.map((column) => (hasUpCard(chart) ? words.label(column) : words.anyCard)),
];

const SECTION_HELP: Partial<Record<SectionId, string>> = {
  "with-wild": words.wild,
  "hard-cards": words.cardsHelp,
  suits: words.suitsHelp,
  "hard-doubled": words.doubled,
  "soft-doubled": words.doubled,
  "hard-free": words.freeHelp,
};

/** Draws either the sections of exceptions, which come under a heading of their own, or the others. */
function Sections({ chart, exceptions }: { chart: Chart; exceptions: boolean }) {
  const Heading = exceptions ? "h3" : "h2";
  const sections = chart.sections.filter(({ id }) => holdsExceptions(id) === exceptions);
  return (
    <div class={exceptions ? "chart-exceptions" : "chart-columns"}>
      {sections.map(({ id, rows }) => (
        <section key={id}>
          <header>
            <Heading>{words.sections[id]}</Heading>
            {SECTION_HELP[id] && <small>{SECTION_HELP[id]}</small>}
          </header>
          <DataTable
            class="chart"
            label={words.sections[id]}
            head={columnHeadings(chart)}
            rows={rows.map(({ hand, cells }) => [
              <RowName key={hand} hand={hand} />,
              ...cells.map((cell, column) => <MoveCode key={column} cell={cell} />),
            ])}
          />
        </section>
      ))}
    </div>
  );
}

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
    {hasRaise(chart) && <small>{words.raise}</small>}
    <Sections chart={chart} exceptions={false} />
    {chart.sections.some(({ id }) => holdsExceptions(id)) && (
      <section>
        <h2>{words.exceptionsTitle}</h2>
        <small>{words.exceptions}</small>
        <Sections chart={chart} exceptions />
      </section>
    )}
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
