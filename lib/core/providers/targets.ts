// What each provider refuses, with where that is written. A link to an issue means that only users report it.
import { booleanBound, invalidKeyword, listedItems, openApiNullable, requiredOnProperty } from "./restrictions/dialect";
import { choicesNotText, emptyNestedObject, notOneType, unknownKeyword } from "./restrictions/gemini-legacy";
import { keywordBesideRef, recursion, refToNowhere } from "./restrictions/refs";
import { rootCombinator, rootEnumOrNot, rootNotObject, rootWithoutProperties } from "./restrictions/root";
import { longEnum, optionalArguments, tooLargeForOpenAi, unionArguments } from "./restrictions/size";
import * as strict from "./restrictions/strict";
import {
  callersOtherThan,
  descriptionNotText,
  emptyDescription,
  mcpFields,
  missingSchema,
  unfitExamples,
} from "./restrictions/tool";
import { arrayWithoutItems, int64Bound, patternPythonRefuses } from "./restrictions/values";
import type { Cap, NameRule, Target } from "./target";

const MCP = "https://modelcontextprotocol.io/specification/2025-11-25/schema";
const OPENAI_SDK = "https://github.com/openai/openai-node";
const OPENAI_STRICT = "https://developers.openai.com/api/docs/guides/structured-outputs";
const ANTHROPIC = "https://platform.claude.com/docs/en/agents-and-tools/tool-use/define-tools";
const ANTHROPIC_STRICT = "https://platform.claude.com/docs/en/build-with-claude/structured-outputs";
const CLAUDE_CODE = "https://code.claude.com/docs/en/mcp";
const GEMINI_SDK = "https://github.com/googleapis/js-genai";
const BEDROCK = "https://docs.aws.amazon.com/bedrock/latest/APIReference/API_runtime_ToolSpecification.html";
const report = (issue: string): string => `https://github.com/${issue}`;

const from = <Find>(source: string, ...checks: Find[]): { find: Find; source: string }[] =>
  checks.map((find) => ({ find, source }));

/** Not refused, but mended on export. */
const tidied = <Find>(...checks: Find[]): { find: Find }[] => checks.map((find) => ({ find }));

const plainName = (longest: number, source: string): NameRule => ({
  pattern: /^[\w-]+$/,
  longest,
  words: "letters, digits, _ and -",
  source,
});

const mostTools = (most: number, source: string): Cap => ({
  most,
  unit: "tool",
  count: () => 1,
  hint: "Collapse the menu, or remove tools from it.",
  source,
});

const WELL_FORMED = [missingSchema, descriptionNotText];
const DRAFT_2020 = [booleanBound, listedItems, requiredOnProperty, invalidKeyword];
const MOVED_BY_MENDS = /^\/(?:allOf|anyOf|oneOf)\/|\/items\/\d/;

const mcp: Target = {
  id: "mcp",
  label: "MCP",
  caps: [],
  tool: from(MCP, ...WELL_FORMED, mcpFields),
  root: from(MCP, rootNotObject),
  schema: [],
};

const openaiChat: Target = {
  id: "openai-chat",
  label: "OpenAI Chat",
  toolName: plainName(64, OPENAI_SDK),
  caps: [mostTools(128, report("zed-industries/zed/issues/32946"))],
  tool: from(OPENAI_SDK, ...WELL_FORMED),
  moves: MOVED_BY_MENDS,
  root: [
    ...from(report("langchain-ai/langchainjs/issues/9804"), rootNotObject, rootCombinator, rootEnumOrNot),
    ...from(report("inboxapi/cli/issues/106"), rootWithoutProperties),
  ],
  schema: [
    ...from(report("vercel/ai/issues/2271"), ...DRAFT_2020),
    ...from(report("mark3labs/mcphost/issues/35"), arrayWithoutItems),
    ...from(report("lidge-jun/opencodex/pull/4072"), patternPythonRefuses),
    ...tidied(openApiNullable),
  ],
};

const openaiResponses: Target = {
  ...openaiChat,
  id: "openai-responses",
  label: "OpenAI Responses",
  toolName: plainName(128, OPENAI_SDK),
  caps: [],
  tool: [...openaiChat.tool, ...from(OPENAI_SDK, callersOtherThan(/^(direct|programmatic)$/))],
};

const STRICT_FORMATS = ["date-time", "time", "date", "duration", "email", "hostname", "ipv4", "ipv6", "uuid"];
const ALL_BUT_DEFINITIONS = /^\/(?!(?:\$defs|definitions)\/[^/]+$)/;
/** Neither provider's strict mode has these. OpenAI's SDK lists them, and Anthropic's lets only known ones through. */
const UNCOMMON = `not dependentRequired uniqueItems contains minContains maxContains minProperties maxProperties
  propertyNames unevaluatedItems unevaluatedProperties contentEncoding contentMediaType contentSchema`.split(/\s+/);

/** A target with the further limits of OpenAI's strict mode. */
export const withOpenAiStrict = (target: Target): Target => ({
  ...target,
  label: `${target.label} in strict mode`,
  moves: ALL_BUT_DEFINITIONS,
  root: [...openaiChat.root, ...from(OPENAI_STRICT, tooLargeForOpenAi)],
  schema: [
    ...openaiChat.schema,
    ...from(OPENAI_SDK, refToNowhere, keywordBesideRef, strict.impossibleBranch, strict.unionBesideFields),
    ...from(OPENAI_STRICT, strict.allOf, strict.conditional, strict.formatOtherThan(STRICT_FORMATS)),
    ...from(report("openai/openai-agents-python/pull/1884"), strict.oneOf),
    ...from(OPENAI_SDK, strict.tuple, strict.keywords(UNCOMMON), strict.requiredButUndefined),
    ...from(OPENAI_STRICT, strict.untyped, strict.openObject, longEnum),
    ...tidied(strict.optionalWithOwnNull),
    ...from(OPENAI_STRICT, strict.optionalArgument),
  ],
});

const anthropic: Target = {
  id: "anthropic",
  label: "Anthropic",
  toolName: plainName(128, ANTHROPIC),
  argumentName: { pattern: /^[\w.-]+$/, longest: 64, words: "letters, digits, _, . and -", source: CLAUDE_CODE },
  uniqueNames: { source: report("cloudwego/eino/issues/632") },
  caps: [mostTools(10_000, "https://platform.claude.com/docs/en/agents-and-tools/tool-use/tool-search-tool")],
  tool: from(ANTHROPIC, ...WELL_FORMED, unfitExamples, callersOtherThan(/^(direct|code_execution_\d+)$/)),
  moves: MOVED_BY_MENDS,
  root: from(CLAUDE_CODE, rootNotObject, rootCombinator),
  schema: [
    ...from(CLAUDE_CODE, ...DRAFT_2020),
    ...from(report("RevenueCat/ai-toolkit/issues/26"), int64Bound),
    ...tidied(openApiNullable),
  ],
};

const BOUNDS = "minimum maximum exclusiveMinimum exclusiveMaximum multipleOf minLength maxLength maxItems".split(" ");

const mostArguments = (most: number, kind: string, count: Cap["count"]): Cap => ({
  most,
  unit: `${kind} argument`,
  count,
  hint: "Remove some, or do without strict mode.",
  source: ANTHROPIC_STRICT,
});

/** A target with the further limits of Claude's strict mode. */
export const withAnthropicStrict = (target: Target): Target => ({
  ...target,
  label: `${target.label} in strict mode`,
  caps: [
    mostTools(20, ANTHROPIC_STRICT),
    mostArguments(24, "optional", optionalArguments),
    mostArguments(16, "union-typed", unionArguments),
  ],
  moves: ALL_BUT_DEFINITIONS,
  root: [...target.root, ...from(ANTHROPIC_STRICT, recursion)],
  schema: [
    ...target.schema,
    ...from(
      ANTHROPIC_STRICT,
      ...[refToNowhere, strict.impossibleBranch, strict.unionBesideFields, strict.allOfObjectsOrRefs],
      ...[strict.conditional, strict.oneOf, strict.tuple, strict.keywords([...BOUNDS, ...UNCOMMON])],
      ...[strict.longMinItems, strict.intricatePattern, strict.formatOtherThan([...STRICT_FORMATS, "uri"])],
      ...[strict.structuredChoices, strict.untyped, strict.openObject],
    ),
  ],
});

const gemini: Target = {
  id: "gemini",
  label: "Gemini",
  toolName: {
    pattern: /^[A-Za-z_][\w.:-]*$/,
    longest: 128,
    words: "a letter or _, then letters, digits, _, ., : and -",
    source: GEMINI_SDK,
  },
  uniqueNames: { source: "error messages that users quote" },
  caps: [mostTools(512, GEMINI_SDK)],
  tool: from(GEMINI_SDK, ...WELL_FORMED),
  moves: MOVED_BY_MENDS,
  root: from(GEMINI_SDK, rootNotObject),
  schema: tidied(...DRAFT_2020, openApiNullable),
};

const geminiLegacy: Target = {
  ...gemini,
  id: "gemini-legacy",
  label: "Gemini's older parameters field",
  argumentName: {
    pattern: /^[A-Za-z_]\w*$/,
    longest: 64,
    words: "a letter or _, then letters, digits and _",
    source: GEMINI_SDK,
  },
  schema: [
    ...from(GEMINI_SDK, unknownKeyword, notOneType, choicesNotText, requiredOnProperty, invalidKeyword),
    ...from(
      report("NousResearch/hermes-agent/issues/71804"),
      arrayWithoutItems,
      strict.requiredButUndefined,
      emptyNestedObject,
    ),
  ],
};

/** Converse with a Claude model, whose rules for schemas apply as well. */
const bedrock: Target = {
  ...anthropic,
  id: "bedrock",
  label: "Bedrock",
  toolName: plainName(64, BEDROCK),
  uniqueNames: gemini.uniqueNames,
  caps: [],
  tool: from(BEDROCK, ...WELL_FORMED, emptyDescription),
};

export const targets: Target[] = [
  mcp,
  openaiChat,
  openaiResponses,
  { ...withOpenAiStrict(openaiChat), id: "openai-strict", label: "OpenAI in strict mode" },
  anthropic,
  { ...withAnthropicStrict(anthropic), id: "anthropic-strict" },
  gemini,
  geminiLegacy,
  bedrock,
];

export const targetById = (id: string): Target | undefined => targets.find((target) => target.id === id);
