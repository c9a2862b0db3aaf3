import { wordsOf } from "../../language/words";
import { memoize } from "../../memoize";
import { isBareVerb } from "../../overlap/name";
import { followRenameIn } from "../../project/mentions";
import type { Project } from "../../project/model";
import { code } from "../../prose";
import type { Definition } from "../../schema/definition";
import type { Edit, MenuRule } from "../rule";
import { descriptionsIn, type Text, termsIn } from "../schemas";
import { withoutCase } from "../spellings";

export const missingTool: MenuRule = {
  id: "missing-tool",
  topic: "descriptions",
  level: "warning",
  summary: "A description names a tool that is not there",
  why: "A model does as the description says, and calls a tool that was renamed or removed.",
  *checkMenu(project) {
    const present = new Set<string>();
    for (const { definition } of project.tools) for (const way of waysToName(definition)) present.add(way);
    const heirs = heirsIn(project);
    for (const { id: toolId, definition } of project.tools) {
      for (const mention of mentionsIn(definition)) {
        const { name, pointer, isCalled } = mention;
        const wasTool = heirs.has(name) && !present.has(name);
        if (!wasTool && (!isCalled || present.has(withoutCase(name)))) continue;
        if (termsIn(definition).has(name)) continue;
        const heir = heirs.get(name);
        yield {
          toolId,
          pointer,
          subject: `${pointer}#${name}`,
          title: `Names ${code(name)}, which is not on the menu`,
          advice: heir ? `It is now ${code(heir)}.` : "Name the tool that does that job now, or drop the sentence.",
          fix: heir === undefined || heir === definition.name ? undefined : rewording(toolId, mention, heir),
        };
      }
    }
  },
};

/** A description may leave out the prefix that a gateway or a client has added since. */
const waysToName = memoize(({ name }: Definition): string[] => {
  const starts = Array.from(name.matchAll(/^|(?<=[_.:/-])/g), ({ index }) => index).slice(0, MOST_PREFIX_WORDS);
  return [name, ...starts.map((start) => withoutCase(name.slice(start)))];
});

const MOST_PREFIX_WORDS = 8;

/** Every name that a tool or a backend has had, with the one tool that does its job now, if there is one. */
function heirsIn({ tools, backends }: Project): Map<string, string | undefined> {
  const heirs = new Map<string, string | undefined>(backends.map(({ definition }) => [definition.name, undefined]));
  const claimed = new Set<string>();
  for (const { definition, formerNames = [] } of tools) {
    for (const name of formerNames) {
      heirs.set(name, claimed.has(name) ? undefined : definition.name);
      claimed.add(name);
    }
  }
  return heirs;
}

/** `isCalled`: the sentence itself treats the name as a tool's. */
type Mention = Text & { name: string; isCalled: boolean };

// Several words run together, and not part of a path, an address or a call of a method; or one word in backticks.
const NAME = /(?<![\w./:$-])[a-z][a-z\d]*(?:(?:[_-][a-z\d]+)+|(?:[A-Z][a-z\d]+)+)(?![\w/-]|\.\w)|(?<=`)[a-z]+(?=`)/g;
const CONTEXT = 16;

const mentionsIn = memoize((definition: Definition): Mention[] => {
  const found = new Map<string, Mention>();
  for (const { text, pointer } of descriptionsIn(definition)) {
    for (const { 0: name, index } of text.matchAll(NAME)) {
      const before = text.slice(Math.max(0, index - CONTEXT), index);
      const after = text.slice(index + name.length, index + name.length + CONTEXT);
      const isCalled = isSpokenOfAsTool(name, before, after);
      const key = `${pointer}#${name}`;
      if (isCalled || !found.has(key)) found.set(key, { text, pointer, name, isCalled });
    }
  }
  return [...found.values()];
});

const ADVISES = /\b(use|using|call|calling|see|run|prefer|by|from|via) (the )?[`'"]?$/i;
const TOOL_VERB = /^(get|list|search|find|create|update|delete|read|describe)$/;
const MARKS_AN_ARGUMENT = /^[`'"]?( ?[=:]| (param|arg|field|option|flag|method))/;

/** "Use `list_apps`" names a tool. "Use `page_size`", "a read-only tool" and "use `list_all=true`" do not. */
function isSpokenOfAsTool(name: string, before: string, after: string): boolean {
  if (/^[`'"] tool\b/.test(after)) return true;
  if (/^ tool\b/.test(after)) return !name.includes("-");
  if (!name.includes("_") || !ADVISES.test(before) || MARKS_AN_ARGUMENT.test(after)) return false;
  return TOOL_VERB.test(wordsOf(name).find(isBareVerb) ?? "");
}

function rewording(toolId: string, { text, pointer, name }: Mention, heir: string): Edit | undefined {
  const value = followRenameIn(text, name, heir);
  return value === text
    ? undefined
    : { label: `Say ${code(heir)}`, command: { type: "set-field", toolId, pointer, value } };
}
