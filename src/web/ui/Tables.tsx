import type { ComponentChildren } from "preact";

export interface DataTableProps {
  label: string;
  class?: string;
  head: readonly ComponentChildren[];
  /** The first cell of a row is its heading. */
  rows: readonly (readonly ComponentChildren[])[];
}

export const DataTable = ({ label, head, rows, ...attributes }: DataTableProps) => (
  <table aria-label={label} {...attributes}>
    <thead>
      <tr>
        {head.map((name, column) => (
          <th key={column} scope="col">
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
);

interface DescriptionListProps {
  entries: readonly (readonly [name: string, value: string])[];
  class?: string;
}

export const DescriptionList = ({ entries, ...attributes }: DescriptionListProps) => (
  <dl {...attributes}>
    {entries.map(([name, value]) => (
      <div key={name}>
        <dt>{name}</dt>
        <dd>{value}</dd>
      </div>
    ))}
  </dl>
);
