import { STOP_WORDS, wordsOf } from "../../language/words";
import { memoize } from "../../memoize";
import { type Profile, profilesOf } from "../../overlap/profile";
import type { Command } from "../../project/apply";
import { code } from "../../prose";
import { argumentsOf } from "../../schema/arguments";
import type { MenuRule } from "../rule";
import { disagreementsIn, type Use, withoutCase } from "../spellings";

export const twoArgumentNames: MenuRule = {
  id: "two-argument-names",
  topic: "arguments",
  level: "warning",
  summary: "One thing, two names",
  why: "A model carries an argument's name from one call to the next, and the next tool refuses it.",
  *checkMenu(project) {
    const uses = [...profilesOf(project).values()].flatMap(usesIn);
    for (const { best, odd, report } of disagreementsIn(uses, isBareId)) {
      const commands = odd.map(
        ({ toolId, pointer }): Command => ({ type: "rename-argument", toolId, pointer, name: best }),
      );
      yield { ...report, offer: { label: `Use ${code(best)} everywhere`, command: { type: "batch", commands } } };
    }
  },
};

const isBareId = (name: string): boolean => name.toLowerCase() === "id";

/** `before_id` is the id of a task too, but it says more than `task_id` does. */
function isPlainId(name: string): boolean {
  const words = wordsOf(name);
  return words.at(-1) === "id" && !words.some((word) => STOP_WORDS.has(word));
}

/** Each server has its own things: one's `issue_id` is not another's. */
const usesIn = memoize(({ id: toolId, definition, server, args }: Profile): Use[] =>
  argumentsOf(definition).map(({ name, pointer }, i) => {
    const meaning = args[i];
    const owner = meaning?.role === "id" && isPlainId(name) && meaning.key;
    return { toolId, pointer, name, meaning: `${server}/${owner ? `the id of ${owner}` : withoutCase(name)}` };
  }),
);
