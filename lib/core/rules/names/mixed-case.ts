import { groupBy } from "../../group-by";
import { memoize } from "../../memoize";
import { type Profile, profilesOf } from "../../overlap/profile";
import { plural } from "../../prose";
import type { MenuRule } from "../rule";
import { casedPartOf, caseOf, ownWordsOf, renameTo } from "./name-parts";

export const mixedCase: MenuRule = {
  id: "mixed-case",
  topic: "names",
  level: "info",
  summary: "Names mix cases",
  why: "A model that has seen `get_user` will write `list_users`, and there is no such tool if it is `listUsers`.",
  *checkMenu(project) {
    const byCase = groupBy(profilesOf(project).values(), caseOfTool);
    byCase.delete(undefined);
    const [[usual, most] = [], ...others] = [...byCase].sort(([, a], [, b]) => b.length - a.length);
    for (const [style, tools] of others) {
      for (const tool of tools) {
        yield {
          toolId: tool.id,
          pointer: "/name",
          title: `In ${style}, unlike ${plural(most?.length ?? 0, "name")} in ${usual}`,
          advice: "Write every name in one case.",
          offer: renameTo(tool, ownWordsOf(tool), usual),
        };
      }
    }
  },
};

const caseOfTool = memoize((tool: Profile) => caseOf(casedPartOf(tool)));
