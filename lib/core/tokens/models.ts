import type { FamilyId } from "./families";

export type Model = {
  id: string;
  label: string;
  family: FamilyId;
  /** The context window, in tokens. */
  context?: number;
  /** The instructions for tool use, as the provider lists them: when the model may call a tool, and when it must. */
  preamble?: readonly [free: number, forced: number];
  /** Known by its id, but left out of the picker. */
  older?: true;
};

export const DEFAULT_MODEL = "gpt-5.4";

/** What a menu is compared across: one model for each way of billing that is in wide use. */
export const COMPARED_MODELS = [
  "gpt-5.4",
  "gpt-4.1",
  "claude-sonnet-5",
  "claude-haiku-4-5",
  "gemini-3.6-flash",
  "gemini-2.5-flash",
];

export const providerOf = ({ family }: Model): string =>
  family.startsWith("claude") ? "Anthropic" : family.startsWith("gemini") ? "Google" : "OpenAI";

const K = 1000;
const older = true;

/** To add a model, add a row. An id that is not here is counted like the nearest one that is. */
// biome-ignore format: one model to a line
export const MODELS: readonly Model[] = [
  { id: "gpt-6-sol", label: "GPT-6 Sol", family: "gpt-5", context: 1050 * K },
  { id: "gpt-5.6-sol", label: "GPT-5.6 Sol", family: "gpt-5", context: 1050 * K },
  { id: "gpt-5.5", label: "GPT-5.5", family: "gpt-5", context: 1000 * K },
  { id: "gpt-5.4", label: "GPT-5.4", family: "gpt-5", context: 1050 * K },
  { id: "gpt-5.4-mini", label: "GPT-5.4 mini", family: "gpt-5", context: 400 * K },
  { id: "gpt-5.2", label: "GPT-5.2", family: "gpt-5", context: 400 * K, older },
  { id: "gpt-5.1", label: "GPT-5.1", family: "gpt-5", context: 400 * K, older },
  { id: "gpt-5", label: "GPT-5", family: "gpt-5", context: 400 * K },
  { id: "gpt-5-mini", label: "GPT-5 mini", family: "gpt-5", context: 400 * K, older },
  { id: "gpt-5-nano", label: "GPT-5 nano", family: "gpt-5", context: 400 * K, older },
  { id: "gpt-4.1", label: "GPT-4.1", family: "gpt-4o", context: 1000 * K },
  { id: "gpt-4.1-mini", label: "GPT-4.1 mini", family: "gpt-4o", context: 1000 * K, older },
  { id: "gpt-4.1-nano", label: "GPT-4.1 nano", family: "gpt-4o", context: 1000 * K, older },
  { id: "gpt-4o", label: "GPT-4o", family: "gpt-4o", context: 128 * K },
  { id: "gpt-4o-mini", label: "GPT-4o mini", family: "gpt-4o", context: 128 * K, older },
  { id: "gpt-4-turbo", label: "GPT-4 Turbo", family: "gpt-4", context: 128 * K, older },
  { id: "gpt-4", label: "GPT-4", family: "gpt-4", context: 8192, older },
  { id: "gpt-3.5-turbo", label: "GPT-3.5 Turbo", family: "gpt-4", context: 16_385, older },
  { id: "o4-mini", label: "o4-mini", family: "o-series", context: 200 * K },
  { id: "o3", label: "o3", family: "o-series", context: 200 * K, older },
  { id: "o3-mini", label: "o3-mini", family: "o-series", context: 200 * K, older },

  { id: "claude-opus-5", label: "Claude Opus 5", family: "claude-4.7", context: 1000 * K, preamble: [286, 406] },
  { id: "claude-sonnet-5", label: "Claude Sonnet 5", family: "claude-4.7", context: 1000 * K, preamble: [354, 474] },
  { id: "claude-opus-4-8", label: "Claude Opus 4.8", family: "claude-4.7", context: 1000 * K, preamble: [290, 410] },
  { id: "claude-opus-4-7", label: "Claude Opus 4.7", family: "claude-4.7", context: 1000 * K, preamble: [675, 804], older },
  { id: "claude-opus-4-6", label: "Claude Opus 4.6", family: "claude-4.5", context: 1000 * K, preamble: [497, 589] },
  { id: "claude-sonnet-4-6", label: "Claude Sonnet 4.6", family: "claude-4.5", context: 1000 * K, preamble: [497, 589] },
  { id: "claude-opus-4-5", label: "Claude Opus 4.5", family: "claude-4.5", context: 200 * K, preamble: [496, 588], older },
  { id: "claude-sonnet-4-5", label: "Claude Sonnet 4.5", family: "claude-4.5", context: 200 * K, preamble: [496, 588] },
  { id: "claude-haiku-4-5", label: "Claude Haiku 4.5", family: "claude-4.5", context: 200 * K, preamble: [496, 588] },
  { id: "claude-opus-4-1", label: "Claude Opus 4.1", family: "claude-4", context: 200 * K, preamble: [313, 315], older },
  { id: "claude-opus-4-0", label: "Claude Opus 4", family: "claude-4", context: 200 * K, preamble: [313, 315], older },
  { id: "claude-sonnet-4-0", label: "Claude Sonnet 4", family: "claude-4", context: 200 * K, preamble: [313, 315], older },
  { id: "claude-3-7-sonnet", label: "Claude Sonnet 3.7", family: "claude-4", context: 200 * K, preamble: [313, 315], older },
  { id: "claude-3-5-sonnet", label: "Claude Sonnet 3.5", family: "claude-4", context: 200 * K, preamble: [313, 315], older },
  { id: "claude-3-5-sonnet-20240620", label: "Claude Sonnet 3.5 (June 2024)", family: "claude-4", context: 200 * K, preamble: [294, 261], older },
  { id: "claude-3-5-haiku", label: "Claude Haiku 3.5", family: "claude-3", context: 200 * K, preamble: [264, 340], older },
  { id: "claude-3-opus", label: "Claude Opus 3", family: "claude-3", context: 200 * K, preamble: [530, 281], older },
  { id: "claude-3-haiku", label: "Claude Haiku 3", family: "claude-3", context: 200 * K, preamble: [264, 340], older },

  { id: "gemini-3.8-flash", label: "Gemini 3.8 Flash", family: "gemini-3", context: 1000 * K },
  { id: "gemini-3.6-flash", label: "Gemini 3.6 Flash", family: "gemini-3", context: 1000 * K },
  { id: "gemini-3.1-pro-preview", label: "Gemini 3.1 Pro", family: "gemini-3", context: 1000 * K },
  { id: "gemini-3-pro-preview", label: "Gemini 3 Pro", family: "gemini-3", context: 1000 * K, older },
  { id: "gemini-3-flash-preview", label: "Gemini 3 Flash", family: "gemini-3", context: 1000 * K, older },
  { id: "gemini-2.5-pro", label: "Gemini 2.5 Pro", family: "gemini-2.5", context: 1000 * K },
  { id: "gemini-2.5-flash", label: "Gemini 2.5 Flash", family: "gemini-2.5", context: 1000 * K },
  { id: "gemini-2.0-flash", label: "Gemini 2.0 Flash", family: "gemini-2", context: 1000 * K, older },
  { id: "gemini-1.5-flash", label: "Gemini 1.5 Flash", family: "gemini-2", context: 1000 * K, older },
];
