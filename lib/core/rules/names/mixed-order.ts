import { groupBy } from "../../group-by";
import { ALSO_NOUNS } from "../../language/verbs";
import { memoize } from "../../memoize";
import { type Profile, profilesOf } from "../../overlap/profile";
import { plural } from "../../prose";
import type { MenuRule } from "../rule";
import { ownWordsOf, renameTo } from "./name-parts";

// Other verbs at the end are as often nouns: `web_search`, `workflow_run`.
const PLAINLY_VERBS = new Set(["get", "read", "write", "create", "add", "update", "delete", "remove", "list", "set"]);

export const mixedOrder: MenuRule = {
  id: "mixed-order",
  topic: "names",
  level: "info",
  summary: "Names mix verb-first and verb-last",
  why: "With one pattern a model can tell a tool's job from its name, and guess a name from a job.",
  *checkMenu(project) {
    const byOrder = groupBy(profilesOf(project).values(), orderOf);
    const [first = [], last = []] = [byOrder.get("first"), byOrder.get("last")];
    const firstIsUsual = first.length >= last.length;
    const [usual, odd] = firstIsUsual ? [first, last] : [last, first];
    for (const tool of odd) {
      const words = ownWordsOf(tool);
      const turn = firstIsUsual ? -1 : 1;
      yield {
        toolId: tool.id,
        pointer: "/name",
        title: `The verb comes ${orderOf(tool)}, unlike in ${plural(usual.length, "other name")}`,
        advice: "Keep to one order of verb and noun.",
        offer: renameTo(tool, [...words.slice(turn), ...words.slice(0, turn)]),
      };
    }
  },
};

const orderOf = memoize((tool: Profile): "first" | "last" | undefined => {
  const words = ownWordsOf(tool);
  const [verb, another] = tool.phrase.verbs;
  if (!verb || another || words.length < 2) return undefined;
  if (!PLAINLY_VERBS.has(verb) && ALSO_NOUNS.has(verb)) return undefined;
  if (words[0] === verb) return tool.phrase.by.length ? undefined : "first";
  return words.at(-1) === verb && PLAINLY_VERBS.has(verb) && tool.phrase.nouns.length ? "last" : undefined;
});
