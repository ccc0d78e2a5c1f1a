import { cellsUsed } from "../../analysis/chart/captions.ts";
import type { Chart, ChartCell } from "../../analysis/chart/chart.ts";
import type { Exactness } from "../../analysis/solver/caveats.ts";
import { percentText, studyText } from "../i18n/screens.ts";

const words = studyText.chart;

export const hasUpCard = ({ columns }: Chart): boolean => columns.length > 1;

const MoveCode = ({ cell }: { cell: ChartCell }) => (
  <span class="code" data-move={cell[0]} role="img" aria-label={words.cell(cell)} title={words.cell(cell)}>
    {words.code(cell)}
  </span>
);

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
          <table class="chart" aria-label={words.sections[id]}>
            <thead>
              <tr>
                <th scope="col">
                  <span class="unseen">{words.hand}</span>
                </th>
                {chart.columns.map((column) => (
                  <th key={column} scope="col">
                    {hasUpCard(chart) ? words.label(column) : words.anyCard}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {rows.map(({ hand, cells }) => (
                <tr key={hand}>
                  <th scope="row">{words.label(hand)}</th>
                  {cells.map((cell, column) => (
                    <td key={column}>
                      <MoveCode cell={cell} />
                    </td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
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
    <dl class="chart-values">
      {Object.entries(values).map(([name, ev]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{percentText(ev, 3)}</dd>
        </div>
      ))}
    </dl>
    {caveats.map(({ code }) => (
      <small key={code}>{studyText.caveats[code]}</small>
    ))}
  </>
);
