import { INPUT } from "../../schema/arguments";
import { annotationsOf, descriptionOf } from "../../schema/definition";
import type { ToolRule } from "../rule";
import { nearestPlace } from "../schemas";
import { withoutCase } from "../spellings";

const SENDS = ["send", "reply", "forward", "pay", "buy", "refund"];
const IDEMPOTENCY_KEY = /idempoten|dedup|nonce|^(client)?request(id|token)$|^client(token|ref|id)|^externalid$/;
// What makes a second, equal thing impossible. An id such as `project_id` only says where the new thing goes.
const NATURAL_KEY =
  /(name|slug|key|path|branch|head|email|sku|code|uri|url|tag|label)s?$|^(id|uid|collection|table|database|index|bucket)$/;
// Adding to a set twice leaves one entry.
const NEW_EACH_TIME =
  /^(comment|note|message|reply|task|issue|ticket|event|item|record|row|entry|payment|order|reminder)$/;
const LINKS = /^(association|relation|link|connection|subscription|membership|reaction)$/;

export const noIdempotencyKey: ToolRule = {
  id: "no-idempotency-key",
  topic: "behaviour",
  level: "info",
  summary: "A retry would create or send twice",
  why: "Models and clients repeat a call that timed out. Without a key, the second one makes a second ticket, email or payment.",
  *checkTool({ definition, action, effect, phrase, thing, args }, { routes }) {
    const [verb] = phrase.verbs;
    const creates =
      action === "create" &&
      (verb === "add" ? NEW_EACH_TIME.test(phrase.nouns.at(-1) ?? "") : phrase.verbs.length === 1);
    if (!verb || !(creates || SENDS.includes(action)) || effect === "read" || !args.length) return;
    if (annotationsOf(definition).idempotentHint === true || routes.some((route) => route.idempotency)) return;
    const names = args.map(({ name }) => withoutCase(name));
    if (names.some((name) => IDEMPOTENCY_KEY.test(name))) return;
    if (creates && args.some(({ required }, i) => required && NATURAL_KEY.test(names[i] ?? ""))) return;
    // Linking things that exist already makes nothing new.
    if (LINKS.test(thing.at(-1) ?? "") || names.includes(withoutCase(`${phrase.nouns.join("")}id`))) return;
    if (/idempoten|already exist|duplicate/i.test(descriptionOf(definition))) return;
    yield {
      pointer: nearestPlace(definition, INPUT),
      title: `A retry would ${creates ? "create a second one" : `${action} twice`}`,
      advice: "Take an `idempotency_key`, or a name that has to be unique.",
    };
  },
};
