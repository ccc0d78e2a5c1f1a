import type { ComponentChildren } from "preact";
import type { SimResult } from "../../analysis/simulator/result.ts";
import { labText, percentText } from "../i18n/screens.ts";

export interface DataTableProps {
  label: string;
  head: readonly string[];
  /** The first cell of a row is its heading. */
  rows: readonly (readonly ComponentChildren[])[];
}

export const DataTable = ({ label, head, rows }: DataTableProps) => (
  <div class="lab-table">
    <table aria-label={label}>
      <thead>
        <tr>
          {head.map((name) => (
            <th key={name} scope="col">
              {name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([name, ...cells], row) => (
          <tr key={row}>
            <th scope="row">{name}</th>
            {cells.map((cell, column) => (
              <td key={column}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  </div>
);

/** The column headings: A and B in a comparison, and otherwise `single`. */
export const sideHeadings = (sides: readonly unknown[], single: string): string[] =>
  sides.length > 1 ? labText.sides : [single];

export type MeasuredReturn = Pick<SimResult, "ev" | "standardError"> & { rounds?: number };

/** A return with its standard error. The error of a single round is unknown. */
export const returnCell = (figure: MeasuredReturn | null | undefined, digits = 3): ComponentChildren =>
  figure ? (
    <>
      {percentText(figure.ev, digits)}
      <small>± {figure.rounds === 1 ? "?" : percentText(figure.standardError, digits, "never")}</small>
    </>
  ) : (
    labText.figures.none
  );
