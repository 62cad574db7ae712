import type { ReactNode } from 'react';
import type { Table } from '../model.ts';

export function Status({ value }: { value: string }): ReactNode {
  return <span className={`status ${value.toLowerCase()}`}>{value}</span>;
}

export function Cell({ heading, value }: { heading: string; value: string }): ReactNode {
  return /^Stat(e|us)$/.test(heading) ? <Status value={value} /> : value;
}

export function DataTable({ table: { title, headings, rows } }: { table: Table }): ReactNode {
  return (
    <table className="panel" aria-label={title}>
      <thead>
        <tr>
          {headings.map((heading) => (
            <th key={heading}>{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.join()}>
            {headings.map((heading, index) => (
              <td key={heading}>
                <Cell heading={heading} value={row[index] ?? ''} />
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
