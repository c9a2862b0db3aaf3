// What traces add to the analyses that otherwise only read the menu. It is passed beside a project, never kept in one.
import { pairKey } from "../overlap/key";
import { timesConfused } from "./confusion";
import { cautionFor } from "./dead-weight";
import { entryOf, mostFirst } from "./figure";
import type { Report } from "./report";

export type Evidence = {
  /** How often each tool was called, by its id. A tool that is not listed never was. */
  calls: [toolId: string, count: number][];
  /** Pairs of tool ids, and how often a model mixed them up either way, the most often first. */
  confused: { a: string; b: string; times: number }[];
  isSmallSample: boolean;
};

/** Traces that never touch the menu say nothing about it. */
export function evidenceIn(report: Report): Evidence | undefined {
  if (!report.tools.length) return undefined;
  const pairs = new Map<string, Evidence["confused"][number]>();
  for (const confusion of report.confusions) {
    const { from: a, to: b } = confusion;
    entryOf(pairs, pairKey(a, b), () => ({ a, b, times: 0 })).times += timesConfused(confusion);
  }
  return {
    calls: report.tools.map(({ id, calls }) => [id, calls.count]),
    confused: mostFirst(pairs.values(), ({ times }) => times),
    isSmallSample: cautionFor(report) !== undefined,
  };
}
