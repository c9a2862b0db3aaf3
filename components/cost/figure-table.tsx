import type { ReactNode } from "react";
import { Card } from "@/components/ui/layout";

type Row = { key: string; cells: ReactNode[]; strong?: boolean };

/** A table whose first column names each row, and whose other columns are figures. */
export function FigureTable({ label, head, rows }: { label: string; head: string[]; rows: Row[] }): ReactNode {
  const [corner, ...columns] = head;
  return (
    <Card role="group" aria-label={label} tabIndex={0} className="overflow-x-auto">
      <table
        aria-label={label}
        className="w-full tabular-nums [&_:is(th,td)]:px-2 sm:[&_:is(th,td)]:px-3 [&_:is(th,td)]:py-2"
      >
        <thead className="sm:whitespace-nowrap text-muted text-xs *:*:font-normal">
          <tr>
            <th className="text-left max-sm:w-2/5">{corner}</th>
            {columns.map((title) => (
              <th key={title} className="text-right">
                {title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ key, cells: [name, ...cells], strong }) => (
            <tr key={key} className={`border-t ${strong ? "font-semibold" : ""}`}>
              <th scope="row" className="text-left [font-weight:inherit]">
                {name}
              </th>
              {columns.map((title, i) => (
                <td key={title} className="whitespace-nowrap text-right">
                  {cells[i]}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Card>
  );
}
