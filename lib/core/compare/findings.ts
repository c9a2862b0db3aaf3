import { groupBy } from "../group-by";
import type { Project } from "../project/model";
import { messageOf } from "../review/finding";
import { review } from "../review/review";
import type { Finding, Level } from "../rules/rule";
import type { Match } from "./match";

/** `matches` are those of the tools that it concerns. */
export type ChangedFinding = {
  rule: string;
  level: Level;
  tool?: string;
  title: string;
  message: string;
  matches: Match[];
};

/** Findings that only one of the projects has. A finding that follows its tool through a rename is in neither list. */
export async function findingsBetween(
  before: Project,
  after: Project,
  matches: Match[],
): Promise<{ gained: ChangedFinding[]; cleared: ChangedFinding[] }> {
  // One set of rules and caps for both, or a changed setting would read as a changed menu. Dismissals hold ids,
  // which the two may not share, and they clear nothing.
  const settings = { ...after.settings, dismissed: undefined };
  const old = await findingsOf({ ...before, settings }, matches, "before");
  const now = await findingsOf({ ...after, settings }, matches, "after");
  const surplus = (these: typeof old, those: typeof old): ChangedFinding[] =>
    [...these].flatMap(([key, found]) => {
      const others = those.get(key) ?? [];
      const places = new Set(others.map(({ finding }) => finding.pointer));
      const inNewPlaces = found.filter(({ finding }) => !places.has(finding.pointer));
      return [...new Set([...inNewPlaces, ...found])].slice(0, Math.max(0, found.length - others.length)).map(describe);
    });
  return { gained: surplus(now, old), cleared: surplus(old, now) };
}

type Placed = { finding: Finding; level: Level; tool?: string; matches: Match[]; key: string };

async function findingsOf(
  project: Project,
  matches: Match[],
  side: "before" | "after",
): Promise<Map<string, Placed[]>> {
  const places = new Map(
    matches.flatMap((match, index) => match[side].map((tool) => [tool.id, { match, index, tool }])),
  );
  const placed = (await review(project)).groups.flatMap(({ findings, level }) =>
    findings.map((finding): Placed => {
      const ids = [finding.toolId, ...(finding.others ?? []).map(({ toolId }) => toolId)];
      const concerned = ids.flatMap((id) => places.get(id ?? "") ?? []);
      // A finding on many tools, such as one thing under two names, is the same one when a tool joins it.
      const identity = concerned.length > 2 ? finding.subject : concerned.map(({ index }) => index).sort();
      const tool = concerned[0]?.tool.definition.name;
      return { finding, level, tool, matches: concerned.map(({ match }) => match), key: `${finding.rule} ${identity}` };
    }),
  );
  return groupBy(placed, ({ key }) => key);
}

const describe = ({ finding, level, tool, matches }: Placed): ChangedFinding => ({
  rule: finding.rule,
  level,
  tool,
  title: finding.title,
  message: messageOf(finding),
  matches,
});
