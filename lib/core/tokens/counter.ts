import { memoize } from "../memoize";
import type { Project } from "../project/model";
import type { Definition } from "../schema/definition";
import { NAMESPACE, renderOpenAi } from "./openai";

export type Counter = {
  /** The tokens that one tool adds to every call. */
  tool(definition: Definition): number;
  menu(project: Project): MenuCount;
};

/** `total` is `overhead` plus the sum of `tools`, which is keyed by tool id. */
export type MenuCount = { total: number; overhead: number; tools: Map<string, number> };

let loading: Promise<Counter> | undefined;

/** The counter for a model, or for the default one. Its tokenizer loads on first use. */
export function loadCounter(_model?: string): Promise<Counter> {
  loading ??= createCounter();
  return loading;
}

async function createCounter(): Promise<Counter> {
  const { countTokens } = await import("gpt-tokenizer/encoding/o200k_base");
  const count = (text: string): number => countTokens(text, { disallowedSpecial: new Set() });
  const tool = memoize((definition: Definition) => count(renderOpenAi(definition)));
  return {
    tool,
    menu(project) {
      const tools = new Map(project.tools.map(({ id, definition }) => [id, tool(definition)]));
      const overhead = tools.size ? count(NAMESPACE) : 0;
      return { total: [...tools.values()].reduce((sum, tokens) => sum + tokens, overhead), overhead, tools };
    },
  };
}
