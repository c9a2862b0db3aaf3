import type { Profile } from "../../overlap/profile";
import { descriptionOf } from "../../schema/definition";
import type { ToolRule } from "../rule";
import { isSearch } from "../searching";
import { isInEnglish } from "../wording";

const SAYS_BOUNDARY =
  /\b(not|nothing|never|only|cannot|except|exclud\w+|without|instead|rather than|limited|keeps?|remains?|stays?|searches (in|through)|across all|^\s*removes? .{1,60} from)\b|n['’]t\b/i;
const ONE_CLAUSE = 120;

export const unstatedBoundary: ToolRule = {
  id: "unstated-boundary",
  topic: "descriptions",
  level: "info",
  summary: "Doesn't say what it does not do",
  why: "A model assumes that a search covers everything, and can't tell how much a deletion takes with it.",
  *checkTool(tool) {
    if (!hasReach(tool) || !isInEnglish(tool.definition)) return;
    const description = descriptionOf(tool.definition);
    // A description that goes beyond one plain clause has mostly drawn its line, in words of its own.
    if (SAYS_BOUNDARY.test(description) || description.length > ONE_CLAUSE || /[,(]/.test(description)) return;
    yield {
      pointer: "/description",
      title: "Doesn't say what it does not do",
      advice: tool.action === "search" ? "Say what it does not search." : "Say what it leaves in place.",
    };
  },
};

/** The tools whose reach a model has to know. */
export const hasReach = (tool: Profile): boolean => isSearch(tool) || tool.action === "delete";
