import type { OpenAI } from "openai";
import { type Api, argumentsIn, type Connection, clientOptions, cutOff, endedBy } from "./api";

const OPENAI = {
  home: "https://api.openai.com/v1",
  variables: {
    keys: ["OPENAI_API_KEY"],
    address: "OPENAI_BASE_URL",
    others: ["OPENAI_CUSTOM_HEADERS", "OPENAI_ORG_ID", "OPENAI_PROJECT_ID", "OPENAI_ADMIN_KEY"],
  },
};

async function clientFor(connection: Connection): Promise<OpenAI> {
  const { OpenAI } = await import("openai");
  return new OpenAI(clientOptions(connection));
}

/** What gateways and local servers speak. */
export const openAiChat: Api = {
  id: "openai-chat",
  ...OPENAI,
  async connect(connection) {
    const client = await clientFor(connection);
    return async ({ tools, system }, request) => {
      const { choices } = await client.chat.completions.create({
        model: connection.model,
        max_completion_tokens: connection.mostOutput,
        messages: [
          ...(system ? [{ role: "system" as const, content: system }] : []),
          { role: "user", content: request },
        ],
        tools: tools as OpenAI.ChatCompletionTool[],
      });
      const [{ message, finish_reason }] = choices as [OpenAI.ChatCompletion.Choice];
      const [call] = message.tool_calls ?? [];
      if (call && "function" in call) {
        return { name: call.function.name, arguments: argumentsIn(call.function.arguments) };
      }
      if (finish_reason === "length") throw cutOff();
      if (finish_reason === "content_filter") throw endedBy(finish_reason);
      return { name: null };
    };
  },
};

export const openAiResponses: Api = {
  id: "openai-responses",
  ...OPENAI,
  async connect(connection) {
    const client = await clientFor(connection);
    return async ({ tools, system }, request) => {
      const { output, incomplete_details, error } = await client.responses.create({
        model: connection.model,
        max_output_tokens: connection.mostOutput,
        instructions: system || undefined,
        input: request,
        tools: tools as OpenAI.Responses.Tool[],
        store: false,
      });
      const call = output.find((item) => item.type === "function_call");
      if (call) return { name: call.name, arguments: argumentsIn(call.arguments) };
      const reason = incomplete_details?.reason ?? error?.message;
      if (reason) throw reason === "max_output_tokens" ? cutOff() : endedBy(reason);
      return { name: null };
    };
  },
};
