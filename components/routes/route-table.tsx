import type { ReactNode } from "react";
import { Card } from "@/components/ui/layout";
import { Code, Prose } from "@/components/ui/prose";
import type { Tool } from "@/lib/core/project/model";
import { describeRoutes, leavesGaps } from "@/lib/core/routing/describe";
import { useStudio } from "@/lib/studio/store";

/** Where each call of a tool goes. The tool need not be on the menu yet. */
export function RouteTable({ tool }: { tool: Tool }): ReactNode {
  const project = useStudio((state) => state.project);
  const rows = describeRoutes(project, tool).filter(({ route }) => !route.retired);
  if (!rows.length) {
    return <Card className="px-3 py-2 text-muted">Nowhere: no function implements this tool.</Card>;
  }
  const severalServers = new Set(rows.map(({ backend }) => backend.server)).size > 1;
  return (
    <Card>
      <table
        aria-label="Where calls go"
        className="w-full table-fixed text-left [&_:is(th,td)]:px-3 [&_td]:py-2 [&_td]:align-top"
      >
        <thead className="text-muted text-xs">
          <tr>
            <th className="w-2/5 py-2 font-medium">When the model passes</th>
            <th className="py-2 font-medium">This runs</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ backend, when, runs, also }) => (
            <tr key={`${when} ${backend.id} ${runs}`} className="border-t">
              <td>
                <Prose>{when}</Prose>
              </td>
              <td>
                <Code>{runs}</Code>
                {severalServers && <span className="text-muted"> on {backend.server}</span>}
                {also && (
                  <span className="text-muted">
                    , <Prose>{also}</Prose>
                  </span>
                )}
              </td>
            </tr>
          ))}
          {leavesGaps(tool) && (
            <tr className="border-t">
              <td>anything else</td>
              <td className="text-muted">an error that tells the model which combinations work</td>
            </tr>
          )}
        </tbody>
      </table>
    </Card>
  );
}
