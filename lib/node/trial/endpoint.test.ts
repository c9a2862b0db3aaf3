import { expect, test } from "vitest";
import { endpointOf } from "./endpoint";

const LOCAL = "http://127.0.0.1:1/v1";

test.each([
  ["a Claude model", { model: "claude-sonnet-5" }, {}, "anthropic", "ANTHROPIC_API_KEY"],
  ["a Gemini model", { model: "gemini-flash-latest" }, {}, "gemini", "GEMINI_API_KEY"],
  ["Google's other variable", { model: "gemini-2.5-pro" }, { GOOGLE_API_KEY: "a" }, "gemini", "GOOGLE_API_KEY"],
  ["an OpenAI model", { model: "gpt-5.4" }, {}, "openai-responses", "OPENAI_API_KEY"],
  ["an address in the environment", { model: "qwen3" }, { OPENAI_BASE_URL: LOCAL }, "openai-chat", "OPENAI_API_KEY"],
  ["a gateway", { model: "anthropic/claude-sonnet-5", baseUrl: LOCAL }, {}, "openai-chat", undefined],
  ["a gateway with a key", { model: "qwen3", baseUrl: LOCAL, keyEnv: "MINE" }, {}, "openai-chat", "MINE"],
])("%s", (_case, options, env, id, keyVariable) => {
  expect(endpointOf(options, env).value).toMatchObject({ api: { id }, keyVariable });
});

test.each(["localhost:1", "http://me:secret@127.0.0.1:1", `${LOCAL}?key=secret`])(
  "%s is refused unquoted",
  (baseUrl) => {
    expect(endpointOf({ model: "qwen3", baseUrl }, {}).problem.message).toBe(
      "--base-url is not a plain http or https address.",
    );
  },
);
