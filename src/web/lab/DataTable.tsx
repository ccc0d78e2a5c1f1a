import type { ComponentChildren } from "preact";

export interface TableProps {
  label: string;
  head: readonly string[];
  /** The first cell of each row names it. */
  rows: readonly (readonly ComponentChildren[])[];
}

export const Table = ({ label, head, rows }: TableProps) => (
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
